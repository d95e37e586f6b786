back = Back
new-game = New game
daily = Daily challenge
previous-game = Previous game
