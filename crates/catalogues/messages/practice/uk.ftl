### Model-written.

lessons = Уроки
lesson-corner = Кут
lesson-row = Повний рядок
lesson-chain = Ланцюжок
lesson-direction = Небажаний напрямок
lesson-rescue = Порятунок
lesson-second-row = Другий рядок
lesson-turn = Поворот змійки
lesson-recovery = Втрачений кут
rule-corner = Тримайте найбільшу плитку в одному куті.
rule-row = Тримайте її рядок повним, щоб він не зсувався.
rule-chain = Тримайте великі плитки по порядку, щоб одне злиття вело до наступного.
rule-direction = Не зсувайте геть від великих плиток і майте в запасі інший хід.
rule-rescue = Повертайте кут якнайшвидше, а на повному полі дивіться наперед.
rule-second-row = Другий рядок ведіть у зворотний бік, від малого краю першого.
rule-turn = У другому рядку зливайте в бік повороту змійки.
rule-recovery = Порожній кут займайте одразу, а застряглу там плитку нарощуйте.
lesson-done = Урок пройдено.
missed-positions = Нерозв’язані позиції
positions-due =
    { $count ->
        [one] На сьогодні: { $count } позиція.
        [few] На сьогодні: { $count } позиції.
       *[many] На сьогодні: { $count } позицій.
    }
positions-tomorrow =
    { $count ->
        [one] На завтра: { $count } позиція.
        [few] На завтра: { $count } позиції.
       *[many] На завтра: { $count } позицій.
    }
practise-now = Тренуватися
delete-positions = Видалити нерозв’язані позиції
positions-deleted = Позиції видалено.
restore-positions = Повернути їх
positions-restored = Позиції відновлено.
practice-damaged = Пропущено пошкоджених записів практики: { $count }.
next-milestone = Наступна мета
game-rating = Оцінка ігор
puzzle-rating = Рейтинг задач
puzzles = Задачі
daily-puzzle = Задача дня
puzzle-number = Задача { $number }
puzzle-make = Складіть { $tile } за { $moves }, хай що випаде.
puzzle-keep = Виживіть: утримайте { $tile } в куті { $moves }, хай що випаде.
puzzle-out-of-reach = За найгірших плиток { $tile } тоді не скласти.
puzzle-forced-out = Найгірші плитки тоді виштовхують { $tile } з кута.
puzzle-game-over = Найгірші плитки тоді завершують гру.
puzzle-solved = Розв’язано.
puzzle-rating-is = Ваш рейтинг задач: { $rating }
cause-no-such-puzzle = остання задача має номер { $last }
stages = Етапи
stage = Етап
stage-snake = Змійка
stage-title = { $name }: складіть { $tile }
endings-explained = У закінченнях експертів позначені клітинки не мають рухатися. 442 — вільні клітинки кожного рядка, а L3 — їхня форма.
stage-task = Грайте до { $tile }. Тренер скасує згубний хід.
stage-task-locked = Складіть { $tile }, не зсуваючи обведених плиток.
stage-passed = Пройдено.
stage-passed-with-help = Пройдено з допомогою.
stage-tally = Без допомоги: { $alone } з { $tries }
taken-back = { $direction }: скасовано.
fault-crowded = Він лишає замало місця.
insist = Усе одно зіграти
setting-coach = Тренер стежить
claim-game = Це була моя гра

offer-lessons = Короткі уроки й задачі навчать іти далі.

learn-from-mistakes = Вчитися на помилках
your-mistakes = Ваші помилки
exercise-place = { $number } з { $total }
exercise-begins = { $title }.
exercise-closed = Знову ваша гра.
answer-right = { $direction }: правильно.
answer-wrong = { $direction }: не зовсім.
show-the-move = Показати хід
exercise-next = Далі
back-to-review = До розбору
exercise-done = Готово

ask-mistake = Хід { $number } у грі — «{ $direction }», червона стрілка. Знайдіть кращий.
make-the-move = Зробіть цей хід, щоб продовжити.
try-another-move = Спробуйте інший хід.
same-as-in-game = Це хід із гри. Спробуйте інший.
worse-by-chance = Він лишає шанс { $odds } на { $goal }, а могло бути { $other }.
worse-by-share = Він втрачає близько { $percent } цінності найкращого ходу.
the-coachs-move = Тренер зіграв би так само.
nearly-as-good = Він майже не гірший за хід тренера.
against-the-game = Шанс на { $goal } — { $odds }, а після ходу з гри — { $other }.
found-at-first-try = З першої спроби: { $found } з { $total }.

task-keep-corner = У куті найбільша плитка не заважає малим. Зробіть хід, що лишить { $tile } на місці.
task-keep-corner-again = Тепер ліворуч ніщо не рухається. Який хід усе ж лишить { $tile } в куті?
task-merge-in-corner = Злийте дві плитки { $tile } так, щоб результат опинився в тому самому куті.
task-fill-row = У нижньому рядку прогалина, тож хід праворуч вивів би { $tile } з кута. Заповніть її.
task-use-full-row = Ліворуч і вниз ходів немає. Але нижній рядок повний і без пар, тож один хід безпечний. Який?
task-line-up = Кожна плитка внизу вдвічі менша за попередню, тож іще одна { $tile } зіллє всі. Поставте вільну { $tile } над її парою.
task-drop-into-row = Тепер вони на одній лінії. Злийте дві плитки { $tile } в нижній рядок.
task-merge-along-row = Утворилася наступна пара. Злийте дві плитки { $tile } в бік кута.
task-avoid-up = Коли великі плитки внизу, уникайте ходу вгору, навіть якщо { $tile } не зрушить. Тримайте внизу весь рядок.
task-keep-a-move = Коли немає ходу ліворуч, праворуч і вниз, доведеться йти вгору. Один хід тут цим загрожує. Знайдіть безпечний.
task-free-corner = Мала плитка забрала кут у { $tile }. Інші стовпці повні, тож цього разу вгору можна. Звільніть кут.
task-return-to-corner = Кут вільний. Поверніть { $tile }, доки його не зайняла нова плитка.
task-make-room = Поле повне. Лише один хід напевно лишить вам наступний. Спершу уявіть кожен результат і нову плитку.
task-hold-second-row = { $tile } — наступна ланка ланцюжка, тож її місце над малим краєм рядка. Лишіть її там.
task-merge-to-turn = Ланцюжок повертає біля правого краю. Злийте дві плитки { $tile } так, щоб результат став над своєю парою.
task-feed-corner = { $tile } застрягла в куті. Якщо їй не вийти, наростіть її.

then-corner-kept = { $tile } лишається в куті, а решта поля вільна для злиттів.
then-merged-in-corner = Нова { $tile } в куті, тож можна будувати поруч.
then-row-filled = Рядок повний і без пар, тож не зрушить ні ліворуч, ні праворуч.
then-row-held = Повний рядок не зрушив, рухалися лише плитки над ним.
then-chain-merged = Чотири злиття поспіль перетворили весь рядок на одну { $tile }.
then-move-kept = Хай куди впала б нова плитка, у вас був би хід не вгору.
then-back-in-corner = { $tile } знову в куті. Для цього треба трохи удачі, тож пробуйте, поки є місце.
then-room-made = Хай куди впала б нова плитка, була б пара для злиття.
then-second-row-held = { $tile } лишається там, звідки зійде в ланцюжок.
then-above-twin = Нова { $tile } над своєю парою, тож хід униз починає ланцюжок.
then-corner-fed = Тепер у куті { $tile }. Що вона більша, то менше заважає.

then-left-corner = { $tile } вийшла з кута, і туди стала нова плитка.
then-merged-elsewhere = Нова { $tile } стала поза кутом, і туди потрапила мала плитка.
then-row-open = У рядку досі прогалина, тож { $tile } може зсунутися.
then-not-in-line = Дві плитки { $tile } не на одній лінії, тож ланцюжок не почнеться.
then-lifted = { $tile } залишила нижній рядок, і під неї стала нова плитка.
then-only-up = Нова плитка заповнила останню прогалину в рядку. Лишився тільки хід угору, що виведе найбільшу плитку з кута.
then-corner-taken = У куті мала плитка, а { $tile } лишилася зовні.
then-game-over = Нова плитка зайняла останню клітинку, і ніщо не зливається. Гру було б завершено.
then-second-row-left = { $tile } від’їхала, і нова плитка відрізала її від ланцюжка.

rating-over-time = Оцінка в часі
no-ratings = Оцінок ще немає. Тренер оцінює ваші ігри та ігри дня від 50 ходів, без скасувань і порад.
rate-games =
    { $count ->
        [one] Оцінити { $count } гру
        [few] Оцінити { $count } гри
       *[many] Оцінити { $count } ігор
    }
games-rated = Оцінено ігор: { $count }.
mean-of-recent =
    { $count ->
        [one] За { $count } оціненою грою
        [few] Середнє за { $count } останніми оціненими іграми
       *[many] Середнє за { $count } останніми оціненими іграми
    }
dots-are-games = Точки — ігри. Лінія — середнє.
chart-of-ratings = Ваша середня оцінка змінилася з { $from } ({ $first }) на { $to } ({ $last })
fault-count =
    { $count ->
        [one] { $count } позначений хід в останніх іграх
        [few] { $count } позначені ходи в останніх іграх
       *[many] { $count } позначених ходів в останніх іграх
    }
take-lesson = Урок: { $title }
