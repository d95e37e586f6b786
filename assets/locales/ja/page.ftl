page-loading = 2048を読み込み中…
page-no-webgl = このゲームにはWebGL 2が必要ですが、このブラウザでは非対応か無効です。
page-old-browser = ブラウザが古いため動作しません。更新してください。
page-download-failed = ゲームをダウンロードできませんでした。接続を確認して、もう一度お試しください。
page-crashed = ゲームが予期せず停止しました。保存済みのゲームは無事です。
page-retry = 再試行

starter-loading = ヒントとメニューを読み込み中です。
starter-waiting = 読み込み中です。少々お待ちください。
starter-no-webgl = ヒントとメニューに必要なWebGL 2が、このブラウザにはありません。
starter-download-failed = ヒントとメニューをダウンロードできませんでした。
starter-crashed = ヒントとメニューを起動できませんでした。
