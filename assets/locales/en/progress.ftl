progress = Progress
progress-empty-title = Are you improving?
progress-empty = Finish two games on this size, and your scores appear here as a chart.
progress-note = { $games ->
    [one] From one game
   *[other] From { $games } games
} that you won or played to the end, with no hints or autoplay. A line is the mean of up to ten games.
change-on-earlier = **{ $change }** on the { $games } games before
games-ago = { $games ->
    [one] { $games } game ago
   *[other] { $games } games ago
}
latest-game = latest
latest-figures = Latest games, newest first: { $figures }
largest-tile = Largest tile
tiles-made = Tiles made
share-of-games = share of games
share-and-fastest = share of games · fastest
records = Records
records-by-size = Records by size
game-count = { $games ->
    [0] No games
    [one] { $games } game
   *[other] { $games } games
}
score-without-undo = { $score } without undo
games-played = Games begun
win-rate = Win rate
best-tile = Best tile
best-score = Best score
best-without-undo = Without undo
