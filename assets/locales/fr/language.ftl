# Addresses the player as "vous". There is a no-break space before : and a narrow one before ? ! ; and %.
# tile: tuile (but "le 128") · cell: case · board: grille · corner: coin · chain: chaîne · move: coup · merge: fusionner
# game: partie · hint: indice · coach: coach · solver: solveur · review: bilan · challenge: défi · streak: série

language-name = Français

number = { $number }
percentage = { $number } %
change-up = +{ $figure }
change-down = −{ $figure }
less-than = <{ $figure }
more-than = >{ $figure }
with-tenths = { $whole },{ $tenths }

direction-way = { $direction ->
    [left] à gauche
    [right] à droite
    [up] en haut
   *[down] en bas
}
day-of-month = { $day ->
    [1] 1er
   *[other] { $day }
}
