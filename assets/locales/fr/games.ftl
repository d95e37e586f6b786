games = Mes parties
game = Partie
no-games = Toutes vos parties sont conservées ici.
unfinished = inachevée
resume = Reprendre
delete = Supprimer
page = Page { $page } sur { $pages }
newer = Parties plus récentes
older = Parties plus anciennes
games-deleted = { $games ->
    [one] Partie supprimée.
   *[other] { $games } parties supprimées.
}
unreadable-game = Partie illisible
