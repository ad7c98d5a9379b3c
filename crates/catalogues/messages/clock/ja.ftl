### Model-written. Glossary: clock = タイマー; splits = 通過タイム; race = タイムアタック;
### streak = 連続日数; challenge = 挑戦状.

setting-clock = タイマー
splits = 通過タイム
split-ahead = ベストより{ $time }速い
split-behind = ベストより{ $time }遅い

race = タイムアタック
race-to = 目標 { $tile }
race-best = ベスト { $time }
race-no-best = まだ記録なし
race-unranked = 記録対象外
race-rules = タイマーは最初の1手で動き出し、目標のタイルができると止まります。「最初から」かRキーでやり直せます。「1手戻す」やヒントを使ったとき、途中で離れたりページを隠したりしたとき、シードを指定したときは記録になりません。自分のゲームはそのまま残ります。
race-begins = { $tile }までのタイムアタック。最初の1手で計測が始まります。
race-seeded = シードが事前にわかっていたため、記録になりません。
race-interrupted = 途中で中断したため、記録になりません。
race-helped = 「1手戻す」かヒントを使ったため、記録になりません。
race-finished = { $tile }まで{ $time }
race-first-record = このタイルで初めての記録です。
race-new-record = 新記録！これまでは{ $time }でした。
race-record-stands = ベストは{ $time }です。
race-first-finish = 記録になるのは最初のゴールだけです。
race-again = もう一度
race-hides-seed = リンクとファイルにはシードが含まれるため、タイムアタックの終了後に使えます。
shared-race = 2048 タイムアタック（{ $size }）：{ $tile }まで{ $time }
shared-streak = 連続{ $count }日
tag-race = { $tile }タイムアタック
filter-races = タイムアタック

calendar = カレンダー
daily-of-today = 日替り
daily-of-earlier = 過去の日替り
daily-is-late = { $date }の日替りゲーム。連続日数には数えません。
daily-of = { $date }の日替りゲーム。
daily-streak = 連続{ $count }日。
daily-at-midnight = 次は午前0時です。
daily-is-ready = 新しい日替りゲームが届きました。
play-today = 今日の分へ
daily-again = 記録になるのは初回だけです。今回はそのスコアに挑みます。
streak = 連続日数
longest-streak = 最長
days-played = プレイ日数
previous-month = 前の月
next-month = 次の月
day-unplayed = 未プレイ
day-played-late = 後日プレイ
calendar-rules = 各日には初回プレイの最大タイルが表示されます。日付を選ぶとプレイできます。連続日数に数えるのは当日中に始めたゲームだけで、後日プレイした日は破線で囲まれます。

score-to-beat = 目標スコア
score-beaten = 突破
challenge-begins = { $score }を超えられますか？タイルの出方は同じです。
challenge-passed = { $score }を超えました！
challenge-won = 目標突破！
challenge-ahead = { $points }点リード
challenge-behind = { $points }点届かず
challenge-tied = 同点
send-back = 送り返す
challenge-a-friend = 挑戦状を送る
tag-challenge = 挑戦状
filter-challenges = 挑戦状

cause-race-tile = 「{ $found }」は目標にできません。{ $size }の「race」は8から{ $most }までの2の累乗です
cause-race-not-alone = 「race」は「board」「replay」「beat」と一緒には指定できません
cause-beat = 目標スコア「{ $found }」は0以上の整数ではありません
cause-beat-without-seed = 「beat」には「seed」が必要で、「board」と一緒には指定できません
