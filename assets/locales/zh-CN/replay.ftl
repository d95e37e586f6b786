replay = 回放
review = 复盘
reviewing = 正在复盘… { $share }
accuracy = 准确度
approximate = 这个尺寸的复盘结果是近似的。
try-again = 从这里再试一次
to-start = 回到开头
to-end = 跳到结尾
previous-moment = 上一个关键时刻
next-moment = 下一个关键时刻
step-back = 后退一步
step-on = 前进一步
replay-speed = { $moves }/秒
move-of = 第 { $move } 步，共 { $moves } 步
safety = 再坚持 { $moves } 步的概率：{ $chance }
verdict = 第 { $move } 步：{ $grade ->
    [best] 最佳
    [good] 不错
    [inaccuracy] 欠准
    [mistake] 失误
    [blunder] 严重失误
    [unlucky] 运气不好
   *[forced] 唯一走法
}
way = 向{ $direction ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}{ $part ->
    [played] （实走）
    [best] （最佳）
   *[other] {""}
}
why-risked-loss = 向{ $direction ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}之后，有 { $chance } 的概率立刻输掉。
why-left-corner = 向{ $direction ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}让 { $tile } 离开了角落。
why-missed-merge = 向{ $best ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}本可以合并两个 { $tile }。
why-less-room = 向{ $best ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}本可以多留出 { $cells } 个空格。
why-unlucky-spawn = 这步没问题，只是新出的 { $tile } 位置不好。
why-unlucky-loss = 这步没问题。结束棋局的方块只有 { $chance } 的概率出现。
