# Brazilian Portuguese. Addresses the player as "você".
# tile: peça (but "o 128") · cell: casa · board: tabuleiro · corner: canto · chain: sequência · move: jogada · merge: juntar
# game: partida · hint: dica · coach: treinador · solver: motor · review: revisão · challenge: desafio · streak: série

language-name = Português

number = { $number }
percentage = { $number }%
change-up = +{ $figure }
change-down = −{ $figure }
less-than = <{ $figure }
more-than = >{ $figure }
with-tenths = { $whole },{ $tenths }

direction-way = { $direction ->
    [left] para a esquerda
    [right] para a direita
    [up] para cima
   *[down] para baixo
}
