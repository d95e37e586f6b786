learn = Learn
start-lesson = Start a lesson
review-this-game-detail = See what has cost you most.
your-mistakes = Practise your mistakes
no-mistakes-due = Start from a game’s review. Any that you miss come back here.
mistakes-due = { $count } to practise
practise-due = Practise: { $count } due
live-coach = Live coach
live-coach-detail = Marks a costly move just after it. Undoing that move counts as a hint, so the game sets no more records.
marked-taken-back = Try another move
marked-moves-ago = { $grade ->
    [inaccuracy] { $moves ->
        [one] An inaccuracy, { $moves } move ago
       *[other] An inaccuracy, { $moves } moves ago
    }
    [blunder] { $moves ->
        [one] A blunder, { $moves } move ago
       *[other] A blunder, { $moves } moves ago
    }
   *[mistake] { $moves ->
        [one] A mistake, { $moves } move ago
       *[other] A mistake, { $moves } moves ago
    }
}

practice = Practice
find-better-move = Find a better move.
from-todays-game = Move { $move } of a game today. You went { played-way }.
from-earlier-game = Move { $move } of a game on { $date }. You went { played-way }.
answer-by-keys = Make your move with the arrow keys, or swipe.
answer-by-touch = Swipe to make your move.
answer-by-gamepad = Make your move with the pad or stick.
answer-right = Well done.
answer-right-at-last = That is the move. You will get this board again.
answer-wrong = Not that way. Try going { best-way }.
show-answer = Show the answer
play-on = Play on
next = Next
done = Done
practice-result = You found { $found } of { $count } at the first try.
practice-all-found = Look out for boards like these in your next game.
practice-comes-back = { $count ->
    [one] The one that you missed comes back tomorrow.
   *[other] The { $count } that you missed come back tomorrow.
}
