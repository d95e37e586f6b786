# Every language has exactly these messages. The first is what the language calls itself.
language-name = English

# A direction arrives as left, right, up or down, which English can use as it is.

## Playing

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

## Hints and autoplay

thinking = Thinking…
hint-best = Hint: { $direction }.
hint-close = Hint: { $direction }. Going { $other } is nearly as good.
autoplay = Autoplay
play = Play
pause = Pause
slower = Slower
faster = Faster
moves-a-second = { $moves } moves a second
full-speed = Full speed

## Menu

back = Back
new-game = New game
daily = Daily challenge
previous-game = Previous game
this-game = This game
more = More

## Settings

settings = Settings
theme = Theme
system = System
light = Light
dark = Dark
contrast = Contrast
motion = Motion
normal = Normal
fast = Fast
on = On
off = Off
sound = Sound
mute = Mute
language = Language
arrows = On-screen arrows
trackpad = Trackpad swipes
inverted = Inverted
vibration = Vibration
site = Site for links
no-site = Copy the web game's address, then paste it here.
not-an-address = The clipboard holds no web address. One starts with https://.

## Keys

keys = Keys
keyboard = Keyboard
screen-readers = With a screen reader
gamepad = Gamepad
key-move = Move
key-copy = Copy, paste a game
key-menu = Menu, back
key-confirm = Press a button
key-read-cell = Read the next cell
key-read-row = Read a row
key-read-board = Read the board

## My games and statistics

games = My games
game = Game
no-games = Every game you play is kept here.
finished = finished
unfinished = unfinished
resume = Resume
delete = Delete
game-deleted = Game deleted.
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

## Sharing

share = Share
send-game = Send this game
open-game = Open a game
open-note = Takes a link, a code, a record, a backup, or a board such as 2,0/4,4.
copy-link = Copy link
copy-code = Copy code
copy-result = Copy result
save-file = Save as file
open-file = Open file
paste = Paste
back-up = Back up all
copied = Copied.
file-saved = Saved.
restored = { $games ->
    [0] You already have every game in that backup.
    [one] Restored one game.
   *[other] Restored { $games } games.
}
result-daily = silk2048 daily { $date }
result-line = { $title }: { tally } · top tile { $tile } · { $undo ->
    [yes] undo used
   *[no] no undo
} · { $help ->
    [yes] help used
   *[no] no help
}

## Replay and review

replay = Replay
review = Review
reviewing = Reviewing… { $share }
accuracy = Accuracy
approximate = On this size the review is approximate.
try-again = Try again from here
to-start = To the start
to-end = To the end
previous-moment = Previous key moment
next-moment = Next key moment
step-back = One move back
step-on = One move on
replay-speed = { $moves }/s
move-of = Move { $move } of { $moves }
safety = Chance to last { $moves } more moves: { $chance }
verdict = Move { $move }: { $grade ->
    [best] best
    [good] good
    [inaccuracy] inaccuracy
    [mistake] mistake
    [blunder] blunder
    [unlucky] bad luck
   *[forced] forced
}
way = { $direction ->
    [left] Left
    [right] Right
    [up] Up
   *[down] Down
}{ $part ->
    [played] {" "}(played)
    [best] {" "}(best)
   *[other] {""}
}
why-risked-loss = Going { $direction } had a { $chance } chance of losing at once.
why-left-corner = Going { $direction } pulled your { $tile } out of its corner.
why-missed-merge = Going { $best } would have joined two { $tile }s.
why-less-room = Going { $best } would have left { $cells } more cells free.
why-unlucky-spawn = A sound move, but the new { $tile } landed badly.
why-unlucky-loss = A sound move. The tile that ended the game had a { $chance } chance.

## Trouble. $cause is a sentence from the system.

dismiss = Dismiss
not-saved = This game is not being saved.
save-failed = Saving failed, but you can play on. { $cause }
unreadable-kept = This could not be read and is left as it is. { $cause }
open-failed = That could not be opened: { $cause }
export-failed = The file could not be written. { $cause }
clipboard-failed = The clipboard could not be used. { $cause }
solver-failed = The solver could not answer. { $cause }
storage-short = This browser's storage is nearly full. Back up your games, then delete some.

## For screen readers

said-moved = Moved { $direction }.
said-blocked = Cannot move { $direction }.
said-merged = Made { $tile }.
said-spawned = New { $tile } in row { $row }, column { $column }.
said-score = Score { $score }.
said-undone = Undone.
said-game = A { $size } game.
said-move = After move { $move }.
said-cell = { $tile }, row { $row }, column { $column }
said-row = Row { $row }: { $cells }.

## The web page, before the game runs. These are plain one-line texts.

page-loading = Loading 2048…
page-no-webgl = This game needs WebGL 2, which this browser lacks or has turned off.
page-old-browser = This browser is too old for the game. Please update it.
page-download-failed = The game could not be downloaded. Check the connection and try again.
page-crashed = The game stopped unexpectedly. Your saved games are safe.
page-retry = Try again
