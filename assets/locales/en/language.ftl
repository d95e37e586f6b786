# What the language calls itself.
language-name = English

## Figures. A $number arrives with its digits grouped as the language groups them.

number = { $number }
percentage = { $number }%
change-up = +{ $figure }
change-down = −{ $figure }
less-than = <{ $figure }
more-than = >{ $figure }
with-tenths = { $whole }.{ $tenths }

# $direction, $played, $best and $other arrive as left, right, up or down, and $edge as left, right, top or bottom.
# English can use those as they are. Every other language words them here, in messages of its own.
