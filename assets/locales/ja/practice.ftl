learn = 学ぶ
start-lesson = レッスンを始める
review-this-game-detail = どこで損をしたかが分かります。
your-mistakes = ミスを復習する
no-mistakes-due = ゲームの振り返りから始めましょう。間違えた盤面がここに出てきます。
mistakes-due = 復習{ $count }問
practise-due = { $count }問を復習
live-coach = ライブコーチ
live-coach-detail = 損な手をその場で知らせます。その手を戻すとヒント扱いになり、以後は記録の対象外です。
marked-taken-back = 別の手を試しましょう
marked-moves-ago = { $moves }手前は{ $grade ->
    [inaccuracy] 疑問手
    [blunder] 大悪手
   *[mistake] 悪手
}

practice = 練習
find-better-move = もっと良い手を探しましょう。
from-todays-game = 今日のゲームの{ $move }手目。実戦は{ played-way }でした。
from-earlier-game = { $date }のゲームの{ $move }手目。実戦は{ played-way }でした。
answer-by-keys = 矢印キーかスワイプで動かしてください。
answer-by-touch = スワイプで動かしてください。
answer-by-gamepad = 十字キーかスティックで動かしてください。
answer-right = 正解です。
answer-right-at-last = その手です。この問題はまた出ます。
answer-wrong = その方向ではありません。{ best-way }を試しましょう。
show-answer = 答えを見る
play-on = 続きをプレイ
next = 次へ
done = 完了
practice-result = { $count }問中{ $found }問に一発で正解しました。
practice-all-found = 次のゲームでも、こうした盤面に注意しましょう。
practice-comes-back = 間違えた{ $count }問は明日また出ます。
