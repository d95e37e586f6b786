# Each says what happened. $cause is one of the sentences further down, which say why and what to do.

dismiss = Dismiss
not-saved = This game is not being saved.
save-failed = Saving failed, but you can play on. { $cause }
storage-short = This browser’s storage is nearly full. Back up your games, then delete some.
storage-may-be-cleared = Safari deletes your games after 7 days without a visit. Keep a backup. On the Home Screen they last, if you restore the backup there.
game-damaged = This game’s save is damaged, so it opened at move { $moves }.
unreadable-kept = Something saved could not be read, and is left as it is. { $cause }
left-out-of-backup = The backup lacks a game that could not be read. { $cause }
partly-restored = Games restored: { $written }. Still to restore: { $left }. { $cause }
open-failed = That could not be opened. { $cause }
no-file-dialog = No file dialog could be opened. Install xdg-desktop-portal or zenity.
export-failed = The file could not be written. Try another folder.
clipboard-failed = The clipboard could not be used. Try a file instead.
language-not-loaded = That language could not be downloaded. The game will switch to it as soon as it can.
solver-not-loaded = The solver could not be downloaded. Check the connection and try again.
solver-stopped = The solver stopped answering. Try again.

## Causes

cause-full = Storage is full: back up your games, then delete some.
cause-blocked = Access to storage is blocked: allow it, or keep a backup.
cause-unusable = Storage cannot be used just now: keep a backup.
cause-missing = It is missing.
cause-newer = It is from a newer silk2048: update the game.
cause-damaged = It is damaged.
cause-cut-off = It is cut off.
cause-too-long = It is too large to be a game.
cause-illegal-move = Move { $move } is impossible on its board.
cause-damaged-code = A character of the code is missing or changed: copy it again.
cause-damaged-link = The link is damaged: ask for it again.
cause-row-length = Row { $row } needs { $needed } cells, and has { $cells }.
cause-upright = A board of { $rows } rows and { $columns } columns is played on its side: turn it.
cause-not-a-number = Row { $row }, cell { $cell } is not a number. Write 0 for an empty cell.
cause-not-a-tile = Row { $row }, cell { $cell }: { $value } is not a tile. Tiles are 2, 4, 8 and so on.
cause-too-large = Its numbers are too large.
cause-no-tiles = The board has no tiles.

## Closing the window while saving fails

unsaved = Before you quit
unsaved-warning = Your latest moves could not be saved.
unsaved-advice = Fix the cause, and the game will save and close by itself.
quit-unsaved = Quit anyway
installed-empty = Played in Safari before? Those games are not here. Back them up there, and open the file here.
part-damaged = One saved entry is damaged and was set aside ({ $part }). The rest is safe.
