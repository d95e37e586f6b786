score = 得分
best = 最高分
board = 棋盘
empty = 空
undo = 撤销
redo = 重做
hint = 提示
new = 新局
menu = 菜单
move = 向{ $direction ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}移动
won = 合成了 { $tile }！
over = 无路可走
keep-going = 继续玩
points = { $score } 分
moves = { $moves } 步
tally = { points } · { moves }
last-game-kept = 上一局已保留。
undone-moves-kept = 撤销的走法已保留。
go-back = 返回该局
mark-daily = 每日挑战
mark-position = 自定局面
mark-imported = 导入
mark-practice = 练习
mark-hints = 用过提示
mark-autoplay = 用过自动走棋
next-goal = 下一个：**{ $tile }**
previous-game-not-saved = 上一局还没有保存。
mark-undo = 用过撤销
mark-no-undo = 未用撤销
moves-made = 步数
welcome = 合并相同的方块，合成 **{ $tile }**。
how-to-keys = 用方向键移动方块。
how-to-touch = 在任意位置滑动来移动方块。
how-to-gamepad = 用十字键或摇杆移动方块。
you-win = 你赢了！
new-largest = 达到 { $tile }
on-to = 下一个是 { $tile }
new-best = 新纪录！
passed-best = 你超过了 { $score } 分。
up-by = 提高 { $points } 分
review-invitation = 复盘会指出决定这一局的几步。
