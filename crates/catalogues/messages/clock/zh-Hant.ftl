### Model-written. Glossary: clock = 計時器; splits = 分段時間; race = 競速;
### streak = 連續天數; challenge = 好友挑戰.

setting-clock = 計時器
splits = 分段時間
split-ahead = 比最佳成績快 { $time }
split-behind = 比最佳成績慢 { $time }

race = 競速
race-to = 競速到 { $tile }
race-best = 最佳 { $time }
race-no-best = 尚無紀錄
race-unranked = 不計紀錄
race-rules = 計時從第一步開始，合出目標方塊時停止。按「新遊戲」或 R 鍵重新開始。使用復原或提示、中途離開或隱藏頁面、自行指定種子碼，都不計紀錄。你自己的遊戲維持原樣。
race-begins = 競速到 { $tile }。走出第一步就開始計時。
race-seeded = 這次競速不計紀錄：種子碼事先已知。
race-interrupted = 這次競速不計紀錄：中途被打斷。
race-helped = 這次競速不計紀錄：使用了復原或提示。
race-finished = { $time } 合出 { $tile }
race-first-record = 這是你在這個方塊的第一筆紀錄。
race-new-record = 破紀錄了！原紀錄是 { $time }。
race-record-stands = 你的紀錄是 { $time }。
race-first-finish = 只有第一次完成的成績才算數。
race-again = 再玩一次
race-hides-seed = 連結和檔案包含種子碼，競速結束後才能使用。
shared-race = 2048 競速（{ $size }）：{ $time } 合出 { $tile }
shared-streak = 連續 { $count } 天
tag-race = 競速到 { $tile }
filter-races = 競速

calendar = 月曆
daily-of-today = 每日挑戰
daily-of-earlier = 往日挑戰
daily-is-late = { $date }的每日挑戰，不列入連續天數。
daily-of = { $date }的每日挑戰。
daily-streak = 連續 { $count } 天。
daily-at-midnight = 下一局在午夜開始。
daily-is-ready = 新的每日挑戰開放了。
play-today = 玩今天的
daily-again = 只有第一次嘗試才算數。這一局以它的分數為目標。
streak = 連續天數
longest-streak = 最長連續
days-played = 已玩天數
previous-month = 上個月
next-month = 下個月
day-unplayed = 還沒玩
day-played-late = 事後補玩
calendar-rules = 每一天會顯示你第一次嘗試的最大方塊。選擇日期就能開始玩。當天開始的對局才列入連續天數，補玩的日期會有虛線框。

score-to-beat = 目標分數
score-beaten = 已超越
challenge-begins = 你能超越 { $score } 分嗎？拿到的方塊完全一樣。
challenge-passed = 你已超越 { $score } 分！
challenge-won = 挑戰成功！
challenge-ahead = 領先 { $points } 分
challenge-behind = 落後 { $points } 分
challenge-tied = 平手
send-back = 回敬挑戰
challenge-a-friend = 挑戰好友
tag-challenge = 好友挑戰
filter-challenges = 好友挑戰

cause-race-tile = 「{ $found }」不能當作競速目標：在 { $size } 上，「race」必須是 8 到 { $most } 之間的 2 的次方
cause-race-not-alone = 「race」不能和「board」、「replay」或「beat」一起使用
cause-beat = 目標分數「{ $found }」不是非負整數
cause-beat-without-seed = 「beat」需要「seed」，而且不能和「board」一起使用
