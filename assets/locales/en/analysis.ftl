analyse = Analyse
analyse-position = Analyse a position
paste-board = Paste a board
copy-board = Copy as text
play-position = Play from here
empty-board = Choose a tile below and put it on the board, or paste a board.
values-unavailable = The coach has no values for this board.
values-are-a-hint = This is your game in play. Seeing its values is a hint, so it would set no more records.
values-ruled-out = This is your game in play, which has no hints. Change the board to see values.
show-values = Show values

## Setting tiles

edit-board = Edit
edit-by-touch = Choose a tile, then tap cells to set or clear it.
edit-by-keys = Choose a tile and click cells, or press E to type tiles.
edit-typing = Arrows choose a cell. Type a tile, 0 to clear it, or + and −.
done-editing = Done
clear-board = Start from an empty board
new-tiles = New tiles
tiles-by-chance = Random
tiles-by-hand = I place them
place-new-tile = Place the new tile
place-by-touch = Tap its cell. A second tap turns a 2 into a 4.
place-by-keys = Click its cell, twice for a 4. Or choose the cell with the arrows and type 2 or 4.
place-tile = Place a { $tile }
key-edit = Analyse the board, edit it

## Bookmarks

bookmarks = Bookmarks
add-bookmark = Bookmark this position
remove-bookmark = Remove the bookmark
no-bookmarks = Positions that you bookmark on the analysis board are kept here.
bookmarks-full = You have { $count } bookmarks. Remove one first.
take-game = Use the board of my game
solvers-points = Solver’s points
