games = Minhas partidas
game = Partida
no-games = Todas as suas partidas ficam guardadas aqui.
unfinished = inacabada
resume = Continuar
delete = Excluir
page = Página { $page } de { $pages }
newer = Partidas mais recentes
older = Partidas mais antigas
games-deleted = { $games ->
    [one] Partida excluída.
   *[other] { $games } partidas excluídas.
}
unreadable-game = Partida ilegível
