learn = Уроки
start-lesson = Начать урок
review-this-game-detail = Узнайте, что обошлось дороже всего.
your-mistakes = Работа над ошибками
no-mistakes-due = Начните с разбора партии. Нерешённые позиции вернутся сюда.
mistakes-due = Повторить: { $count }
practise-due = Повторить: { $count }
live-coach = Тренер в партии
live-coach-detail = Сразу отмечает плохой ход. Его отмена считается подсказкой, и партия больше не идёт в рекорды.
marked-taken-back = Попробуйте другой ход
marked-moves-ago = { $grade ->
    [inaccuracy] Неточность
    [blunder] Зевок
   *[mistake] Ошибка
} { moves } назад

practice = Тренировка
find-better-move = Найдите ход получше.
from-todays-game = Ход { $move } сегодняшней партии. Вы пошли { played-way }.
from-earlier-game = Ход { $move } партии от { $date }. Вы пошли { played-way }.
answer-by-keys = Сделайте ход стрелками или свайпом.
answer-by-touch = Сделайте ход свайпом.
answer-by-gamepad = Сделайте ход крестовиной или стиком.
answer-right = Отлично.
answer-right-at-last = Верно. Позиция ещё вернётся.
answer-wrong = Не туда. Попробуйте { best-way }.
show-answer = Показать ответ
play-on = Доиграть
next = Далее
done = Готово
practice-result = С первой попытки решено { $found } из { $count }.
practice-all-found = Замечайте такие позиции в следующей партии.
practice-comes-back = { $count ->
    [1] Нерешённая позиция вернётся завтра.
    [one] { $count } нерешённая позиция вернётся завтра.
    [few] { $count } нерешённые позиции вернутся завтра.
   *[many] { $count } нерешённых позиций вернутся завтра.
}
