learn = 學習
start-lesson = 開始上課
review-this-game-detail = 看看哪裡損失最大。
your-mistakes = 練習你的失誤
no-mistakes-due = 從棋局的覆盤開始。沒答對的盤面會回到這裡。
mistakes-due = { $count } 題待練習
practise-due = 練習：{ $count } 題
live-coach = 即時教練
live-coach-detail = 走出損失大的一步後立刻指出。復原那一步算是使用提示，這一局就不再列入紀錄。
marked-taken-back = 換一步試試
marked-moves-ago = { $moves } 步之前{ $grade ->
    [inaccuracy] 不夠精準
    [blunder] 有嚴重失誤
   *[mistake] 有失誤
}

practice = 練習
find-better-move = 找出更好的一步。
from-todays-game = 今天某一局的第 { $move } 步。你當時{ played-way }。
from-earlier-game = { $date }某一局的第 { $move } 步。你當時{ played-way }。
answer-by-keys = 用方向鍵或滑動來作答。
answer-by-touch = 滑動來作答。
answer-by-gamepad = 用十字鍵或搖桿來作答。
answer-right = 做得好。
answer-right-at-last = 就是這一步。這一題之後還會再出現。
answer-wrong = 不是這個方向。試試{ best-way }。
show-answer = 顯示答案
play-on = 接著玩
next = 下一題
done = 完成
practice-result = { $count } 題中，你一次就答對 { $found } 題。
practice-all-found = 下一局記得留意類似的盤面。
practice-comes-back = 沒答對的 { $count } 題明天會再出現。
