start-again = Start again
next-lesson = Next lesson
lesson-finished = Well done. That is the whole lesson.

# Each numbered message is the instruction for one board, on which the tiles that it names are outlined.
# Past three lines of it, about 120 letters, the board on a phone gets smaller.
corner-title = Keep the corner
corner-summary = Where your largest tile belongs
corner-1 = Your largest tile is least in the way in a corner. **Put the 128 in the bottom left corner.**
corner-2 = With a gap in the bottom row, going right would pull the 128 out. **Fill the gap.**
corner-3 = Left and down are blocked. But a full row cannot slide along itself. **Find the move that leaves the 128 alone.**
corner-4 = The row held, and two pairs are now lined up. **Merge them into the bottom row.**
corner-rule = **Play toward your corner.** Go the other way only when its row is full, and go up only if you must.

chain-title = Build the chain
chain-summary = Tiles in order merge easily
chain-1 = Your tiles shrink from 512 to 32, and then turn back along the next row. That is a chain. **Merge the 8s into it.**
chain-2 = A merge lands on the side that you push toward. **Merge the 16s so that the new 32 lands above the old one.**
chain-3 = Each tile that you make lies next to its equal. **Merge the 32s.**
chain-4 = In the bottom row, always merge toward the corner. **Merge the 64s.**
chain-rule = **Merge each pair toward the next larger tile.** Then one small merge sets off all the rest.

recover-title = Recover the corner
recover-summary = When a small tile has taken it
recover-1 = A 2 has taken the corner. Going up could lift it out, but only full columns stay put. **Fill the column above the 64.**
recover-2 = Three columns are full, so only the left one can rise. **Lift the 2 out of the corner.**
recover-3 = The corner is empty. **Put the 256 back before a new tile lands there.**
recover-4 = That has left a gap in the bottom row. **Fill it, to make the corner safe again.**
recover-rule = **Fill the columns above your large tiles, lift the small one out, and slide back.** It can take a few tries.
