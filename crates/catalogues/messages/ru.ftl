### Russian. Model-written: no native speaker has checked it.
### Glossary: tile = плитка; board = поле; merge = сливаться; move = ход; score = счёт;
### best score = рекорд; undo = отмена, отменить; hint = подсказка; coach = тренер; review = разбор;
### replay = запись; daily = игра дня; seed = сид; practice = практика; autoplay = автоигра;
### backup = резервная копия; assisted = с отменами или подсказками.

language-direction = ltr
language-name = Русский
fault-title = Игра не работает
fault-reload = Обновить
fault-from-file = Из файла игра не запустится. Запустите в её папке сервер, например «python3 -m http.server», и откройте выданный им адрес.
fault-no-wasm = Игре нужен WebAssembly, а в браузере он выключен или его нет. Включите его или обновите браузер, затем обновите страницу.
fault-not-downloaded = Игра не загрузилась. Проверьте связь и обновите страницу.
fault-panic = Произошёл сбой. Сохранение цело: обновите страницу и играйте дальше.

fault-sandboxed = Страница с этим фреймом блокирует часть игры. Её песочнице нужен allow-same-origin.
title = 2048
description = 2048 в браузере: офлайн, доступно для всех, с отменой ходов, записями, 3D-полем и тренером

score = Счёт
best = Рекорд
kind-practice = Практика: вне зачёта
kind-imported = Импорт: вне зачёта
kind-autoplay = Автоигра: вне зачёта
kind-race = Гонка
kind-challenge = Вызов
daily = Игра дня
back-to-my-game = К моей игре

new-game = Новая игра
undo = Отмена
redo = Вернуть
hint = Подсказка
menu = Меню

move-up = Ход вверх
move-down = Ход вниз
move-left = Ход влево
move-right = Ход вправо
tip-swipe = Двигайте плитки свайпом и сливайте одинаковые до 2048.
tip-keys = Двигайте плитки стрелками и сливайте одинаковые до 2048.
first-tile = Первая плитка { $tile }!

you-win = Победа!
game-over = Игра окончена
new-record = Новый рекорд!
no-move-after-win = Ходов больше нет.
highest-tile = Макс. плитка
moves = Ходы
time = Время
keep-going = Играть дальше
try-again = Ещё раз
review = Разбор
share = Поделиться

dismiss = Скрыть
retry = Повторить
reload-to-update = Обновить
take-back = К прежней игре
game-put-away = Прежняя игра — в разделе «Мои игры».
daily-left = Это ваша игра. Игра дня — в меню.
side-game-left = Вы снова в своей игре.
played-elsewhere = Игру продолжили в другой вкладке.
replaced-elsewhere = Игру сменили в другой вкладке. Прежняя — в разделе «Мои игры».
storage-blocked = Хранилище недоступно: игра не сохранится и пропадёт, когда вы закроете страницу.
storage-full = Нет места для сохранения. Играйте дальше: игра сохранится, когда место освободится.
save-is-newer = Сохранение сделано в более новой версии и осталось нетронутым. Подключитесь к сети и обновите страницу.
save-is-damaged = Сохранение повреждено и теперь хранится отдельно.
game-too-long = Достигнут предел: 1 000 000 ходов за игру.
link-refused = Не удалось открыть ссылку.
downloading = Загрузка… { $percent }%
part-not-downloaded = Часть игры не загрузилась.
language-not-downloaded = Язык не загрузился, поэтому игра на русском.

board = Поле. Ходите стрелками.
board-with-letters = Поле. Стрелки — ход, B — прочитать поле, от 1 до 8 — строку.
tiles = Плитки
empty-cell = пусто
up = Вверх
down = Вниз
left = Влево
right = Вправо
moved = { $direction }.
merged = Собрано: { $tiles }.
new-tile = Новая плитка { $tile }: строка { $row }, столбец { $column }.
undid =
    { $direction ->
        [up] Отменён ход вверх.
        [down] Отменён ход вниз.
        [left] Отменён ход влево.
       *[right] Отменён ход вправо.
    }
nothing-moves =
    { $direction ->
        [up] Вверх хода нет.
        [down] Вниз хода нет.
        [left] Влево хода нет.
       *[right] Вправо хода нет.
    }
nothing-to-undo = Нечего отменять.
nothing-to-redo = Нечего возвращать.
undo-is-off = Отмена ходов выключена.
win-waits = Победа. Выберите «Играть дальше» или новую игру.
no-move-left = Игра окончена. Ходов больше нет.
spoken-new-game = Новая игра.
spoken-keep-going = Играем дальше. Можно ходить.
spoken-win = Победа! Вы собрали { $tile }.
spoken-end = Игра окончена. Счёт: { $score }.
spoken-score = Счёт: { $score }.
spoken-row = Строка { $row }: { $cells }.
spoken-cell = Строка { $row }, столбец { $column }: { $tile }.
no-such-row = Строк всего { $rows }.

back = Назад
close = Закрыть
this-game = Эта игра
other-boards = Другие поля
no-move-yet = Сначала сделайте ход.
menu-learn = Обучение
menu-my-games = Мои игры
menu-settings = Настройки
daily-begins = Игра дня, { $date }: плитки у всех одинаковые.
how-to-play = Как играть
replay = Запись игры
autoplay = Автоигра
past-games = История игр
statistics = Статистика
import-and-backup = Импорт и резервная копия
language = Язык
translated-by-a-model = Переводы выполнены языковой моделью.

setting-board = Поле
setting-theme = Тема
setting-palette = Цвета
setting-animation = Анимация
setting-buttons = Кнопки-стрелки
setting-swipe = Зона свайпа
setting-letters = Клавиши с буквами
setting-sound = Звук
setting-vibration = Вибрация
choice-flat = Плоское
choice-blocks = 3D
choice-system = Системная
choice-light = Светлая
choice-dark = Тёмная
choice-warm = Тёплые
choice-classic = Классика
choice-colour-blind = Дальтонизм
choice-black = Чёрный
choice-off = Выкл.
choice-on = Вкл.
choice-auto = Авто
choice-fast = Быстрая
choice-normal = Обычная
choice-board = Поле
choice-screen = Весь экран

help-example = Две плитки 2 съезжаются и сливаются в 4, затем появляется новая 2.
help-push-by-keys = Сдвигайте все плитки разом стрелками или свайпом.
help-push-by-swipes = Сдвигайте все плитки разом свайпом.
help-rules = Две плитки с одинаковым числом сливаются в одну, а на поле появляется новая. Соберите { $goal }, чтобы победить, и играйте дальше. Игра заканчивается, когда ходов не остаётся.
help-saving = Игра сохраняется после каждого хода.
help-keys = Клавиши
key-column-action = Действие
key-column-keys = Что нажать
key-move = Ход
keys-move = Стрелки, WASD или HJKL
keys-undo = U, Backspace, Ctrl+Z или ⌘Z
keys-redo = Ctrl+Y, Ctrl+Shift+Z или ⇧⌘Z
key-restart = Новая игра, если эта окончена
keys-restart = R
key-hint = Спросить тренера
keys-hint = C
key-read-board = Озвучить поле
keys-read-board = B
key-read-row = Озвучить строку
keys-read-row = От 1 до 8
key-step = Листать запись по ходам
keys-step = Стрелки влево и вправо
key-close = Закрыть окно или запись
keys-close = Escape
key-help = Эта страница
keys-help = ?
help-screen-reader = С программой чтения с экрана
help-screen-reader-text = Переведите фокус на поле, и клавиши будут управлять игрой. Каждый ход озвучивается, а таблицу «Плитки» можно читать по ячейкам. Чтобы играть в режиме обзора, включите в меню кнопки-стрелки.
help-credit = По мотивам 2048 Габриэле Чирулли. Всё, что вы здесь делаете, остаётся на этом устройстве.

looking = Ищем…
no-games = Игр пока нет. Здесь будут храниться все ваши игры.
games =
    { $count ->
        [one] { $count } игра
        [few] { $count } игры
       *[many] { $count } игр
    }
move-count =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
moves-in =
    { $count ->
        [one] { $count } ход за { $time }
        [few] { $count } хода за { $time }
       *[many] { $count } ходов за { $time }
    }
size = Размер
kind = Тип
sort-by = Сортировка
all-sizes = Все размеры
all-kinds = Все типы
filter-own = Мои
filter-practice = Практика
filter-imported = Импорт
newest-first = По дате
highest-first = По счёту
tag-current = текущая
tag-won = победа
tag-daily = игра дня
tag-practice = практика
tag-imported = импорт
tag-autoplayed = автоигра
tag-assisted = отмены/подсказки
resume = Продолжить
watch = Смотреть
delete = Удалить
show-more = Показать ещё
games-deleted =
    { $count ->
        [1] Игра удалена.
        [one] Удалена { $count } игра.
        [few] Удалены { $count } игры.
       *[many] Удалено { $count } игр.
    }
restore-deleted = Восстановить удалённую игру
game-restored = Игра восстановлена.
not-done = Не получилось: { $cause }.
game-not-opened = Не удалось открыть игру: { $cause }.
games-missing = Старые игры недоступны: { $cause }.

no-games-at-size = На таком поле вы ещё не играли.
games-played = Игры
win-rate = Победы
best-score = Рекорд
reset-best = Сбросить рекорд
best-was-reset = Рекорд сброшен.
best-from-elsewhere = Ваш рекорд, { $score }, — из игры, которая удалена или сыграна не здесь.
scores-over-time = Счёт от игры к игре
small-dots = Мелкие точки — с отменами или подсказками
chart-of-scores =
    { $count ->
        [one] График счёта за { $count } игру с { $first } по { $last }, максимум — { $top }
        [few] График счёта за { $count } игры с { $first } по { $last }, максимум — { $top }
       *[many] График счёта за { $count } игр с { $first } по { $last }, максимум — { $top }
    }
unassisted-records = Рекорды без отмен и подсказок
assisted-records = Рекорды с отменами или подсказками
record-score = Рекорд: { $score }
column-tile = Плитка
column-fastest = Лучшее время
column-fewest = Минимум ходов
statistics-rules = Гонки, вызовы, практика, импортированные игры и автоигра не учитываются. Доля побед считается по выигранным и проигранным играм. Всё, чего вы добились в игре до первой отмены хода или подсказки, идёт в рекорды без отмен и подсказок.

share-picture = Отправить картинку
save-picture = Сохранить картинку
send-result = Отправить результат
links-and-files = Ссылки и файлы
shared-game = 2048 на поле { $size }
shared-daily = 2048, игра дня { $date }
shared-score = Счёт { $score }
shared-tile = макс. плитка { $tile }
shared-autoplayed = с ходами тренера
shared-assisted = с отменой ходов или подсказками
link-to-position = Ссылка на эту позицию
position-for-page = Эта позиция для веб-страницы
click-to-play = Нажмите, чтобы играть
not-saved-here = Не сохраняется
open-full-game = Открыть всю игру
link-to-move = Ссылка на этот ход
link-to-replay = Ссылка на всю запись
too-long-for-link = Игра слишком длинная для ссылки. Сохраните её в файл.
copied = Скопировано.
not-copied = Браузер не дал скопировать текст. Скопируйте его из окошка вручную.
what-was-copied = Скопированный текст
game-file = Файл игры (.txt)
verse-file = Запись 2048verse (.vrs)
file-saved = Сохранено в файл { $name }.
file-sent = Ищите { $name } в загрузках.
file-not-saved = Браузер не дал сохранить файл.

import = Импорт
import-what = Подойдёт поле в виде чисел или кода, ссылка, резервная копия, а также игра отсюда, из оригинальной 2048, 2048verse, 2048-next, andstatus или GNOME. Всё это можно перетащить или вставить прямо на поле. Если файлов несколько, они попадут в «Историю игр».
choose-files = Выбрать файл
text-to-import = Текст для импорта
paste-here = Или вставьте текст сюда
import-text = Импортировать текст
paste-first = Сначала вставьте текст.
backup = Резервная копия
backup-why = В копию входит всё. При импорте она добавится к тому, что уже есть. Браузер может стереть данные сайта, Safari — если не заходить неделю.
browser-may-erase = Браузер может стереть ваши игры, если долго не заходить.
home-screen-is-empty = На экране «Домой» приложение будет пустым, пока вы не импортируете копию.
save-backup = Сохранить копию
gathering = Собираем ваши игры…
backup-lacks-games = В копию не вошли старые игры: { $cause }.
reading = Читаем… { $percent }
reading-file = Читаем файл { $number } из { $total }…
restoring = Восстанавливаем… { $percent }
refused =
    { $source ->
        [file] Не удалось открыть файл: { $cause }.
        [link] Не удалось открыть ссылку: { $cause }.
       *[text] Не удалось открыть текст: { $cause }.
    }
no-such-language = Не удалось открыть ссылку: в игре нет языка «{ $tag }».
save-damaged-by = Сохранение повреждено и теперь хранится отдельно: { $cause }.
opened-game-file = Открыт файл игры.
opened-seed = Начата игра по сиду.
opened-board-code = Открыта позиция по коду поля.
opened-tile-values = Открыта позиция по числам на плитках.
opened-replay-link = Открыта запись по ссылке.
opened-verse = Открыта запись 2048verse.
opened-next = Открыта запись 2048-next.
opened-andstatus = Открыта игра из andstatus.
opened-gnome = Открыто сохранение GNOME 2048.
opened-original = Открыто сохранение оригинальной игры.
read-as-values = Прочитать как числа
read-as-code = Прочитать как код
imported-moves =
    { $count ->
        [one] Импортирован { $count } ход.
        [few] Импортировано { $count } хода.
       *[many] Импортировано { $count } ходов.
    }
imported-best = Рекорд тоже перенесён: { $score }.
imported-only-best = В оригинальной 2048 не было начатой игры. Перенесён только рекорд: { $score }.
restored =
    { $count ->
        [one] Восстановлена { $count } игра.
        [few] Восстановлены { $count } игры.
       *[many] Восстановлено { $count } игр.
    }
restored-some =
    { $count ->
        [one] Восстановлена { $count } игра. Уже было: { $known }.
        [few] Восстановлены { $count } игры. Уже было: { $known }.
       *[many] Восстановлено { $count } игр. Уже было: { $known }.
    }
damaged-game = Игра № { $number } из копии пропущена: { $cause }.
more-damaged-games = Ещё пропущено игр: { $count }.
backup-incomplete = Часть резервной копии потеряна или повреждена.
game-held-back = Текущая игра осталась; игра из копии — в разделе «Мои игры».
settings-kept = Здешние настройки не изменились.
analyses-restored = Восстановлено разборов: { $count }.
restore-stopped = Восстановление прервано: { $cause }.
games-added =
    { $count ->
        [one] Добавлена { $count } игра.
        [few] Добавлены { $count } игры.
       *[many] Добавлено { $count } игр.
    }
games-known = Уже было: { $count }.
file-refused = Файл «{ $name }» пропущен: { $cause }.
more-files-refused = Ещё пропущено файлов: { $count }.

play = Смотреть
pause = Пауза
step-back = На ход назад
step-forward = На ход вперёд
speed = Скорость
as-played = Как в игре
moves-a-second = { $count } в сек.
share-replay = Поделиться записью
close-replay = Закрыть запись
position-in-game = Момент игры
replay-place =
    { $total ->
        [one] { $shown } из { $total } хода
        [few] { $shown } из { $total } ходов
       *[many] { $shown } из { $total } ходов
    }
play-from-here = Играть отсюда
replay-opened =
    { $count ->
        [one] Запись игры, { $count } ход. Стрелки влево и вправо листают ходы, Escape закрывает запись.
        [few] Запись игры, { $count } хода. Стрелки влево и вправо листают ходы, Escape закрывает запись.
       *[many] Запись игры, { $count } ходов. Стрелки влево и вправо листают ходы, Escape закрывает запись.
    }
replay-closed = Запись закрыта. Вы снова в своей игре.
replay-start = Это начало игры.
replay-end = Это конец игры.
before-move =
    { $direction ->
        [up] Перед ходом вверх.
        [down] Перед ходом вниз.
        [left] Перед ходом влево.
       *[right] Перед ходом вправо.
    }

coach-playing = Играет тренер
counts-as-hint = Совет по неоконченной игре считается подсказкой.
stop = Стоп
speed-slow = Медленно
speed-steady = Умеренно
speed-fast = Быстро
speed-flat-out = Турбо
autoplay-started = Тренер продолжает копию вашей игры. Любая клавиша его остановит.
autoplay-stopped = Автоигра остановлена.
coach-not-downloaded = Тренер недоступен: не удалось его загрузить.
coach-data-damaged = Тренер недоступен: его данные повреждены.
coach-stopped = Тренер недоступен: произошёл сбой.
blocks-not-downloaded = 3D-поле не загрузилось, поэтому включено плоское.
blocks-need-webgl = Для 3D-поля нужен WebGL2, поэтому включено плоское.
blocks-lost = Браузер отключил графику 3D-поля, поэтому включено плоское.

move-best = лучший
move-as-good = не хуже
move-weaker = слабее
move-bad = плохо
move-very-bad = ужасно
move-blocked = нет хода
move-risk = риск { $odds }
odds-under = менее { $percent }
odds-over = более { $percent }
hint-is =
    { $direction ->
        [up] Подсказка: вверх.
        [down] Подсказка: вниз.
        [left] Подсказка: влево.
       *[right] Подсказка: вправо.
    }
hint-other-move = { $direction } — { $grade }.
hint-risk =
    { $turns ->
        [one] Риск проиграть за { $turns } ход — { $odds }.
        [few] Риск проиграть за { $turns } хода — { $odds }.
       *[many] Риск проиграть за { $turns } ходов — { $odds }.
    }

reviewing = Идёт разбор
cancel = Прервать
try-from-here = Переиграть отсюда
inaccuracies =
    { $count ->
        [one] { $count } неточность
        [few] { $count } неточности
       *[many] { $count } неточностей
    }
mistakes =
    { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[many] { $count } ошибок
    }
blunders =
    { $count ->
        [one] { $count } зевок
        [few] { $count } зевка
       *[many] { $count } зевков
    }
move-up-was = вверх
move-down-was = вниз
move-left-was = влево
move-right-was = вправо
graded-move =
    { $fault ->
        [blunder] Ход { $number }: { $direction } — зевок.
        [mistake] Ход { $number }: { $direction } — ошибка.
       *[inaccuracy] Ход { $number }: { $direction } — неточность.
    }
review-done = Разбор: { $figures }.
review-unplayed = Ходов для разбора нет.
review-faultless = У тренера нет замечаний.

cause-too-large = размер больше 100 МБ
cause-too-much-text = размер больше 512 КБ, а в первых 64 КБ не начинается ни партия, ни резервная копия
cause-word-or-moves = «{ $found }» в конце может быть и словом, и ходами. Удалите этот текст или разрыв перед ним
cause-empty = внутри пусто
cause-unrecognised = это не запись, не сохранение, не поле, не ссылка и не резервная копия
cause-unreadable-file = браузер не смог прочитать данные
cause-only-position = это позиция без ходов, откройте её отдельно
cause-rich-text = это форматированный текст (RTF), сохраните его как обычный
cause-image = это изображение
cause-archive = это архив, сначала распакуйте его
cause-document = это PDF или офисный документ
cause-recording = это видео или аудио
cause-web-page = это веб-страница
cause-link-without-game = в ссылке нет ни поля, ни сида, ни записи
cause-several-games = внутри несколько игр
cause-best-score-only = внутри только рекорд, а игры нет
cause-newer = это данные более новой версии (формат { $version })
cause-other-rules = игра шла по другим правилам («{ $name }»)
cause-cut-short = данные обрываются
cause-altered = данные изменились после копирования
cause-inconsistent = ходы не сходятся с полем и счётом
cause-missing-part = не хватает части ходов
cause-damaged-header = повреждён заголовок
cause-damaged-start = начальные плитки потеряны или повреждены
cause-damaged-move = не читается ход { $number }
cause-damaged-field = не читается значение «{ $name }»
cause-damaged-cell = не читается плитка в строке { $row }, столбце { $column }
cause-damaged-character = ошибка в символе № { $number }
cause-damaged-text = ошибка в строке { $line }, столбце { $column }
cause-no-tiles = на поле нет плиток
cause-too-long = в игре больше 1 000 000 ходов
cause-slides-nothing = ход { $number } ничего не сдвигает
cause-spawn-off-board = после хода { $number } новая плитка попадает за край поля
cause-spawn-on-tile = после хода { $number } новая плитка попадает на занятую клетку
cause-not-a-tile = плитки «{ $found }» не бывает
cause-uneven-row = строка { $row } отличается по длине от первой
cause-cell-count =
    { $cells ->
        [one] на поле { $cells } клетка, а такого размера нет
        [few] на поле { $cells } клетки, а такого размера нет
       *[many] на поле { $cells } клеток, а такого размера нет
    }
cause-not-square =
    { $cells ->
        [one] в коде поля { $cells } клетка — квадрат не выходит, а размер не указан
        [few] в коде поля { $cells } клетки — квадрат не выходит, а размер не указан
       *[many] в коде поля { $cells } клеток — квадрат не выходит, а размер не указан
    }
cause-wrong-length =
    { $cells ->
        [one] в коде поля { $cells } клетка, а для { $size } нужно { $area }
        [few] в коде поля { $cells } клетки, а для { $size } нужно { $area }
       *[many] в коде поля { $cells } клеток, а для { $size } нужно { $area }
    }
cause-size = «{ $found }» — не размер, нужно указать строки x столбцы, от 2x2 до 8x8
cause-seed = сид должен быть целым числом от 0 до { $most }, а не «{ $found }»
cause-view = вид может быть только 3d или flat, а не «{ $found }»
cause-unknown-parameter = параметра «{ $name }» нет, есть только seed, board, size, replay, race, beat, analyse, view и lang
cause-repeated-parameter = параметр «{ $name }» указан дважды
cause-replay-not-alone = у записи уже есть свои сид, поле и размер
cause-no-database = браузер не даёт доступа к своей базе данных
cause-database-full = база данных браузера заполнена или не приняла изменение
cause-unreadable-games =
    { $count ->
        [one] { $count } игра повреждена или сохранена в более новой версии
        [few] { $count } игры повреждены или сохранены в более новой версии
       *[many] { $count } игр повреждены или сохранены в более новой версии
    }
cause-no-longer-stored = этих данных больше нет в хранилище
