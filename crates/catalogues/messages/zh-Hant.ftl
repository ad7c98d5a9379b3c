### Traditional Chinese, as used in Taiwan. Written by a language model.
### Glossary: tile 方塊, board 盤面, merge 合併 (make a tile 合出), move 移動 (counted in 步), score 分數,
### best score 最高分, undo 復原, hint 提示, coach 教練, review 覆盤, replay 重播, daily 每日挑戰 (每日 on its button),
### seed 種子碼, practice 練習, autoplay 自動遊玩, backup 備份, assisted 有輔助, row 列, column 欄.

language-direction = ltr
language-name = 繁體中文
fault-title = 遊戲無法執行
fault-reload = 重新載入
fault-from-file = 瀏覽器無法直接從檔案執行這款遊戲。請在遊戲資料夾啟動伺服器（例如「python3 -m http.server」），再開啟它顯示的網址。
fault-no-wasm = 遊戲需要 WebAssembly，但這個瀏覽器不支援或已將它停用。請啟用它或更新瀏覽器，再重新載入。
fault-not-downloaded = 無法下載遊戲，請檢查網路連線後重新載入。
fault-panic = 遊戲發生錯誤而停止了。存檔還在，重新載入就能繼續。

fault-sandboxed = 包含此框架的頁面封鎖了遊戲的一部分。其 sandbox 需要 allow-same-origin。
title = 2048
description = 網頁版 2048：離線也能玩，支援無障礙操作，還有復原、重播、3D 盤面和教練

score = 分數
best = 最高分
kind-practice = 練習：不計紀錄
kind-imported = 匯入：不計紀錄
kind-autoplay = 自動遊玩：不計紀錄
kind-race = 競速
kind-challenge = 好友挑戰
daily = 每日
back-to-my-game = 回到我的遊戲

new-game = 新遊戲
undo = 復原
redo = 重做
hint = 提示
menu = 選單

move-up = 往上移
move-down = 往下移
move-left = 往左移
move-right = 往右移
tip-swipe = 滑動螢幕，合併相同數字，湊出 2048。
tip-keys = 按方向鍵，合併相同數字，湊出 2048。
first-tile = 第一次合出 { $tile }！

you-win = 你贏了！
game-over = 遊戲結束
new-record = 破紀錄了！
no-move-after-win = 已經無法移動了。
highest-tile = 最大方塊
moves = 步數
time = 時間
keep-going = 繼續挑戰
try-again = 再玩一次
review = 覆盤
share = 分享

dismiss = 關閉通知
retry = 重試
reload-to-update = 重新載入
take-back = 回到剛才那局
game-put-away = 上一局已收進「我的對局」。
daily-left = 這是你自己的遊戲，每日挑戰在選單裡。
side-game-left = 已回到你自己的遊戲。
played-elsewhere = 這一局在另一個分頁有了新進度。
replaced-elsewhere = 另一個分頁換了一局，上一局在「我的對局」裡。
storage-blocked = 儲存功能遭封鎖，無法存檔。關閉頁面後進度就會消失。
storage-full = 儲存空間已滿，無法存檔。可以先繼續玩，有空間時就會再存檔。
save-is-newer = 有存檔來自較新的版本，已維持原狀。請連上網路並重新載入來更新。
save-is-damaged = 存檔已損毀，已另外保留。
game-too-long = 這一局已達 1,000,000 步的上限。
link-refused = 無法開啟連結。
downloading = 下載中… { $percent }%
part-not-downloaded = 部分遊戲內容無法下載。
language-not-downloaded = 無法下載語言檔，先以繁體中文顯示。

board = 盤面。用方向鍵移動。
board-with-letters = 盤面。用方向鍵移動，按 B 報讀盤面，按 1 到 8 報讀一列。
tiles = 方塊
empty-cell = 空
up = 往上
down = 往下
left = 往左
right = 往右
moved = { $direction }。
merged = 合出 { $tiles }。
new-tile = 第 { $row } 列第 { $column } 欄出現 { $tile }。
undid =
    { $direction ->
        [up] 已復原往上那一步。
        [down] 已復原往下那一步。
        [left] 已復原往左那一步。
       *[right] 已復原往右那一步。
    }
nothing-moves =
    { $direction ->
        [up] 無法往上。
        [down] 無法往下。
        [left] 無法往左。
       *[right] 無法往右。
    }
nothing-to-undo = 沒有可復原的動作。
nothing-to-redo = 沒有可重做的動作。
undo-is-off = 復原已關閉。
win-waits = 你贏了。請選擇「繼續挑戰」或開始新遊戲。
no-move-left = 無法再移動，遊戲結束。
spoken-new-game = 新遊戲開始。
spoken-keep-going = 繼續挑戰，可以移動了。
spoken-win = 你贏了！成功合出 { $tile }。
spoken-end = 遊戲結束，分數 { $score }。
spoken-score = 分數 { $score }。
spoken-row = 第 { $row } 列：{ $cells }。
spoken-cell = 第 { $row } 列第 { $column } 欄：{ $tile }。
no-such-row = 盤面只有 { $rows } 列。

back = 返回
close = 關閉
this-game = 本局
other-boards = 其他棋盤
no-move-yet = 請先走一步。
menu-learn = 學習
menu-my-games = 我的對局
menu-settings = 設定
daily-begins = { $date }的每日挑戰：大家拿到的方塊都一樣。
how-to-play = 玩法介紹
replay = 重播
autoplay = 自動遊玩
past-games = 歷史對局
statistics = 統計資料
import-and-backup = 匯入與備份
language = 語言
translated-by-a-model = 譯文由語言模型產生。

setting-board = 盤面
setting-theme = 主題
setting-palette = 配色
setting-animation = 動畫
setting-buttons = 方向按鈕
setting-swipe = 滑動範圍
setting-letters = 字母快速鍵
setting-sound = 音效
setting-vibration = 震動
choice-flat = 平面
choice-blocks = 3D
choice-system = 系統預設
choice-light = 淺色
choice-dark = 深色
choice-warm = 暖色
choice-classic = 經典
choice-colour-blind = 色盲友善
choice-black = 純黑
choice-off = 關
choice-on = 開
choice-auto = 自動
choice-fast = 快速
choice-normal = 一般
choice-board = 盤面
choice-screen = 整個畫面

help-example = 兩個 2 滑到一起合併成 4，接著出現一個新的 2。
help-push-by-keys = 按方向鍵或滑動螢幕，就能推動所有方塊。
help-push-by-swipes = 滑動螢幕，就能推動所有方塊。
help-rules = 數字相同的兩個方塊會合併成一個，每走一步也會出現一個新方塊。合出 { $goal } 就贏了，之後還能繼續挑戰。所有方塊都動不了時，遊戲就結束。
help-saving = 每走一步都會自動存檔。
help-keys = 鍵盤操作
key-column-action = 功能
key-column-keys = 按鍵
key-move = 移動
keys-move = 方向鍵、WASD 或 HJKL
keys-undo = U、Backspace、Ctrl+Z 或 ⌘Z
keys-redo = Ctrl+Y、Ctrl+Shift+Z 或 ⇧⌘Z
key-restart = 新遊戲（這局結束後）
keys-restart = R
key-hint = 請教練給提示
keys-hint = C
key-read-board = 報讀盤面
keys-read-board = B
key-read-row = 報讀一列
keys-read-row = 1 到 8
key-step = 逐步觀看重播
keys-step = 左右方向鍵
key-close = 關閉對話框或重播
keys-close = Escape
key-help = 開啟這一頁
keys-help = ?
help-screen-reader = 使用螢幕報讀軟體
help-screen-reader-text = 將焦點移到盤面，就能用鍵盤操作遊戲。每一步都會報讀，也可以逐格閱讀名為「方塊」的表格。若要在瀏覽模式下遊玩，請到選單開啟「方向按鈕」。
help-credit = 改編自 Gabriele Cirulli 的 2048。你的所有遊戲資料都只會留在這台裝置上。

looking = 搜尋中…
no-games = 還沒有任何對局。你玩過的每一局都會留在這裡。
games = { $count } 局
move-count = { $count } 步
moves-in = { $count } 步，費時 { $time }
size = 尺寸
kind = 類型
sort-by = 排序方式
all-sizes = 所有尺寸
all-kinds = 所有類型
filter-own = 我的對局
filter-practice = 練習
filter-imported = 匯入
newest-first = 依日期
highest-first = 依分數
tag-current = 目前
tag-won = 獲勝
tag-daily = 每日挑戰
tag-practice = 練習
tag-imported = 匯入
tag-autoplayed = 自動遊玩
tag-assisted = 有輔助
resume = 繼續玩
watch = 看重播
delete = 刪除
show-more = 顯示更多
games-deleted =
    { $count ->
        [1] 已刪除對局。
       *[other] 已刪除 { $count } 局。
    }
restore-deleted = 還原刪除的對局
game-restored = 已還原對局。
not-done = 無法完成：{ $cause }。
game-not-opened = 無法開啟對局：{ $cause }。
games-missing = 無法顯示較早的對局：{ $cause }。

no-games-at-size = 還沒玩過這個尺寸的盤面。
games-played = 局數
win-rate = 勝率
best-score = 最高分
reset-best = 重設最高分
best-was-reset = 最高分已重設。
best-from-elsewhere = 最高分 { $score } 來自已刪除或在別處玩的對局。
scores-over-time = 分數趨勢
small-dots = 小圓點代表有輔助
chart-of-scores = { $first }到{ $last }共 { $count } 局的分數，最高 { $top }
unassisted-records = 無輔助紀錄
assisted-records = 有輔助紀錄
record-score = 最高分：{ $score }
column-tile = 方塊
column-fastest = 最短時間
column-fewest = 最少步數
statistics-rules = 競速、好友挑戰、練習、匯入和自動遊玩的對局不列入統計。勝率只計算已有輸贏的對局。每局第一次使用復原或提示之前的成績，仍然算是無輔助。

share-picture = 分享圖片
save-picture = 儲存圖片
send-result = 傳送成績
links-and-files = 連結與檔案
shared-game = 2048（{ $size }）
shared-daily = 2048 每日挑戰 { $date }
shared-score = 分數 { $score }
shared-tile = 最大方塊 { $tile }
shared-autoplayed = 有教練代打
shared-assisted = 用過復原或提示
link-to-position = 目前盤面的連結
position-for-page = 將此局面嵌入網頁
click-to-play = 點一下開始
not-saved-here = 不儲存
open-full-game = 開啟完整遊戲
link-to-move = 這一步的連結
link-to-replay = 完整重播的連結
too-long-for-link = 這一局太長，無法做成連結，請存成檔案。
copied = 已複製。
not-copied = 瀏覽器不允許自動複製，請從文字欄位自行複製。
what-was-copied = 複製的內容
game-file = 對局檔（.txt）
verse-file = 2048verse 重播檔（.vrs）
file-saved = 已儲存為 { $name }。
file-sent = 請在下載項目中尋找 { $name }。
file-not-saved = 瀏覽器無法儲存檔案。

import = 匯入
import-what = 可以匯入盤面（數字或代碼）、連結、備份，或是來自本遊戲、原版 2048、2048verse、2048-next、andstatus、GNOME 的對局，也可以直接拖曳或貼到盤面上。一次匯入多個檔案時，會收進「歷史對局」。
choose-files = 選擇檔案
text-to-import = 要匯入的文字
paste-here = 或在這裡貼上文字
import-text = 匯入文字
paste-first = 請先在欄位裡貼上內容。
backup = 備份
backup-why = 備份包含全部資料，匯入時會加進現有的資料。瀏覽器可能會清除網站資料（Safari 一週沒造訪就會清除）。
browser-may-erase = 太久沒造訪，瀏覽器可能會清除你的對局。
home-screen-is-empty = 主畫面上的 App 在匯入備份前是空的。
save-backup = 儲存備份
gathering = 正在彙整對局…
backup-lacks-games = 備份少了較早的對局：{ $cause }。
reading = 讀取中… { $percent }
reading-file = 正在讀取第 { $number } 個檔案，共 { $total } 個…
restoring = 還原中… { $percent }
refused =
    { $source ->
        [file] 無法開啟檔案：{ $cause }。
        [link] 無法開啟連結：{ $cause }。
       *[text] 無法匯入文字：{ $cause }。
    }
no-such-language = 無法開啟連結：遊戲沒有「{ $tag }」這個語言。
save-damaged-by = 存檔已損毀（{ $cause }），已另外保留。
opened-game-file = 已開啟對局檔。
opened-seed = 已用種子碼開局。
opened-board-code = 已從代碼載入盤面。
opened-tile-values = 已從方塊數值載入盤面。
opened-replay-link = 已開啟重播連結。
opened-verse = 已開啟 2048verse 的重播。
opened-next = 已開啟 2048-next 的重播。
opened-andstatus = 已開啟 andstatus 的對局。
opened-gnome = 已開啟 GNOME 2048 的存檔。
opened-original = 已開啟原版 2048 的存檔。
read-as-values = 當作方塊數值讀取
read-as-code = 當作盤面代碼讀取
imported-moves = 已匯入 { $count } 步。
imported-best = 最高分 { $score } 也一起匯入了。
imported-only-best = 原版 2048 沒有進行中的對局，只匯入了最高分 { $score }。
restored = 已還原 { $count } 局。
restored-some = 已還原 { $count } 局，另外 { $known } 局原本就有了。
damaged-game = 已略過備份的第 { $number } 局：{ $cause }。
more-damaged-games = 另外還略過了 { $count } 局。
backup-incomplete = 備份有部分內容遺失或損毀。
game-held-back = 目前的對局保持不變，備份裡的那局在「我的對局」中。
settings-kept = 保留了本機的設定。
analyses-restored = 已還原 { $count } 份分析。
restore-stopped = 還原中斷：{ $cause }。
games-added = 已新增 { $count } 局。
games-known = 有 { $count } 局原本就有了。
file-refused = 已略過「{ $name }」：{ $cause }。
more-files-refused = 另外還略過了 { $count } 個檔案。

play = 播放
pause = 暫停
step-back = 上一步
step-forward = 下一步
speed = 速度
as-played = 原速
moves-a-second = { $count }步/秒
share-replay = 分享這段重播
close-replay = 關閉重播
position-in-game = 重播進度
replay-place = 第 { $shown } 步，共 { $total } 步
play-from-here = 從這裡接著玩
replay-opened = 重播共 { $count } 步。用左右方向鍵逐步觀看，按 Escape 關閉。
replay-closed = 已關閉重播，回到你的遊戲。
replay-start = 已經回到開局了。
replay-end = 已經是最後一步了。
before-move =
    { $direction ->
        [up] 回到往上之前。
        [down] 回到往下之前。
        [left] 回到往左之前。
       *[right] 回到往右之前。
    }

coach-playing = 教練示範中
counts-as-hint = 對未結束對局的建議算作提示。
stop = 停止
speed-slow = 慢速
speed-steady = 中速
speed-fast = 快速
speed-flat-out = 全速
autoplay-started = 教練正在用這一局的副本示範，按任意鍵即可停止。
autoplay-stopped = 已停止自動遊玩。
coach-not-downloaded = 教練無法使用：下載失敗。
coach-data-damaged = 教練無法使用：資料已損毀。
coach-stopped = 教練無法使用：程式意外停止。
blocks-not-downloaded = 無法下載 3D 盤面，先改用平面顯示。
blocks-need-webgl = 3D 盤面需要 WebGL2，先改用平面顯示。
blocks-lost = 瀏覽器中斷了 3D 繪圖，先改用平面顯示。

move-best = 最佳
move-as-good = 一樣好
move-weaker = 稍差
move-bad = 不好
move-very-bad = 很糟
move-blocked = 動不了
move-risk = 風險 { $odds }
odds-under = 低於 { $percent }
odds-over = 高於 { $percent }
hint-is =
    { $direction ->
        [up] 提示：往上。
        [down] 提示：往下。
        [left] 提示：往左。
       *[right] 提示：往右。
    }
hint-other-move = { $direction }：{ $grade }。
hint-risk = 這樣走，{ $turns } 步內輸掉的機率：{ $odds }。

reviewing = 覆盤中
cancel = 取消
try-from-here = 從這一步重來
inaccuracies = { $count } 次小失誤
mistakes = { $count } 次失誤
blunders = { $count } 次重大失誤
move-up-was = 往上
move-down-was = 往下
move-left-was = 往左
move-right-was = 往右
graded-move =
    { $fault ->
        [blunder] 第 { $number } 步：{ $direction }是重大失誤。
        [mistake] 第 { $number } 步：{ $direction }是失誤。
       *[inaccuracy] 第 { $number } 步：{ $direction }是小失誤。
    }
review-done = 覆盤結果：{ $figures }。
review-unplayed = 還沒走任何一步，無法覆盤。
review-faultless = 教練覺得無可挑剔。

cause-too-large = 大小超過 100 MB
cause-too-much-text = 內容超過 512 KB，且前 64 KB 中沒有對局或備份的開頭
cause-word-or-moves = 結尾的「{ $found }」可能是單字，也可能是走法。請刪除它，或刪除它前面的空白
cause-empty = 內容是空的
cause-unrecognised = 內容不是重播、存檔、盤面、連結或備份
cause-unreadable-file = 瀏覽器讀取失敗
cause-only-position = 只有盤面，沒有移動紀錄，請單獨開啟
cause-rich-text = 這是 RTF 格式，請另存為純文字
cause-image = 這是圖片
cause-archive = 這是壓縮檔，請先解壓縮
cause-document = 這是 PDF 或辦公軟體的文件
cause-recording = 這是影片或音訊
cause-web-page = 這是網頁
cause-link-without-game = 連結裡沒有盤面、種子碼或重播
cause-several-games = 裡面不只一局
cause-best-score-only = 裡面只有最高分，沒有對局
cause-newer = 內容來自較新的版本（格式 { $version }）
cause-other-rules = 這一局用的是其他規則（「{ $name }」）
cause-cut-short = 內容不完整
cause-altered = 內容在複製後被修改過
cause-inconsistent = 移動紀錄與盤面、分數不符
cause-missing-part = 移動紀錄少了一部分
cause-damaged-header = 標頭已損毀
cause-damaged-start = 開局的方塊遺失或損毀
cause-damaged-move = 第 { $number } 步無法讀取
cause-damaged-field = 其中的「{ $name }」無法讀取
cause-damaged-cell = 第 { $row } 列第 { $column } 欄的方塊無法讀取
cause-damaged-character = 第 { $number } 個字元有損毀
cause-damaged-text = 第 { $line } 行第 { $column } 個字元有損毀
cause-no-tiles = 盤面上沒有方塊
cause-too-long = 這一局超過 1,000,000 步
cause-slides-nothing = 第 { $number } 步沒有移動任何方塊
cause-spawn-off-board = 第 { $number } 步的新方塊出現在盤面外
cause-spawn-on-tile = 第 { $number } 步的新方塊疊在別的方塊上
cause-not-a-tile = 「{ $found }」不是有效的方塊
cause-uneven-row = 第 { $row } 列的長度和第一列不同
cause-cell-count = 盤面有 { $cells } 格，不符合任何一種尺寸
cause-not-square = 盤面代碼有 { $cells } 格，排不成正方形，也沒有指定尺寸
cause-wrong-length = 盤面代碼有 { $cells } 格，但 { $size } 應該是 { $area } 格
cause-size = 「{ $found }」不是有效的尺寸，請寫成「列數x欄數」，範圍從 2x2 到 8x8
cause-seed = 種子碼「{ $found }」不是 0 到 { $most } 的整數
cause-view = 顯示方式只能是 3d 或 flat，不能是「{ $found }」
cause-unknown-parameter = 「{ $name }」不是 seed、board、size、replay、race、beat、analyse、view 或 lang
cause-repeated-parameter = 「{ $name }」指定了兩次
cause-replay-not-alone = 重播已包含種子碼、盤面和尺寸，不能另外指定
cause-no-database = 瀏覽器不允許存取資料庫
cause-database-full = 瀏覽器的資料庫已滿或拒絕變更
cause-unreadable-games = 有 { $count } 局已損毀或來自較新的版本
cause-no-longer-stored = 存檔裡已經沒有這一局
