# Addresses the player as "du".
# tile: Kachel · cell: Feld · board: Brett · corner: Ecke · chain: Kette · move: Zug · merge: verbinden · game: Partie
# hint: Tipp · coach: Coach · solver: Solver · review: Auswertung · challenge: Tagesrätsel · streak: Serie

language-name = Deutsch

number = { $number }
percentage = { $number } %
change-up = +{ $figure }
change-down = −{ $figure }
less-than = <{ $figure }
more-than = >{ $figure }
with-tenths = { $whole },{ $tenths }

direction-way = { $direction ->
    [left] links
    [right] rechts
    [up] oben
   *[down] unten
}
own-edge-dative = { $edge ->
    [left] deiner linken Spalte
    [right] deiner rechten Spalte
    [top] deiner oberen Reihe
   *[bottom] deiner unteren Reihe
}
moves-dative = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}
