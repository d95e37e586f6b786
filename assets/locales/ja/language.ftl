# Sentences are polite (です・ます), and buttons and titles are nouns or plain verbs.
# tile: タイル · cell: マス · board: 盤面 · corner: 角 · chain: 連鎖 · move: 手 · merge: 合体 · game: ゲーム
# hint: ヒント · coach: コーチ · solver: ソルバー · review: 振り返り · challenge: チャレンジ · streak: 連続記録

language-name = 日本語

number = { $number }
percentage = { $number }%
change-up = +{ $figure }
change-down = −{ $figure }
less-than = { $figure }未満
more-than = { $figure }超
with-tenths = { $whole }.{ $tenths }

direction-way = { $direction ->
    [left] 左
    [right] 右
    [up] 上
   *[down] 下
}
