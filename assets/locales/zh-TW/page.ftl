page-loading = 正在載入 2048…
page-no-webgl = 遊戲需要 WebGL 2，但這個瀏覽器不支援或已將它關閉。
page-old-browser = 瀏覽器版本太舊，請先更新。
page-download-failed = 無法下載遊戲。請檢查網路後再試一次。
page-crashed = 遊戲意外停止。已儲存的棋局不受影響。
page-retry = 再試一次

starter-loading = 提示和選單正在載入。
starter-waiting = 請稍候，還在載入。
starter-no-webgl = 提示和選單需要 WebGL 2，但這個瀏覽器不支援。
starter-download-failed = 無法下載提示和選單。
starter-crashed = 無法啟動提示和選單。
