share = Share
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
