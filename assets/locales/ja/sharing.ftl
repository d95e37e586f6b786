share = 共有
copy-link = リンクをコピー
copy-code = コードをコピー
save-file = ファイルに保存
save-picture = 画像を保存
open-file = ファイルを開く
paste = 貼り付け
back-up = すべてバックアップ
copied = コピーしました。メッセージに貼り付けてください。
file-saved = { $name }に保存しました
restored = { $games ->
    [0] このバックアップのゲームはすべて保存済みです。
   *[other] { $games }件のゲームを復元しました。
}
codes-and-files = コードとファイル
back-up-note = すべてのゲーム、記録、設定を1つのファイルにまとめます。
paste-site = アドレスを貼り付け
friend-gets = 友だちに届く内容
gets-link = どのブラウザでも開けるリンク。インストールは不要です。
gets-code = silk2048に貼り付けて使うコード。
gets-game = このゲーム。1手ずつ見ることも、続きをプレイすることもできます。
gets-challenge = 同じチャレンジ。いつでもプレイできます。
gets-challenge-and-result = 同じチャレンジと、目標になるあなたの1回目の結果。

top-tile = 最大タイル{ $tile }
post-daily = silk2048 デイリー · { $date }
post-invitation = この盤面から{ $tile }を作れる？
post-won = { moves }で{ $tile }を達成（{ $help }）。この記録、超えられる？
post-lost = { moves }粘ったけど{ $tile }には届かず（{ $help }）。挑戦してみる？
post-how-to-open = このメッセージをsilk2048に貼り付けると開けます。
gets-file = リンクには長すぎるため、ファイルで届きます。
post-how-to-open-file = ファイルをsilk2048で開くと見られます。
