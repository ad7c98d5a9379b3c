### Model-written. Glossary: clock = Секундомер; splits = Отсечки; race = Гонка;
### streak = Серия; challenge = вызов.

setting-clock = Секундомер
splits = Отсечки
split-ahead = на { $time } быстрее вашего лучшего времени
split-behind = на { $time } медленнее вашего лучшего времени

race = Гонка
race-to = Гонка до { $tile }
race-best = Рекорд { $time }
race-no-best = Рекорда нет
race-unranked = Вне зачёта
race-rules = Отсчёт начинается с первого хода и останавливается на нужной плитке. «Новая игра» или R начинает гонку заново. Гонка идёт вне зачёта после отмены хода или подсказки, если выйти из неё или скрыть страницу, а также если её сид был задан. Ваша собственная игра остаётся как есть.
race-begins = Гонка до { $tile }. Отсчёт начнётся с первого хода.
race-seeded = Эта гонка вне зачёта: её сид был известен заранее.
race-interrupted = Эта гонка вне зачёта: она была прервана.
race-helped = Эта гонка вне зачёта: была отмена хода или подсказка.
race-finished = { $tile } за { $time }
race-first-record = Ваш первый рекорд для этой плитки.
race-new-record = Новый рекорд! Прежний — { $time }.
race-record-stands = Ваш рекорд — { $time }.
race-first-finish = В зачёт идёт только первый финиш.
race-again = Ещё раз
race-hides-seed = Ссылки и файлы содержат сид, поэтому они появятся после гонки.
shared-race = Гонка в 2048 на поле { $size }: { $tile } за { $time }
shared-streak = серия { $count }
tag-race = гонка до { $tile }
filter-races = Гонки

calendar = Календарь
daily-of-today = Игра дня
daily-of-earlier = Прошлый день
daily-is-late = Игра дня, { $date }: в серию она не идёт.
daily-of = Игра дня: { $date }
daily-streak = Серия: { $count }.
daily-at-midnight = Следующая — в полночь.
daily-is-ready = Появилась новая игра дня.
play-today = Сыграть новую
daily-again = В зачёт идёт только первая попытка. Сейчас вы играете против её счёта.
streak = Серия
longest-streak = Лучшая
days-played = Сыграно
previous-month = Предыдущий месяц
next-month = Следующий месяц
day-unplayed = не сыграна
day-played-late = сыграна позже
calendar-rules = Для каждого дня показана наибольшая плитка первой попытки. Выберите день, чтобы сыграть. День идёт в серию, если начать его игру в тот же день; сыгранные позже обведены пунктиром.

score-to-beat = Нужно побить
score-beaten = Побит
challenge-begins = Сможете набрать больше { $score }? Плитки будут те же.
challenge-passed = Вы набрали больше { $score }!
challenge-won = Счёт побит!
challenge-ahead = Больше на { $points }
challenge-behind = Меньше на { $points }
challenge-tied = Ничья
send-back = Ответить
challenge-a-friend = Бросить вызов
tag-challenge = вызов
filter-challenges = Вызовы

cause-race-tile = до плитки «{ $found }» гонки не бывает: на поле { $size } «race» — это степень двойки от 8 до { $most }
cause-race-not-alone = «race» не сочетается с «board», «replay» и «beat»
cause-beat = счёт, который нужно побить, должен быть целым числом, а не «{ $found }»
cause-beat-without-seed = «beat» требует «seed» и не сочетается с «board»
