# Taiwan's usage. 行 and 列 swap meanings between regions, so a row is 排 and a column is 欄.
# tile: 方塊 · cell: 格 · board: 棋盤 · corner: 角落 · chain: 數字鏈 · move: 步 · merge: 合併 · game: 棋局
# hint: 提示 · coach: 教練 · solver: 解題引擎 · review: 覆盤 · challenge: 挑戰 · code: 分享碼

language-name = 繁體中文

number = { $number }
percentage = { $number }%
change-up = +{ $figure }
change-down = −{ $figure }
less-than = <{ $figure }
more-than = >{ $figure }
with-tenths = { $whole }.{ $tenths }

direction-way = { $direction ->
    [left] 往左
    [right] 往右
    [up] 往上
   *[down] 往下
}
