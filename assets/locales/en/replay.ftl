review = Review
reviewing = Reviewing… { $share }
review-failed = The review could not be worked out. You can still watch the game.
review-again = Try again

accuracy-level = { $level ->
    [beginner] Accuracy: beginner
    [improving] Accuracy: improving
    [steady] Accuracy: steady
    [strong] Accuracy: strong
   *[expert] Accuracy: expert
}
accuracy-scale = Out of 100, against the coach’s moves
accuracy-up = **+{ $points }** on your recent games
accuracy-down = **−{ $points }** on your recent games
accuracy-same = The same as your recent games
said-accuracy = Accuracy { $accuracy } out of 100.
too-short = Too short to judge.
too-short-detail = Too few of its moves had anything at stake. Play a longer game to get an accuracy.
graph-described = { $moves ->
    [one] A graph of your chance over { $moves } move. The key moments below are marked on it.
   *[other] A graph of your chance over { $moves } moves. The key moments below are marked on it.
}
no-costly-move = No move cost you much.
moves-cost-most = { $moves ->
    [one] One move cost you most.
   *[other] { $moves } moves cost you most.
}
unlucky-end = Your last move was sound. The chance that the new tile would end the game was { $chance }.

work-on-corner = **Work on keeping the corner.**
work-on-edge = **Work on filling the edge.**
work-on-order = **Work on keeping tiles in order.**
work-on-pairs = **Work on merging pairs.**
work-on-room = **Work on leaving room.**
habit-lapses = { $moves ->
    [one] It was behind your one costly move.
   *[other] It was behind { $lapses } of your { $moves } costly moves.
}
tip-corner = Never move away from your largest tile’s edge unless you must.
tip-edge = Fill your largest tile’s edge before you move along it.
tip-order = Let tiles shrink away from the corner, with no small one among the large.
tip-pairs = Bring equal tiles together, and merge them toward the next larger one.
tip-room = On a crowded board, check what you could play after the new tile.

practise = Practise
practise-these = { $moments ->
    [one] Practise this one
   *[other] Practise these { $moments }
}
move-number = Move { $move }
nth-of = { $nth } of { $count }
previous-moment = Previous key moment
next-moment = Next key moment
show-me = Show me
stop-showing = Stop
line-played = What happened: you went { played-way }
line-played-note = Then the moves that you made next.
line-better = What was better: going { best-way }
line-better-note = Then the moves that the coach would make next.
try-again = Play on from here

replay = Replay
to-start = To the start
to-end = To the end
step-back = One move back
step-on = One move on
replay-speed = { $moves }/s
move-of = Move { $move } of { $moves }
