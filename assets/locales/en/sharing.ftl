share = Share
copy-link = Copy link
copy-code = Copy code
save-file = Save as file
save-picture = Save a picture
open-file = Open file
paste = Paste
back-up = Back up all
copied = Copied. Paste it into a message.
file-saved = Saved as { $name }
restored = { $games ->
    [0] You already have every game in that backup.
    [one] Restored one game.
   *[other] Restored { $games } games.
}
codes-and-files = Codes and files
back-up-note = One file with every game, record and setting.
paste-site = Paste address
friend-gets = Your friend gets
gets-link = A link that opens in any browser, with nothing to install.
gets-code = A code to paste into their own silk2048.
gets-game = This game, to watch move by move or to play on from here.
gets-challenge = The same challenge, to play on any day.
gets-challenge-and-result = The same challenge, with your first try as the result to beat.

# The message that the friend gets.
top-tile = top tile { $tile }
post-daily = silk2048 daily · { $date }
post-invitation = Can you make { $tile } from this position?
# $help is one of the mark- messages, such as "no undo".
post-won = I made { $tile } in { moves } ({ $help }). Can you beat that?
post-lost = I lasted { moves } and missed { $tile } ({ $help }). Can you make it?
post-how-to-open = To open it, paste this message into silk2048.
gets-file = A file, since this game is too long for a link.
post-how-to-open-file = To watch it, open the file in silk2048.
