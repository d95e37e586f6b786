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
