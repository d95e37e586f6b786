score = Score
best = Best
board = Board
empty = empty
undo = Undo
redo = Redo
hint = Hint
new = New
menu = Menu
move = Move { $direction }
how-to-keys = Use the arrow keys or swipe to join equal tiles.
how-to-touch = Swipe to join equal tiles.
how-to-gamepad = Use the pad or stick to join equal tiles.
won = You made { $tile }!
over = No moves left
keep-going = Keep going
points = { $score } points
moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
tally = { points } · { moves }
last-game-kept = Your last game is kept.
undone-moves-kept = The undone moves are kept.
go-back = Go back
mark-daily = daily challenge
mark-position = set position
mark-imported = imported
mark-practice = practice
mark-hints = with hints
mark-autoplay = with autoplay
next-goal = Next: **{ $tile }**
previous-game-not-saved = Your last game is not saved yet.
