### Model-written.

setting-clock = Секундомір
splits = Відсічки
split-ahead = на { $time } швидше за рекорд
split-behind = на { $time } повільніше за рекорд

race = Гонка
race-to = Гонка до { $tile }
race-best = Рекорд { $time }
race-no-best = Без рекорду
race-unranked = Поза заліком
race-rules = Відлік починається з першого ходу й спиняється на плитці. «Нова гра» або R починає знову. Гонка не дає рекорду після скасування чи поради, якщо її покинути, сховати сторінку або обрати сід. Ваша гра лишається як є.
race-begins = Гонка до { $tile }. Відлік — з першого ходу.
race-seeded = Гонка поза заліком: сід був відомий.
race-interrupted = Гонка поза заліком: її перервано.
race-helped = Гонка поза заліком: було скасування чи порада.
race-finished = { $tile } за { $time }
race-first-record = Ваш перший рекорд для цієї плитки.
race-new-record = Новий рекорд! Попередній — { $time }.
race-record-stands = Ваш рекорд — { $time }.
race-first-finish = Зараховується лише перший фініш.
race-again = Ще раз
race-hides-seed = Посилання й файли містять сід, тож будуть доступні після гонки.
shared-race = 2048, гонка на { $size }: { $tile } за { $time }
shared-streak = серія { $count }
tag-race = гонка до { $tile }
filter-races = Гонки

calendar = Календар
daily-of-today = Гра дня
daily-of-earlier = Минулий день
daily-is-late = Гра дня, { $date }. До серії не зараховується.
daily-of = Гра дня, { $date }
daily-streak = Серія: { $count }.
daily-at-midnight = Наступна — опівночі.
daily-is-ready = Нова гра дня готова.
play-today = Сьогоднішня
daily-again = Зараховується лише перша спроба. Ця — проти її рахунку.
streak = Серія
longest-streak = Найдовша
days-played = Зіграно
previous-month = Попередній місяць
next-month = Наступний місяць
day-unplayed = не зіграно
day-played-late = зіграно пізніше
calendar-rules = Кожен день показує найбільшу плитку першої спроби. Оберіть день, щоб зіграти. До серії йде гра, почата того ж дня; зіграні пізніше обведено.

score-to-beat = Треба побити
score-beaten = Побито
challenge-begins = Поб’єте { $score }? У вас ті самі плитки.
challenge-passed = Ви перевершили { $score }!
challenge-won = Ви побили!
challenge-ahead = Більше на { $points }
challenge-behind = Менше на { $points }
challenge-tied = Нічия
send-back = Відповісти
challenge-a-friend = Кинути виклик
tag-challenge = виклик
filter-challenges = Виклики

cause-race-tile = «{ $found }» — не ціль гонки: на { $size } «race» — степінь двійки від 8 до { $most }
cause-race-not-alone = «race» не поєднується з «board», «replay» чи «beat»
cause-beat = рахунок, який треба побити, «{ $found }», — не ціле число
cause-beat-without-seed = «beat» потребує «seed» і не поєднується з «board»
