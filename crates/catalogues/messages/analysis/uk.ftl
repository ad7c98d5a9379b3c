### Model-written.

analyse-position = Аналізувати позицію
analyse = Аналіз
analysis-board = Поле аналізу

analysis-title = Аналіз
analysis-set-up = Змінити
analysis-done = Готово
analysis-close = Закрити аналіз
analysis-opened = Поле аналізу. Стрілки пробують ходи, Escape закриває.
analysis-closed = Аналіз закрито.
analysis-sentence = { $words }.

analysis-chance-of = Шанс на { $tile }
analysis-exact = Точно, за ідеальної гри
analysis-estimate = Оцінка, за доброї гри
analysis-no-estimate = Тут оцінки немає
analysis-thinking = Обчислення…
analysis-locked = Плитки від { $tile } закріплено.
analysis-formation = Плитки 32768 не зливаються.
analysis-makes = Дає { $tile }.
analysis-shifts-lock = Зсуває закріплену плитку.
analysis-made = Складено { $tile }.
analysis-shifted-lock = Зсунулася закріплена плитка.
analysis-no-move = Ходів немає: поле повне, і ніщо не зливається.
analysis-no-tiles = На полі немає плиток. Поставте хоча б одну.

analysis-to-start = На початок
analysis-move-number = Хід { $number }
analysis-at-start = Це початок варіанта.
analysis-at-end = Це кінець варіанта.
analysis-roll-again = Інша плитка
analysis-tile-odds = Шанси клітин
analysis-new-tile = Нова плитка
analysis-random = Навмання
analysis-worst = Найгірша
analysis-by-hand = Вручну
analysis-place-tile = Оберіть клітинку для нової плитки.
analysis-map-exact = Точний шанс на { $tile } після кожної нової плитки.
analysis-map-estimate = Приблизний шанс на { $tile } після кожної нової плитки.
analysis-map-risk = Ризик програти за { $turns } ходи після кожної нової плитки.
analysis-place-worst = Поставити найгіршу
analysis-is-worst = Найгірша.
analysis-lines = Варіанти: { $count }
analysis-no-lines = Зробіть хід. Поверніться й зробіть інший — почнеться новий варіант.
analysis-line-from = З ходу { $number }
analysis-delete-line = Видалити варіант { $number }
analysis-line-deleted = Варіант видалено.
analysis-full = Аналіз вміщує до { $most } ходів. Видаліть варіант, щоб продовжити.

analysis-solve = Розв’язати
analysis-listing = Знайдено позицій: { $count }
analysis-valuing = Обчислення шансів: { $percent }
analysis-solved = Розв’язано. Числа точні.
analysis-too-large = Забагато позицій, щоб це розв’язати.
analysis-offer = Точний шанс на { $goal }
analysis-offer-locked = Точний шанс на { $goal }, із закріпленням від { $lock }
analysis-goal-and-lock = Ціль і закріплення
analysis-goal = Цільова плитка
analysis-lock = Закріпити від
analysis-no-lock = Не закріплювати
analysis-lock-help = Хід, що зсуває закріплену плитку, програє. Що більше закріплено, то менше позицій розв’язувати.
analysis-large-tiles = Плитки 32768
analysis-never-merge = Не зливати
analysis-merge = Зливати

analysis-play-out = Дограти
analysis-show-figures = Показати числа
analysis-drill-intro = Складіть { $tile }. Кожен хід звіряється з ідеальною грою.
analysis-perfect = { $direction }: ідеально.
analysis-imperfect = { $direction }: { $chance }. Найкраще: { $best }, { $bestchance }.
analysis-tally = Ідеальних ходів: { $perfect } з { $moves }. Збережено шансу: { $kept }.

analysis-set-up-help = Оберіть значення й торкайтеся клітинок.
analysis-set-up-keys = З клавіатури: стрілки обирають клітинку, Enter ставить значення. Page Up подвоює плитку, Page Down ділить навпіл, Delete очищає клітинку.
analysis-set-up-digits = Або вводьте числа: пробіл між клітинками, 0 — порожня.
analysis-value = Значення плитки
analysis-erase = Стерти
analysis-clear = Очистити
analysis-turn = Оберт
analysis-mirror = Дзеркало
analysis-rows = Рядки
analysis-columns = Стовпці
analysis-code = Код поля

analysis-earlier = Попередні аналізи
analysis-deleted = Аналіз видалено.
analysis-link-not-copied = Браузер не скопіював посилання: { $link }
analysis-newer = Збережені аналізи — з новішої версії, їх не змінено. Цей не буде збережено.
analysis-damaged = Збережені аналізи пошкоджено в рядку { $line }, їх відкладено.

cause-goal = ціль «{ $found }» — не плитка від 4, як-от 256
cause-lock = закріплення «{ $found }» — не плитка від 8, як-от 1024
cause-goal-above-lock = ціль вища за закріплення, тож довелося б зсунути закріплену плитку
cause-analysis-not-alone = «{ $name }» не поєднується з analyse
