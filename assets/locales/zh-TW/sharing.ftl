share = 分享
copy-link = 複製連結
copy-code = 複製分享碼
save-file = 存成檔案
save-picture = 存成圖片
open-file = 開啟檔案
paste = 貼上
back-up = 全部備份
copied = 已複製，貼到訊息裡就行了。
file-saved = 已儲存為 { $name }
restored = { $games ->
    [0] 備份裡的棋局你都已經有了。
   *[other] 已還原 { $games } 局。
}
codes-and-files = 分享碼和檔案
back-up-note = 一個檔案，包含所有棋局、紀錄和設定。
paste-site = 貼上網址
friend-gets = 朋友會收到
gets-link = 一個連結，任何瀏覽器都能開啟，不用安裝。
gets-code = 一段分享碼，貼到 silk2048 就能開啟。
gets-game = 這一局，可以逐步觀看，也可以接著玩。
gets-challenge = 同一個挑戰，哪天玩都可以。
gets-challenge-and-result = 同一個挑戰，以你第一次的成績為目標。

top-tile = 最大方塊 { $tile }
post-daily = silk2048 每日挑戰 · { $date }
post-invitation = 你能從這個盤面合成 { $tile } 嗎？
post-won = 我用 { moves }合成了 { $tile }（{ $help }）。你能超過我嗎？
post-lost = 我撐了 { moves }，沒能合成 { $tile }（{ $help }）。你做得到嗎？
post-how-to-open = 把這則訊息貼到 silk2048 就能開啟。
gets-file = 一個檔案，因為這一局太長，放不進連結。
post-how-to-open-file = 用 silk2048 開啟檔案就能觀看。
