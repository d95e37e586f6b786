# tile: 方块 · cell: 格 · board: 棋盘 · corner: 角落 · chain: 数字链 · move: 步 · merge: 合并 · game: 棋局
# hint: 提示 · coach: 教练 · solver: 求解器 · review: 复盘 · challenge: 挑战 · code: 分享码

language-name = 简体中文

number = { $number }
percentage = { $number }%
change-up = +{ $figure }
change-down = −{ $figure }
less-than = <{ $figure }
more-than = >{ $figure }
with-tenths = { $whole }.{ $tenths }

direction-way = { $direction ->
    [left] 向左
    [right] 向右
    [up] 向上
   *[down] 向下
}
