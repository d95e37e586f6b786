# Addresses the player as "tú", in words that are understood in both Spain and Latin America.
# tile: ficha (but "el 128") · cell: casilla · board: tablero · corner: esquina · chain: cadena · move: jugada · merge: unir
# game: partida · hint: pista · coach: entrenador · solver: motor · review: revisión · challenge: reto · streak: racha

language-name = Español

number = { $number }
percentage = { $number } %
change-up = +{ $figure }
change-down = −{ $figure }
less-than = <{ $figure }
more-than = >{ $figure }
with-tenths = { $whole },{ $tenths }

direction-way = { $direction ->
    [left] a la izquierda
    [right] a la derecha
    [up] hacia arriba
   *[down] hacia abajo
}
