### Ukrainian. Model-written: no native speaker has checked it.
### Glossary: tile = плитка; board = поле; merge = зливати; move = хід; hint = порада; coach = тренер;
### review = розбір; replay = запис; race = гонка; seed = сід; assisted = з допомогою.

language-direction = ltr
language-name = Українська
fault-title = Гра не працює
fault-reload = Оновити
fault-from-file = З файлу гра не запуститься. Запустіть у її теці сервер, наприклад «python3 -m http.server», і відкрийте видану адресу.
fault-no-wasm = Грі потрібен WebAssembly, а в браузері його вимкнено або немає. Увімкніть його чи оновіть браузер, а потім сторінку.
fault-not-downloaded = Гра не завантажилася. Перевірте зв’язок і оновіть сторінку.
fault-panic = Стався збій. Збережена гра ціла: оновіть сторінку й грайте далі.

fault-sandboxed = Сторінка з цим фреймом блокує частину гри. Її пісочниці потрібен allow-same-origin.
title = 2048
description = 2048 у браузері: офлайн, доступна, зі скасуванням ходів, записами, 3D-полем і тренером

score = Рахунок
best = Рекорд
kind-practice = Практика: поза заліком
kind-imported = Імпорт: поза заліком
kind-autoplay = Автогра: поза заліком
kind-race = Гонка
kind-challenge = Виклик
daily = Гра дня
back-to-my-game = До моєї гри

new-game = Нова гра
undo = Назад
redo = Уперед
hint = Порада
menu = Меню

move-up = Угору
move-down = Униз
move-left = Ліворуч
move-right = Праворуч
tip-swipe = Зсувайте плитки пальцем. Зливайте однакові числа до 2048.
tip-keys = Зсувайте плитки стрілками. Зливайте однакові числа до 2048.
first-tile = Ваша перша плитка { $tile }!

dismiss = Закрити
retry = Ще раз
keep-going = Грати далі
reload-to-update = Оновити
take-back = Повернути
game-put-away = Остання гра — у «Моїх іграх».
daily-left = Це ваша гра. Гра дня — у меню.
side-game-left = Знову ваша гра.
played-elsewhere = Цю гру продовжили в іншій вкладці.
replaced-elsewhere = Інша вкладка змінила гру. Попередня — у «Моїх іграх».
storage-blocked = Сховище заблоковано, тож гра не збережеться. Вона триватиме до закриття сторінки.
storage-full = Сховище повне, гра не зберігається. Грайте далі: збереження відновиться, коли буде місце.
save-is-newer = Збережена гра — з новішої версії, її не змінено. Оновіть сторінку з інтернетом.
save-is-damaged = Збережену гру пошкоджено, її відкладено.
game-too-long = Гра вміщує до 1 000 000 ходів, і ця вже має всі.
link-refused = Не вдалося відкрити посилання.
downloading = Завантаження… { $percent }%
part-not-downloaded = Частина гри не завантажилася.

board = Поле. Хід — стрілками.
board-with-letters = Поле. Хід — стрілками, B читає поле, від 1 до 8 — рядок.
tiles = Плитки
empty-cell = порожньо
up = Угору
down = Униз
left = Ліворуч
right = Праворуч
moved = { $direction }.
merged = Злито: { $tiles }.
new-tile = Нова { $tile }: рядок { $row }, стовпець { $column }.
undid =
    { $direction ->
        [up] Скасовано хід угору.
        [down] Скасовано хід униз.
        [left] Скасовано хід ліворуч.
       *[right] Скасовано хід праворуч.
    }
nothing-moves =
    { $direction ->
        [up] Нічого не рухається вгору.
        [down] Нічого не рухається вниз.
        [left] Нічого не рухається ліворуч.
       *[right] Нічого не рухається праворуч.
    }
nothing-to-undo = Нічого скасовувати.
nothing-to-redo = Нічого повертати.
undo-is-off = Скасування вимкнено.
win-waits = Перемога. Оберіть «Грати далі» або нову гру.
no-move-left = Гру завершено. Ходів немає.
spoken-new-game = Нова гра.
spoken-keep-going = Грайте далі. Знову можна ходити.
spoken-win = Перемога! Ви склали { $tile }.
spoken-end = Гру завершено. Рахунок { $score }.
spoken-score = Рахунок { $score }.
spoken-row = Рядок { $row }: { $cells }.
spoken-cell = Рядок { $row }, стовпець { $column }: { $tile }.
no-such-row = Останній рядок — { $rows }.

you-win = Перемога!
game-over = Кінець гри
new-record = Новий рекорд!
no-move-after-win = Ходів немає.
highest-tile = Макс. плитка
moves = Ходи
time = Час
try-again = Ще раз
review = Розбір
share = Поділитися

back = Назад
close = Закрити
this-game = Ця гра
other-boards = Інші поля
no-move-yet = Спершу зробіть хід.
menu-learn = Навчання
menu-my-games = Мої ігри
menu-settings = Параметри
daily-begins = Гра дня, { $date }: однакові плитки для всіх.
how-to-play = Як грати
replay = Запис
autoplay = Автогра
past-games = Минулі ігри
statistics = Статистика
import-and-backup = Імпорт і копія
language = Мова
language-not-downloaded = Мова не завантажилася, тож гра лишається українською.
translated-by-a-model = Переклади написала мовна модель.

setting-board = Поле
setting-theme = Тема
setting-palette = Кольори
setting-animation = Анімація
setting-buttons = Кнопки ходів
setting-swipe = Зона свайпів
setting-letters = Клавіші літер
setting-sound = Звук
setting-vibration = Вібрація
choice-flat = Пласке
choice-blocks = 3D
choice-system = Система
choice-light = Світла
choice-dark = Темна
choice-warm = Теплі
choice-classic = Класичні
choice-colour-blind = Дальтонізм
choice-black = Чорні
choice-off = Вимк.
choice-on = Увімк.
choice-auto = Авто
choice-fast = Швидка
choice-normal = Звичайна
choice-board = Поле
choice-screen = Увесь екран

help-example = Дві плитки 2 зливаються в 4, і з’являється нова 2.
help-push-by-keys = Натисніть стрілку або проведіть пальцем, щоб зсунути всі плитки.
help-push-by-swipes = Проведіть пальцем, щоб зсунути всі плитки.
help-rules = Дві з однаковим числом зливаються в одну, і з’являється нова. Складіть { $goal }, щоб виграти, і грайте далі. Гра закінчується, коли ніщо не рухається.
help-saving = Гра зберігається після кожного ходу.
help-keys = Клавіші
key-column-action = Дія
key-column-keys = Клавіші
key-move = Хід
keys-move = Стрілки, WASD або HJKL
keys-undo = U, Backspace, Ctrl+Z або ⌘Z
keys-redo = Ctrl+Y, Ctrl+Shift+Z або ⇧⌘Z
key-restart = Нова гра після кінця цієї
keys-restart = R
key-hint = Спитати тренера
keys-hint = C
key-read-board = Прослухати поле
keys-read-board = B
key-read-row = Прослухати рядок
keys-read-row = Від 1 до 8
key-step = Гортати запис
keys-step = Стрілки ліворуч і праворуч
key-close = Закрити вікно чи запис
keys-close = Escape
key-help = Ця сторінка
keys-help = ?
help-screen-reader = З читачем екрана
help-screen-reader-text = Переведіть фокус на поле, і клавіші керуватимуть грою. Кожен хід озвучується, а таблицю «Плитки» можна читати по клітинці. Щоб грати в режимі огляду, увімкніть у меню кнопки ходів.
help-credit = За грою 2048 Ґабріеле Чіруллі. Ніщо з ваших дій не залишає цей пристрій.

looking = Пошук…
no-games = Ігор ще немає. Тут зберігається кожна ваша гра.
games =
    { $count ->
        [one] { $count } гра
        [few] { $count } гри
       *[many] { $count } ігор
    }
move-count =
    { $count ->
        [one] { $count } хід
        [few] { $count } ходи
       *[many] { $count } ходів
    }
moves-in =
    { $count ->
        [one] { $count } хід за { $time }
        [few] { $count } ходи за { $time }
       *[many] { $count } ходів за { $time }
    }
size = Розмір
kind = Вид
sort-by = Порядок
all-sizes = Усі розміри
all-kinds = Усі види
filter-own = Мої
filter-practice = Практика
filter-imported = Імпортовані
newest-first = За датою
highest-first = За рахунком
tag-current = поточна
tag-won = перемога
tag-daily = гра дня
tag-practice = практика
tag-imported = імпорт
tag-autoplayed = автогра
tag-assisted = з допомогою
resume = Продовжити
watch = Дивитися
delete = Видалити
show-more = Показати ще
games-deleted =
    { $count ->
        [one] Видалено { $count } гру.
        [few] Видалено { $count } гри.
       *[many] Видалено { $count } ігор.
    }
restore-deleted = Відновити видалену гру
game-restored = Гру відновлено.
not-done = Не вдалося: { $cause }.
game-not-opened = Не вдалося відкрити гру: { $cause }.
games-missing = Бракує давніших ігор: { $cause }.

no-games-at-size = Ігор цього розміру ще немає.
games-played = Ігри
win-rate = Перемоги
best-score = Рекорд
reset-best = Скинути рекорд
best-was-reset = Рекорд скинуто.
best-from-elsewhere = Ваш рекорд, { $score }, — з гри, яку видалено або зіграно деінде.
scores-over-time = Рахунок у часі
small-dots = Малі точки — з допомогою
chart-of-scores =
    { $count ->
        [one] Рахунок { $count } гри з { $first } до { $last }, щонайбільше { $top }
        [few] Рахунок { $count } ігор з { $first } до { $last }, щонайбільше { $top }
       *[many] Рахунок { $count } ігор з { $first } до { $last }, щонайбільше { $top }
    }
unassisted-records = Рекорди без допомоги
assisted-records = Рекорди з допомогою
record-score = Рекорд: { $score }
column-tile = Плитка
column-fastest = Найшвидше
column-fewest = Найменше ходів
statistics-rules = Гонки, виклики, практика, імпортовані ігри й автогра не враховуються. Частка перемог — серед виграних і програних ігор. Досягнуте до першого скасування чи поради вважається здобутим без допомоги.

share-picture = Надіслати знімок
save-picture = Зберегти знімок
send-result = Надіслати результат
links-and-files = Посилання й файли
shared-game = 2048 на { $size }
shared-daily = 2048, гра дня { $date }
shared-score = Рахунок { $score }
shared-tile = найбільша плитка { $tile }
shared-autoplayed = з ходами тренера
shared-assisted = зі скасуванням або порадами
link-to-position = Посилання на цю позицію
position-for-page = Ця позиція для вебсторінки
click-to-play = Клацніть, щоб грати
not-saved-here = Не зберігається
open-full-game = Відкрити всю гру
link-to-move = Посилання на цей хід
link-to-replay = Посилання на весь запис
too-long-for-link = Гра задовга для посилання. Збережіть її у файл.
copied = Скопійовано.
not-copied = Браузер не скопіював. Скопіюйте з поля.
what-was-copied = Скопійований текст
game-file = Файл гри (.txt)
verse-file = Запис 2048verse (.vrs)
file-saved = Збережено як { $name }.
file-sent = Шукайте { $name } у завантаженнях.
file-not-saved = Браузер не зберіг файл.

import = Імпорт
import-what = Поле числами чи кодом, посилання, резервна копія або гра звідси, з оригінальної 2048, 2048verse, 2048-next, andstatus чи GNOME. Можна також перетягнути чи вставити на поле. Кілька файлів потрапляють у «Мої ігри».
choose-files = Обрати файл
text-to-import = Текст для імпорту
paste-here = Або вставте текст сюди
import-text = Імпортувати текст
paste-first = Спершу вставте щось у поле.
backup = Резервна копія
backup-why = Копія містить усе. Її імпорт додає до того, що тут є. Браузери можуть стирати дані сайту, Safari — після тижня без відвідин.
browser-may-erase = Цей браузер може стерти ваші ігри, якщо ви довго не заходитимете.
home-screen-is-empty = На початковому екрані застосунок порожній, доки ви не імпортуєте копію.
save-backup = Зберегти копію
gathering = Збирання ігор…
backup-lacks-games = У копії бракує давніших ігор: { $cause }.
reading = Читання… { $percent }
reading-file = Читання файлу { $number } з { $total }…
restoring = Відновлення… { $percent }
refused =
    { $source ->
        [file] Не вдалося відкрити файл: { $cause }.
        [link] Не вдалося відкрити посилання: { $cause }.
       *[text] Не вдалося відкрити текст: { $cause }.
    }
no-such-language = Не вдалося відкрити посилання: у грі немає мови «{ $tag }».
save-damaged-by = Збережену гру пошкоджено, її відкладено: { $cause }.
opened-game-file = Відкрито файл гри.
opened-seed = Гру розпочато з її сіда.
opened-board-code = Відкрито позицію з коду поля.
opened-tile-values = Відкрито позицію зі значень плиток.
opened-replay-link = Відкрито посилання на запис.
opened-verse = Відкрито запис 2048verse.
opened-next = Відкрито запис 2048-next.
opened-andstatus = Відкрито гру andstatus.
opened-gnome = Відкрито збереження GNOME 2048.
opened-original = Відкрито збереження оригінальної гри.
read-as-values = Читати як значення
read-as-code = Читати як код
imported-moves =
    { $count ->
        [one] Імпортовано { $count } хід.
        [few] Імпортовано { $count } ходи.
       *[many] Імпортовано { $count } ходів.
    }
imported-best = Перенесено й рекорд: { $score }.
imported-only-best = В оригінальній грі не було розпочатої партії. Перенесено рекорд: { $score }.
restored =
    { $count ->
        [one] Відновлено { $count } гру.
        [few] Відновлено { $count } гри.
       *[many] Відновлено { $count } ігор.
    }
restored-some =
    { $count ->
        [one] Відновлено { $count } гру; уже були: { $known }.
        [few] Відновлено { $count } гри; уже були: { $known }.
       *[many] Відновлено { $count } ігор; уже були: { $known }.
    }
damaged-game = Гру { $number } з копії пропущено: { $cause }.
more-damaged-games = Інших пропущених ігор: { $count }.
backup-incomplete = Частини копії бракує, або її пошкоджено.
game-held-back = Ваша поточна гра лишається; гра з копії — у «Моїх іграх».
settings-kept = Тутешні параметри збережено.
analyses-restored = Відновлено аналізів: { $count }.
restore-stopped = Відновлення перервано: { $cause }.
games-added =
    { $count ->
        [one] Додано { $count } гру.
        [few] Додано { $count } гри.
       *[many] Додано { $count } ігор.
    }
games-known = Уже були: { $count }.
file-refused = «{ $name }» пропущено: { $cause }.
more-files-refused = Інших пропущених файлів: { $count }.

play = Відтворити
pause = Пауза
step-back = Крок назад
step-forward = Крок уперед
speed = Швидкість
as-played = Як у грі
moves-a-second = { $count } за секунду
share-replay = Поділитися записом
close-replay = Закрити запис
position-in-game = Місце у грі
replay-place =
    { $total ->
        [one] { $shown } з { $total } ходу
        [few] { $shown } з { $total } ходів
       *[many] { $shown } з { $total } ходів
    }
play-from-here = Грати звідси
replay-opened =
    { $count ->
        [one] Запис: { $count } хід. Стрілки ліворуч і праворуч гортають, Escape закриває.
        [few] Запис: { $count } ходи. Стрілки ліворуч і праворуч гортають, Escape закриває.
       *[many] Запис: { $count } ходів. Стрілки ліворуч і праворуч гортають, Escape закриває.
    }
replay-closed = Запис закрито. Знову ваша гра.
replay-start = Це початок гри.
replay-end = Це кінець гри.
before-move =
    { $direction ->
        [up] Перед ходом угору.
        [down] Перед ходом униз.
        [left] Перед ходом ліворуч.
       *[right] Перед ходом праворуч.
    }

coach-playing = Грає тренер
counts-as-hint = Розбір гри, яку можна продовжити, вважається порадою.
stop = Стоп
speed-slow = Повільно
speed-steady = Помірно
speed-fast = Швидко
speed-flat-out = Максимум
autoplay-started = Тренер грає копію. Будь-яка клавіша зупиняє.
autoplay-stopped = Автогру зупинено.
coach-not-downloaded = Тренер недоступний: він не завантажився.
coach-data-damaged = Тренер недоступний: його дані пошкоджено.
coach-stopped = Тренер недоступний: він несподівано зупинився.
blocks-not-downloaded = Пласке поле заміняє 3D, яке не завантажилося.
blocks-need-webgl = Пласке поле заміняє 3D, якому потрібен WebGL2.
blocks-lost = Пласке поле заміняє 3D, бо браузер відібрав у нього графіку.

move-best = найкращий
move-as-good = не гірший
move-weaker = слабший
move-bad = поганий
move-very-bad = згубний
move-blocked = немає
move-risk = ризик { $odds }
odds-under = менше { $percent }
odds-over = понад { $percent }
hint-is =
    { $direction ->
        [up] Порада: угору.
        [down] Порада: униз.
        [left] Порада: ліворуч.
       *[right] Порада: праворуч.
    }
hint-other-move = { $direction }: { $grade }.
hint-risk = Шанс програти за { $turns } ходи: { $odds }.

reviewing = Триває розбір
cancel = Скасувати
try-from-here = Ще раз звідси
inaccuracies =
    { $count ->
        [one] { $count } неточність
        [few] { $count } неточності
       *[many] { $count } неточностей
    }
mistakes =
    { $count ->
        [one] { $count } помилка
        [few] { $count } помилки
       *[many] { $count } помилок
    }
blunders =
    { $count ->
        [one] { $count } груба помилка
        [few] { $count } грубі помилки
       *[many] { $count } грубих помилок
    }
move-up-was = угору
move-down-was = униз
move-left-was = ліворуч
move-right-was = праворуч
graded-move =
    { $fault ->
        [blunder] Хід { $number }: { $direction } — груба помилка.
        [mistake] Хід { $number }: { $direction } — помилка.
       *[inaccuracy] Хід { $number }: { $direction } — неточність.
    }
review-done = Розбір: { $figures }.
review-unplayed = Немає ходів для розбору.
review-faultless = Тренер не має зауважень.

cause-too-large = розмір перевищує 100 МБ
cause-too-much-text = розмір перевищує 512 КБ, а в перших 64 КБ не починається гра чи копія
cause-word-or-moves = «{ $found }» наприкінці може бути словом або ходами. Приберіть його або пробіл перед ним
cause-empty = там порожньо
cause-unrecognised = це не запис, не збережена гра, не поле, не посилання й не копія
cause-unreadable-file = браузер не зміг його прочитати
cause-only-position = це позиція без ходів, тож відкрийте її окремо
cause-rich-text = це форматований текст (RTF); збережіть як звичайний
cause-image = це зображення
cause-archive = це архів; спершу розпакуйте його
cause-document = це PDF або офісний документ
cause-recording = це відео або звук
cause-web-page = це вебсторінка
cause-link-without-game = у посиланні немає поля, сіда чи запису
cause-several-games = там більше однієї гри
cause-best-score-only = там є рекорд, але немає гри
cause-newer = це новіша версія (формат { $version })
cause-other-rules = грали за іншими правилами («{ $name }»)
cause-cut-short = вміст обірвано
cause-altered = вміст змінено після копіювання
cause-inconsistent = ходи не ведуть до вказаного поля й рахунку
cause-missing-part = бракує частини ходів
cause-damaged-header = заголовок пошкоджено
cause-damaged-start = початкових плиток бракує, або їх пошкоджено
cause-damaged-move = хід { $number } не читається
cause-damaged-field = «{ $name }» не читається
cause-damaged-cell = плитка в рядку { $row }, стовпці { $column } не читається
cause-damaged-character = пошкодження на символі { $number }
cause-damaged-text = пошкодження в рядку { $line }, стовпці { $column }
cause-no-tiles = на полі немає плиток
cause-too-long = у грі понад 1 000 000 ходів
cause-slides-nothing = хід { $number } нічого не зсуває
cause-spawn-off-board = хід { $number } ставить нову плитку поза полем
cause-spawn-on-tile = хід { $number } ставить нову плитку на іншу
cause-not-a-tile = «{ $found }» — не плитка
cause-uneven-row = рядок { $row } має іншу довжину, ніж перший
cause-cell-count =
    { $cells ->
        [one] на полі { $cells } клітинка, а такого розміру немає
        [few] на полі { $cells } клітинки, а такого розміру немає
       *[many] на полі { $cells } клітинок, а такого розміру немає
    }
cause-not-square =
    { $cells ->
        [one] у коді { $cells } клітинка, це не квадрат, а розмір не вказано
        [few] у коді { $cells } клітинки, це не квадрат, а розмір не вказано
       *[many] у коді { $cells } клітинок, це не квадрат, а розмір не вказано
    }
cause-wrong-length =
    { $cells ->
        [one] у коді { $cells } клітинка, а в { $size } — { $area }
        [few] у коді { $cells } клітинки, а в { $size } — { $area }
       *[many] у коді { $cells } клітинок, а в { $size } — { $area }
    }
cause-size = «{ $found }» — не розмір: потрібно рядки x стовпці, від 2x2 до 8x8
cause-seed = сід «{ $found }» — не ціле число від 0 до { $most }
cause-view = вигляд «{ $found }» — не 3d і не flat
cause-unknown-parameter = «{ $name }» — не seed, board, size, replay, race, beat, analyse, view чи lang
cause-repeated-parameter = «{ $name }» вказано двічі
cause-replay-not-alone = запис має власні сід, поле й розмір
cause-no-database = браузер не дає доступу до своєї бази даних
cause-database-full = база браузера повна або відхилила зміну
cause-unreadable-games =
    { $count ->
        [one] { $count } гру пошкоджено або створено в новішій версії
        [few] { $count } гри пошкоджено або створено в новішій версії
       *[many] { $count } ігор пошкоджено або створено в новішій версії
    }
cause-no-longer-stored = її більше немає у сховищі
