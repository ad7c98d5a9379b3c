### Model-written. Glossary: clock = 计时器; splits = 分段用时; race = 竞速;
### streak = 连续天数; challenge = 好友挑战.

setting-clock = 计时器
splits = 分段用时
split-ahead = 比最佳成绩快 { $time }
split-behind = 比最佳成绩慢 { $time }

race = 竞速
race-to = 竞速到 { $tile }
race-best = 最佳 { $time }
race-no-best = 暂无纪录
race-unranked = 不计纪录
race-rules = 计时从第一步开始，合出目标方块时停止。点“新游戏”或按 R 重新开始。使用撤销或提示、中途离开或隐藏页面、自行指定种子，都不计纪录。你自己的对局保持原样。
race-begins = 竞速到 { $tile }。走出第一步即开始计时。
race-seeded = 本次竞速不计纪录：种子事先已知。
race-interrupted = 本次竞速不计纪录：中途被打断。
race-helped = 本次竞速不计纪录：使用了撤销或提示。
race-finished = { $time } 合出 { $tile }
race-first-record = 这是你在该方块上的第一个纪录。
race-new-record = 新纪录！原纪录是 { $time }。
race-record-stands = 你的纪录是 { $time }。
race-first-finish = 只有第一次完成的成绩有效。
race-again = 再来一局
race-hides-seed = 链接和文件包含种子，竞速结束后才能使用。
shared-race = 2048 竞速（{ $size }）：{ $time } 合出 { $tile }
shared-streak = 连续 { $count } 天
tag-race = 竞速到 { $tile }
filter-races = 竞速

calendar = 日历
daily-of-today = 每日挑战
daily-of-earlier = 往日挑战
daily-is-late = { $date }的每日挑战，不计入连续天数。
daily-of = { $date }的每日挑战。
daily-streak = 连续 { $count } 天。
daily-at-midnight = 下一局在午夜开始。
daily-is-ready = 新的每日挑战已开放。
play-today = 玩今天的
daily-again = 只有第一次尝试有效。这一局以它的分数为目标。
streak = 连续天数
longest-streak = 最长连续
days-played = 已玩天数
previous-month = 上个月
next-month = 下个月
day-unplayed = 未玩
day-played-late = 事后补玩
calendar-rules = 每一天显示你第一次尝试的最大方块。选择日期即可开玩。当天开始的对局才计入连续天数，补玩的日期带虚线框。

score-to-beat = 目标分数
score-beaten = 已超过
challenge-begins = 你能超过 { $score } 分吗？出块顺序完全一样。
challenge-passed = 你已超过 { $score } 分！
challenge-won = 挑战成功！
challenge-ahead = 领先 { $points } 分
challenge-behind = 落后 { $points } 分
challenge-tied = 平局
send-back = 回敬挑战
challenge-a-friend = 挑战好友
tag-challenge = 好友挑战
filter-challenges = 好友挑战

cause-race-tile = “{ $found }”不能作为竞速目标：在 { $size } 上，“race”须是 8 到 { $most } 之间的 2 的幂
cause-race-not-alone = “race”不能与“board”“replay”或“beat”同时使用
cause-beat = 目标分数“{ $found }”不是非负整数
cause-beat-without-seed = “beat”需要“seed”，且不能与“board”同时使用
