### Russian. Model-written: no native speaker has checked it. Analysis = анализ; line = вариант; locked =
### закреплённая.

analyse-position = Анализ этой позиции
analyse = Анализ
analysis-board = Доска анализа

analysis-title = Анализ
analysis-set-up = Расставить
analysis-done = Готово
analysis-close = Закрыть анализ
analysis-opened = Доска анализа. Стрелки пробуют ходы, Escape закрывает её.
analysis-closed = Анализ закрыт.
analysis-sentence = { $words }.

analysis-chance-of = Шанс собрать { $tile }
analysis-exact = Точно, при идеальной игре
analysis-estimate = Оценка, при хорошей игре
analysis-no-estimate = Здесь оценки нет
analysis-thinking = Идёт расчёт…
analysis-locked = Плитки от { $tile } закреплены.
analysis-formation = Плитки 32768 не сливаются.
analysis-makes = Собирает { $tile }.
analysis-shifts-lock = Сдвигает закреплённую плитку.
analysis-made = Плитка { $tile } собрана.
analysis-shifted-lock = Этот ход сдвинул закреплённую плитку.
analysis-no-move = Ходов нет: поле заполнено, и ничто не сливается.
analysis-no-tiles = На поле нет плиток. Поставьте хотя бы одну.

analysis-to-start = В начало
analysis-move-number = Ход { $number }
analysis-at-start = Это начало варианта.
analysis-at-end = Это конец варианта.
analysis-roll-again = Бросить заново
analysis-tile-odds = Шансы в клетках
analysis-new-tile = Новая плитка
analysis-random = Случайно
analysis-worst = Худшая
analysis-by-hand = Вручную
analysis-place-tile = Выберите клетку для новой плитки.
analysis-map-exact = Точный шанс собрать { $tile } после каждой новой плитки.
analysis-map-estimate = Примерный шанс собрать { $tile } после каждой новой плитки.
analysis-map-risk = Риск проиграть за { $turns } хода после каждой новой плитки.
analysis-place-worst = Поставить худшую
analysis-is-worst = Худшая.
analysis-lines = Варианты: { $count }
analysis-no-lines = Сделайте ход. Вернитесь назад и сделайте другой — начнётся новый вариант.
analysis-line-from = С хода { $number }
analysis-delete-line = Удалить вариант { $number }
analysis-line-deleted = Вариант удалён.
analysis-full = В анализе может быть не больше { $most } ходов. Удалите вариант, чтобы продолжить.

analysis-solve = Решить
analysis-listing = Найдено позиций: { $count }
analysis-valuing = Расчёт шансов: { $percent }
analysis-solved = Решено. Числа точные.
analysis-too-large = Слишком много позиций, решить не получится.
analysis-offer = Точный шанс собрать { $goal }
analysis-offer-locked = Точный шанс собрать { $goal }, закрепив плитки от { $lock }
analysis-goal-and-lock = Цель и закрепление
analysis-goal = Собрать плитку
analysis-lock = Закрепить от
analysis-no-lock = Не закреплять
analysis-lock-help = Ход, который сдвигает закреплённую плитку, проигрывает. Чем больше закреплено, тем меньше позиций нужно решать.
analysis-large-tiles = Плитки 32768
analysis-never-merge = Не сливаются
analysis-merge = Сливаются

analysis-play-out = Разыграть
analysis-show-figures = Показать числа
analysis-drill-intro = Соберите { $tile }. Каждый ход сверяется с идеальной игрой.
analysis-perfect = { $direction }: идеально.
analysis-imperfect = { $direction }: { $chance }. Лучший ход: { $best }, { $bestchance }.
analysis-tally = Идеальных ходов: { $perfect } из { $moves }. Сохранено шансов: { $kept }.

analysis-set-up-help = Выберите число и нажимайте на клетки.
analysis-set-up-keys = С клавиатуры: стрелки выбирают клетку, Enter ставит число. Page Up удваивает плитку, Page Down уменьшает её вдвое, Delete очищает клетку.
analysis-set-up-digits = Или вводите числа через пробел, а для пустой клетки — 0.
analysis-value = Что ставить
analysis-erase = Стереть
analysis-clear = Очистить
analysis-turn = Повернуть
analysis-mirror = Отразить
analysis-rows = Строки
analysis-columns = Столбцы
analysis-code = Код поля

analysis-earlier = Прежние анализы
analysis-deleted = Анализ удалён.
analysis-link-not-copied = Браузер не скопировал ссылку: { $link }
analysis-newer = Сохранённые анализы сделаны в более новой версии и остались нетронутыми. Этот не будет сохранён.
analysis-damaged = Сохранённые анализы повреждены в строке { $line } и отложены в сторону.

cause-goal = цель «{ $found }» — не плитка от 4, такая как 256
cause-lock = закрепление «{ $found }» — не плитка от 8, такая как 1024
cause-goal-above-lock = цель больше закреплённых плиток, и собрать её, не сдвинув их, нельзя
cause-analysis-not-alone = «{ $name }» не сочетается с analyse
