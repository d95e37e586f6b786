learn = 学习
start-lesson = 开始一课
review-this-game-detail = 看看哪里损失最大。
your-mistakes = 练习你的失误
no-mistakes-due = 从复盘里开始练习。没做对的会回到这里。
mistakes-due = { $count } 个待练习
practise-due = 练习：{ $count } 个待练
live-coach = 实时教练
live-coach-detail = 走出损失大的一步后立即指出。撤销那一步算作使用提示，这一局就不再计入纪录。
marked-taken-back = 换一步试试
marked-moves-ago = { $grade ->
    [inaccuracy] { $moves } 步之前走得欠准
    [blunder] { $moves } 步之前有严重失误
   *[mistake] { $moves } 步之前有失误
}

practice = 练习
find-better-move = 找出更好的一步。
from-todays-game = 今天一局的第 { $move } 步。你当时{ played-way }。
from-earlier-game = { $date }一局的第 { $move } 步。你当时{ played-way }。
answer-by-keys = 用方向键或滑动来走棋。
answer-by-touch = 滑动来走棋。
answer-by-gamepad = 用十字键或摇杆来走棋。
answer-right = 很好。
answer-right-at-last = 就是这一步。这个局面以后还会再练。
answer-wrong = 不是这个方向。试试{ best-way }。
show-answer = 显示答案
play-on = 接着下
next = 下一个
done = 完成
practice-result = { $count } 个局面中，你一次就找对了 { $found } 个。
practice-all-found = 下一局里，留意类似的局面。
practice-comes-back = 没做对的 { $count } 个明天会再练。
