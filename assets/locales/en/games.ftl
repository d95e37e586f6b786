games = My games
game = Game
no-games = Every game you play is kept here.
finished = finished
unfinished = unfinished
resume = Resume
delete = Delete
page = Page { $page } of { $pages }
newer = Newer games
older = Older games
statistics = Statistics
games-played = Games
win-rate = Win rate
best-tile = Best tile
best-score = Best score
best-without-undo = Without undo
score-over-time = Score over time
latest-scores = Latest scores, newest first: { $scores }
statistics-note = Counts new and daily games played without hints or autoplay.
games-deleted = { $games ->
    [one] Game deleted.
   *[other] { $games } games deleted.
}
unreadable-game = Unreadable game
