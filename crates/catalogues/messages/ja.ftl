### Japanese. Written by a language model.
### Glossary: tile タイル, board 盤面 (position 局面), merge 合体, move 手 (to move 動かす), score スコア,
### best score ベストスコア, undo 1手戻す, hint ヒント, coach コーチ, review 振り返り, replay リプレイ,
### daily 日替り, seed シード, practice 練習, autoplay 自動プレイ, backup バックアップ, assisted アシストあり.

language-direction = ltr
language-name = 日本語
fault-title = ゲームを実行できません
fault-reload = 再読み込み
fault-from-file = ファイルから直接は起動できません。ゲームのフォルダーで「python3 -m http.server」などを実行し、表示されたアドレスを開いてください。
fault-no-wasm = WebAssemblyが必要ですが、このブラウザでは無効か非対応です。有効にするかブラウザを更新して、再読み込みしてください。
fault-not-downloaded = ダウンロードできませんでした。接続を確認して再読み込みしてください。
fault-panic = エラーで停止しました。セーブデータは無事です。再読み込みで再開できます。

fault-sandboxed = このフレームを含むページがゲームの一部をブロックしています。sandbox に allow-same-origin が必要です。
title = 2048
description = ブラウザで遊べる2048。オフライン・読み上げ対応。手を戻す機能やリプレイ、3D盤面、コーチつき

score = スコア
best = ベスト
kind-practice = 練習：記録なし
kind-imported = インポート：記録なし
kind-autoplay = 自動プレイ：記録なし
kind-race = タイムアタック
kind-challenge = 挑戦状
daily = 日替り
back-to-my-game = 自分のゲームへ

new-game = 最初から
undo = 1手戻す
redo = 1手進む
hint = ヒント
menu = メニュー

move-up = 上に動かす
move-down = 下に動かす
move-left = 左に動かす
move-right = 右に動かす
tip-swipe = スワイプで同じ数字を合体させて、2048を作ろう。
tip-keys = 矢印キーで同じ数字を合体させて、2048を作ろう。
first-tile = 初めての{ $tile }！

you-win = クリア！
game-over = ゲームオーバー
new-record = 新記録！
no-move-after-win = もう動かせません。
highest-tile = 最大タイル
moves = 手数
time = タイム
keep-going = 続ける
try-again = もう一度
review = 振り返り
share = 共有

dismiss = 通知を閉じる
retry = 再試行
reload-to-update = 再読み込み
take-back = 前のゲームへ
game-put-away = 前のゲームは「マイデータ」にあります。
daily-left = これは通常のゲームです。日替りゲームはメニューから遊べます。
side-game-left = 自分のゲームに戻りました。
played-elsewhere = このゲームは別のタブで進められました。
replaced-elsewhere = 別のタブでゲームが切り替わりました。前のゲームは「マイデータ」にあります。
storage-blocked = ストレージが使えず、セーブできません。ページを閉じるとゲームは消えます。
storage-full = 容量不足でセーブできません。プレイは続けられます。空きができればセーブを再開します。
save-is-newer = 新しいバージョンのセーブデータがあるため、変更せず残しました。オンラインで再読み込みして更新してください。
save-is-damaged = セーブデータが壊れていたため、別の場所に移しました。
game-too-long = 上限の1,000,000手に達しました。
link-refused = リンクを開けませんでした。
downloading = ダウンロード中… { $percent }%
part-not-downloaded = ゲームの一部をダウンロードできませんでした。
language-not-downloaded = 言語データをダウンロードできなかったため、日本語で表示します。

board = 盤面。矢印キーで動かします。
board-with-letters = 盤面。矢印キーで動かし、Bで全体、1から8で各行を読み上げます。
tiles = タイル
empty-cell = 空き
up = 上
down = 下
left = 左
right = 右
moved = { $direction }へ。
merged = 合体して{ $tiles }。
new-tile = { $row }行{ $column }列に{ $tile }が出現。
undid =
    { $direction ->
        [up] 上への手を戻しました。
        [down] 下への手を戻しました。
        [left] 左への手を戻しました。
       *[right] 右への手を戻しました。
    }
nothing-moves =
    { $direction ->
        [up] 上には動かせません。
        [down] 下には動かせません。
        [left] 左には動かせません。
       *[right] 右には動かせません。
    }
nothing-to-undo = これ以上戻せません。
nothing-to-redo = これ以上進めません。
undo-is-off = 「戻す」はオフです。
win-waits = クリアしました。「続ける」か新しいゲームを選んでください。
no-move-left = ゲームオーバー。もう動かせません。
spoken-new-game = 新しいゲームです。
spoken-keep-going = 続行します。タイルを動かせます。
spoken-win = クリア！{ $tile }ができました。
spoken-end = ゲームオーバー。スコア{ $score }。
spoken-score = スコア{ $score }。
spoken-row = { $row }行目：{ $cells }。
spoken-cell = { $row }行{ $column }列：{ $tile }。
no-such-row = 盤面は{ $rows }行目までです。

back = 戻る
close = 閉じる
this-game = このゲーム
other-boards = ほかの盤面
no-move-yet = まず1手動かしてください。
menu-learn = 学ぶ
menu-my-games = マイデータ
menu-settings = 設定
daily-begins = { $date }の日替りゲーム：タイルの出方は全員共通です。
how-to-play = 遊び方
replay = リプレイ
autoplay = 自動プレイ
past-games = プレイ履歴
statistics = 成績
import-and-backup = 読込とバックアップ
language = 言語
translated-by-a-model = 翻訳は言語モデルによるものです。

setting-board = 盤面
setting-theme = テーマ
setting-palette = 配色
setting-animation = アニメーション
setting-buttons = 方向ボタン
setting-swipe = スワイプ範囲
setting-letters = 文字キー操作
setting-sound = 効果音
setting-vibration = 振動
choice-flat = 2D
choice-blocks = 3D
choice-system = システム
choice-light = ライト
choice-dark = ダーク
choice-warm = 暖色
choice-classic = クラシック
choice-colour-blind = 色覚サポート
choice-black = ブラック
choice-off = オフ
choice-on = オン
choice-auto = 自動
choice-fast = 速い
choice-normal = ふつう
choice-board = 盤面
choice-screen = 画面全体

help-example = 2のタイル2枚がぶつかって4に合体し、新しい2が現れます。
help-push-by-keys = 矢印キーかスワイプで、すべてのタイルが動きます。
help-push-by-swipes = スワイプすると、すべてのタイルが動きます。
help-rules = 同じ数字の2枚は合体して1枚になり、動かすたびに新しいタイルが現れます。{ $goal }を作ればクリアで、その先も続けられます。どこにも動かせなくなったらゲームオーバーです。
help-saving = 1手ごとに自動でセーブされます。
help-keys = キー操作
key-column-action = 操作
key-column-keys = キー
key-move = 動かす
keys-move = 矢印キー、WASD、HJKL
keys-undo = U、Backspace、Ctrl+Z、⌘Z
keys-redo = Ctrl+Y、Ctrl+Shift+Z、⇧⌘Z
key-restart = 最初から（ゲーム終了後）
keys-restart = R
key-hint = コーチに聞く
keys-hint = C
key-read-board = 盤面を読み上げる
keys-read-board = B
key-read-row = 1行を読み上げる
keys-read-row = 1～8
key-step = リプレイをコマ送り
keys-step = 左右の矢印キー
key-close = ダイアログやリプレイを閉じる
keys-close = Escape
key-help = このページを開く
keys-help = ?
help-screen-reader = スクリーンリーダーで遊ぶ
help-screen-reader-text = 盤面にフォーカスを合わせると、キーで操作できます。1手ごとに読み上げがあり、「タイル」という表で1マスずつ確認することもできます。ブラウズモードのまま遊ぶには、メニューで「方向ボタン」をオンにしてください。
help-credit = 原作はGabriele Cirulli氏の2048です。プレイ内容がこの端末の外に送られることはありません。

looking = 検索中…
no-games = まだ履歴がありません。遊んだゲームはすべてここに残ります。
games = { $count }件
move-count = { $count }手
moves-in = { $count }手（{ $time }）
size = サイズ
kind = 種類
sort-by = 並び順
all-sizes = 全サイズ
all-kinds = 全種類
filter-own = 自分のゲーム
filter-practice = 練習
filter-imported = インポート
newest-first = 日付順
highest-first = スコア順
tag-current = プレイ中
tag-won = クリア
tag-daily = 日替り
tag-practice = 練習
tag-imported = インポート
tag-autoplayed = 自動プレイ
tag-assisted = アシストあり
resume = 再開
watch = 見る
delete = 削除
show-more = もっと見る
games-deleted =
    { $count ->
        [1] ゲームを削除しました。
       *[other] { $count }件のゲームを削除しました。
    }
restore-deleted = 削除したゲームを復元
game-restored = ゲームを復元しました。
not-done = 実行できませんでした：{ $cause }。
game-not-opened = ゲームを開けませんでした：{ $cause }。
games-missing = 以前のゲームを表示できません：{ $cause }。

no-games-at-size = このサイズではまだ遊んでいません。
games-played = プレイ数
win-rate = クリア率
best-score = ベスト
reset-best = ベストスコアをリセット
best-was-reset = ベストスコアをリセットしました。
best-from-elsewhere = ベストスコアの{ $score }は、削除したゲームか、ほかの場所で遊んだゲームのものです。
scores-over-time = スコアの推移
small-dots = 小さい点はアシストあり
chart-of-scores = { $first }から{ $last }までの{ $count }ゲームのスコア。最高は{ $top }
unassisted-records = アシストなしの記録
assisted-records = アシストありの記録
record-score = ベストスコア：{ $score }
column-tile = タイル
column-fastest = 最速タイム
column-fewest = 最少手数
statistics-rules = タイムアタック、挑戦状、練習、インポート、自動プレイのゲームは集計しません。クリア率は、クリアかゲームオーバーまで進んだゲームが対象です。各ゲームで初めて「1手戻す」やヒントを使うまでの成績は、アシストなしの記録になります。

share-picture = 画像を共有
save-picture = 画像を保存
send-result = 結果を送る
links-and-files = リンクとファイル
shared-game = 2048（{ $size }）
shared-daily = 2048 日替り { $date }
shared-score = スコア{ $score }
shared-tile = 最大タイル{ $tile }
shared-autoplayed = コーチの手を含む
shared-assisted = 「1手戻す」やヒントを使用
link-to-position = この局面のリンク
position-for-page = この局面をウェブページに埋め込む
click-to-play = クリックしてプレイ
not-saved-here = 保存されません
open-full-game = ゲームを開く
link-to-move = この手へのリンク
link-to-replay = リプレイ全体のリンク
too-long-for-link = 手数が多すぎてリンクにできません。ファイルに保存してください。
copied = コピーしました。
not-copied = 自動でコピーできませんでした。テキスト欄からコピーしてください。
what-was-copied = コピーした内容
game-file = ゲームファイル（.txt）
verse-file = 2048verseのリプレイ（.vrs）
file-saved = 「{ $name }」として保存しました。
file-sent = ダウンロードに{ $name }があるか確認してください。
file-not-saved = ブラウザでファイルを保存できませんでした。

import = インポート
import-what = 盤面（数字またはコード）、リンク、バックアップのほか、このゲームや本家2048、2048verse、2048-next、andstatus、GNOMEのゲームデータを読み込めます。盤面へのドロップや貼り付けもできます。複数のファイルは「プレイ履歴」に入ります。
choose-files = ファイルを選ぶ
text-to-import = インポートするテキスト
paste-here = またはここにテキストを貼り付け
import-text = テキストをインポート
paste-first = 先にテキスト欄に貼り付けてください。
backup = バックアップ
backup-why = バックアップにはすべてが入り、インポートすると今のデータに追加されます。ブラウザはサイトのデータを消すことがあります（Safariは1週間アクセスがないとき）。
browser-may-erase = しばらく開かないと、ブラウザがゲームを消すことがあります。
home-screen-is-empty = ホーム画面のアプリは、バックアップをインポートするまで空です。
save-backup = バックアップを保存
gathering = ゲームをまとめています…
backup-lacks-games = 以前のゲームをバックアップに含められませんでした：{ $cause }。
reading = 読み込み中… { $percent }
reading-file = ファイルを読み込み中（{ $number }/{ $total }）…
restoring = 復元中… { $percent }
refused =
    { $source ->
        [file] ファイルを開けませんでした：{ $cause }。
        [link] リンクを開けませんでした：{ $cause }。
       *[text] テキストを読み込めませんでした：{ $cause }。
    }
no-such-language = リンクを開けませんでした：言語「{ $tag }」には対応していません。
save-damaged-by = セーブデータが壊れていたため、別の場所に移しました：{ $cause }。
opened-game-file = ゲームファイルを開きました。
opened-seed = シードからゲームを始めました。
opened-board-code = 盤面コードから局面を開きました。
opened-tile-values = タイルの数字から局面を開きました。
opened-replay-link = リプレイのリンクを開きました。
opened-verse = 2048verseのリプレイを開きました。
opened-next = 2048-nextのリプレイを開きました。
opened-andstatus = andstatusのゲームを開きました。
opened-gnome = GNOME 2048のセーブデータを開きました。
opened-original = 本家2048のセーブデータを開きました。
read-as-values = 数字として読み込む
read-as-code = コードとして読み込む
imported-moves = { $count }手をインポートしました。
imported-best = ベストスコア{ $score }も引き継ぎました。
imported-only-best = 本家2048にプレイ中のゲームがなかったため、ベストスコア{ $score }だけを引き継ぎました。
restored = { $count }件のゲームを復元しました。
restored-some = { $count }件のゲームを復元しました。ほかの{ $known }件はすでにあります。
damaged-game = バックアップの{ $number }件目のゲームをスキップしました：{ $cause }。
more-damaged-games = ほかに{ $count }件のゲームをスキップしました。
backup-incomplete = バックアップの一部が欠けているか、壊れています。
game-held-back = プレイ中のゲームはそのままです。バックアップのゲームは「マイデータ」にあります。
settings-kept = 設定はこの端末のままです。
analyses-restored = 検討を{ $count }件復元しました。
restore-stopped = 復元が途中で止まりました：{ $cause }。
games-added = { $count }件のゲームを追加しました。
games-known = { $count }件はすでにあります。
file-refused = 「{ $name }」をスキップしました：{ $cause }。
more-files-refused = ほかに{ $count }件のファイルをスキップしました。

play = 再生
pause = 一時停止
step-back = 前の手
step-forward = 次の手
speed = 速さ
as-played = 等速
moves-a-second = { $count }手/秒
share-replay = このリプレイを共有
close-replay = リプレイを閉じる
position-in-game = 再生位置
replay-place = { $total }手中{ $shown }手目
play-from-here = ここから遊ぶ
replay-opened = { $count }手のリプレイです。左右の矢印キーでコマ送り、Escapeで閉じます。
replay-closed = リプレイを閉じて、ゲームに戻りました。
replay-start = 最初の局面です。
replay-end = 最後の局面です。
before-move =
    { $direction ->
        [up] 上に動かす前。
        [down] 下に動かす前。
        [left] 左に動かす前。
       *[right] 右に動かす前。
    }

coach-playing = コーチがプレイ中
counts-as-hint = 続きがあるゲームへの助言は、ヒントとして数えます。
stop = 停止
speed-slow = ゆっくり
speed-steady = ふつう
speed-fast = 速い
speed-flat-out = 最速
autoplay-started = コーチがこのゲームのコピーをプレイしています。どのキーでも止められます。
autoplay-stopped = 自動プレイを止めました。
coach-not-downloaded = ダウンロードに失敗したため、コーチを利用できません。
coach-data-damaged = データが壊れているため、コーチを利用できません。
coach-stopped = 予期せず停止したため、コーチを利用できません。
blocks-not-downloaded = 3Dの盤面をダウンロードできなかったため、2Dで表示します。
blocks-need-webgl = 3Dの盤面にはWebGL2が必要なため、2Dで表示します。
blocks-lost = ブラウザが3Dの描画を中断したため、2Dで表示します。

move-best = 最善
move-as-good = ほぼ最善
move-weaker = やや劣る
move-bad = 悪手
move-very-bad = 大悪手
move-blocked = 移動不可
move-risk = 危険度{ $odds }
odds-under = { $percent }未満
odds-over = { $percent }超
hint-is =
    { $direction ->
        [up] おすすめは上です。
        [down] おすすめは下です。
        [left] おすすめは左です。
       *[right] おすすめは右です。
    }
hint-other-move = { $direction }は{ $grade }。
hint-risk = その場合、{ $turns }手以内に詰む確率は{ $odds }です。

reviewing = 解析中
cancel = キャンセル
try-from-here = ここから再挑戦
inaccuracies = 疑問手{ $count }
mistakes = 悪手{ $count }
blunders = 大悪手{ $count }
move-up-was = 上
move-down-was = 下
move-left-was = 左
move-right-was = 右
graded-move =
    { $fault ->
        [blunder] { $number }手目：{ $direction }は大悪手でした。
        [mistake] { $number }手目：{ $direction }は悪手でした。
       *[inaccuracy] { $number }手目：{ $direction }は疑問手でした。
    }
review-done = 振り返りの結果：{ $figures }。
review-unplayed = 振り返る手がまだありません。
review-faultless = コーチも文句なしの内容です。

cause-too-large = サイズが100 MBを超えています
cause-too-much-text = 512 KBを超えていて、最初の64 KBにゲームもバックアップも見つかりません
cause-word-or-moves = 末尾の「{ $found }」が単語なのか手順なのか判断できません。その部分か、直前の空白や改行を削除してください
cause-empty = 中身が空です
cause-unrecognised = リプレイ、セーブデータ、盤面、リンク、バックアップのどれでもありません
cause-unreadable-file = ブラウザで読み取れません
cause-only-position = 手順のない局面データなので、単独で開いてください
cause-rich-text = リッチテキスト（RTF）です。プレーンテキストで保存し直してください
cause-image = これは画像です
cause-archive = 圧縮ファイルです。先に展開してください
cause-document = これはPDFかオフィス文書です
cause-recording = これは動画か音声です
cause-web-page = これはウェブページです
cause-link-without-game = リンクに盤面もシードもリプレイも含まれていません
cause-several-games = 複数のゲームが含まれています
cause-best-score-only = ベストスコアだけで、ゲームが含まれていません
cause-newer = 新しいバージョンのデータです（形式{ $version }）
cause-other-rules = 別のルール（「{ $name }」）のゲームです
cause-cut-short = データが途中で切れています
cause-altered = コピーしたあとに内容が変わっています
cause-inconsistent = 手順が盤面やスコアと一致しません
cause-missing-part = 手順の一部が欠けています
cause-damaged-header = ヘッダーが壊れています
cause-damaged-start = 最初のタイルが欠けているか、壊れています
cause-damaged-move = { $number }手目を読み取れません
cause-damaged-field = 「{ $name }」を読み取れません
cause-damaged-cell = { $row }行{ $column }列のタイルを読み取れません
cause-damaged-character = { $number }文字目が壊れています
cause-damaged-text = { $line }行目の{ $column }文字目が壊れています
cause-no-tiles = 盤面にタイルがありません
cause-too-long = 手数が1,000,000を超えています
cause-slides-nothing = { $number }手目でタイルが1枚も動きません
cause-spawn-off-board = { $number }手目の新しいタイルが盤面の外にあります
cause-spawn-on-tile = { $number }手目の新しいタイルがほかのタイルと重なっています
cause-not-a-tile = 「{ $found }」はタイルとして使えません
cause-uneven-row = { $row }行目の長さが1行目と違います
cause-cell-count = 盤面が{ $cells }マスで、どのサイズにも合いません
cause-not-square = 盤面コードが{ $cells }マスで正方形にならず、サイズの指定もありません
cause-wrong-length = 盤面コードは{ $cells }マスですが、{ $size }には{ $area }マス必要です
cause-size = サイズ「{ $found }」は無効です。2x2～8x8（行x列）で指定してください
cause-seed = シード「{ $found }」は0から{ $most }までの整数ではありません
cause-view = 表示方法「{ $found }」は3dでもflatでもありません
cause-unknown-parameter = 「{ $name }」はseed、board、size、replay、race、beat、analyse、view、langのどれでもありません
cause-repeated-parameter = 「{ $name }」が2回指定されています
cause-replay-not-alone = リプレイにはシード、盤面、サイズが含まれるため、別には指定できません
cause-no-database = ブラウザのデータベースにアクセスできません
cause-database-full = ブラウザのデータベースがいっぱいか、変更が拒否されました
cause-unreadable-games = { $count }件のゲームが壊れているか、新しいバージョンのものです
cause-no-longer-stored = データがもう残っていません
