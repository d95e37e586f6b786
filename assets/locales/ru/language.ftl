# Addresses the player as "вы", and avoids the past tense where it would need a person's gender.
# tile: плитка · cell: клетка · board: поле · corner: угол · chain: цепочка · move: ход · merge: объединить · game: партия
# hint: подсказка · coach: тренер · solver: движок · review: разбор · challenge: задача дня · streak: серия

language-name = Русский

number = { $number }
percentage = { $number } %
change-up = +{ $figure }
change-down = −{ $figure }
less-than = <{ $figure }
more-than = >{ $figure }
with-tenths = { $whole },{ $tenths }

direction-way = { $direction ->
    [left] влево
    [right] вправо
    [up] вверх
   *[down] вниз
}
own-edge-genitive = { $edge ->
    [left] левого столбца
    [right] правого столбца
    [top] верхнего ряда
   *[bottom] нижнего ряда
}
in-own-edge = { $edge ->
    [left] в левом столбце
    [right] в правом столбце
    [top] в верхнем ряду
   *[bottom] в нижнем ряду
}
moves-genitive = { $moves ->
    [one] { $moves } хода
    [few] { $moves } ходов
   *[many] { $moves } ходов
}
cells-accusative = { $cells ->
    [one] клетку
    [few] клетки
   *[many] клеток
}
month-genitive = { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
}
