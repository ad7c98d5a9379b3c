### Modern Standard Arabic. Model-written: no native speaker has checked it.
### Glossary: tile = مربع; board = اللوحة; merge = دمج; move = حركة; score = النتيجة;
### best score = أفضل نتيجة; undo = تراجع; hint = تلميح; coach = المدرب; review = مراجعة;
### replay = تسجيل; daily = اليومية; seed = بذرة; practice = تدريب; autoplay = لعب تلقائي;
### backup = نسخة احتياطية; assisted = بمساعدة.

language-direction = rtl
language-name = العربية
fault-title = تعذر تشغيل اللعبة
fault-reload = إعادة التحميل
fault-from-file = لا تعمل اللعبة من ملف مباشرة. شغّل خادمًا في مجلدها، مثل «⁦python3 -m http.server⁩»، وافتح العنوان الذي يظهر.
fault-no-wasm = تحتاج اللعبة إلى WebAssembly، وهو معطل أو غير متاح في متصفحك. فعّله أو حدّث المتصفح، ثم أعد التحميل.
fault-not-downloaded = تعذر تنزيل اللعبة. تحقق من الاتصال وأعد التحميل.
fault-panic = توقفت اللعبة بسبب خلل. تقدمك محفوظ، فأعد التحميل لتتابع.

fault-sandboxed = الصفحة المحيطة بهذا الإطار تحجب جزءًا من اللعبة. يحتاج وضع sandbox فيها إلى allow-same-origin.
title = 2048
description = لعبة 2048 في المتصفح: بلا إنترنت، ميسّرة للجميع، مع تراجع وتسجيلات ولوحة مجسمة ومدرب

score = النتيجة
best = الأفضل
kind-practice = تدريب: لا يُحتسب
kind-imported = مستوردة: لا تُحتسب
kind-autoplay = تلقائي: لا يُحتسب
kind-race = سباق
kind-challenge = تحدٍّ
daily = اليومية
back-to-my-game = العودة إلى لعبتي

new-game = لعبة جديدة
undo = تراجع
redo = إعادة
hint = تلميح
menu = القائمة

move-up = حرّك للأعلى
move-down = حرّك للأسفل
move-left = حرّك لليسار
move-right = حرّك لليمين
tip-swipe = اسحب وادمج الأرقام المتساوية حتى تصل إلى 2048.
tip-keys = استخدم الأسهم وادمج الأرقام المتساوية حتى تصل إلى 2048.
first-tile = أول { $tile } لك!

you-win = لقد فزت!
game-over = انتهت اللعبة
new-record = رقم قياسي جديد!
no-move-after-win = لم تبقَ حركات.
highest-tile = أكبر مربع
moves = الحركات
time = الوقت
keep-going = واصل اللعب
try-again = حاول مجددًا
review = مراجعة
share = مشاركة

dismiss = إخفاء
retry = إعادة المحاولة
reload-to-update = تحديث
take-back = استرجاع اللعبة
game-put-away = لعبتك الأخيرة في «ألعابي».
daily-left = هذه لعبتك. اللعبة اليومية في القائمة.
side-game-left = عدت إلى لعبتك.
played-elsewhere = تابعتَ هذه اللعبة في تبويب آخر.
replaced-elsewhere = تغيّرت اللعبة في تبويب آخر. تجد لعبتك الأخيرة في «ألعابي».
storage-blocked = التخزين محظور، فلن تُحفظ اللعبة وستضيع بإغلاق الصفحة.
storage-full = التخزين ممتلئ فتعذر الحفظ. واصل اللعب، وسيعود الحفظ متى توفرت مساحة.
save-is-newer = هناك لعبة محفوظة من إصدار أحدث تُركت كما هي. اتصل بالإنترنت وأعد التحميل للتحديث.
save-is-damaged = اللعبة المحفوظة تالفة فوُضعت جانبًا.
game-too-long = بلغت اللعبة حدها الأقصى: 1,000,000 حركة.
link-refused = تعذر فتح الرابط.
downloading = جارٍ التنزيل… ⁦{ $percent }%⁩
part-not-downloaded = تعذر تنزيل جزء من اللعبة.
language-not-downloaded = تعذر تنزيل اللغة، لذا تظهر اللعبة بالعربية.

board = اللوحة. حرّك بالأسهم.
board-with-letters = اللوحة. الأسهم للتحريك، B لقراءة اللوحة، ومن 1 إلى 8 لقراءة صف.
tiles = المربعات
empty-cell = فارغ
up = للأعلى
down = للأسفل
left = لليسار
right = لليمين
moved = { $direction }.
merged = ناتج الدمج: { $tiles }.
new-tile = { $tile } جديد في الصف { $row }، العمود { $column }.
undid =
    { $direction ->
        [up] أُلغيت حركة للأعلى.
        [down] أُلغيت حركة للأسفل.
        [left] أُلغيت حركة لليسار.
       *[right] أُلغيت حركة لليمين.
    }
nothing-moves =
    { $direction ->
        [up] لا حركة للأعلى.
        [down] لا حركة للأسفل.
        [left] لا حركة لليسار.
       *[right] لا حركة لليمين.
    }
nothing-to-undo = لا شيء للتراجع عنه.
nothing-to-redo = لا شيء لإعادته.
undo-is-off = التراجع متوقف.
win-waits = لقد فزت. اختر «واصل اللعب» أو لعبة جديدة.
no-move-left = انتهت اللعبة. لم تبقَ حركات.
spoken-new-game = لعبة جديدة.
spoken-keep-going = واصل اللعب. يمكنك التحريك الآن.
spoken-win = لقد فزت! وصلت إلى { $tile }.
spoken-end = انتهت اللعبة. النتيجة { $score }.
spoken-score = النتيجة { $score }.
spoken-row = الصف { $row }: { $cells }.
spoken-cell = الصف { $row }، العمود { $column }: { $tile }.
no-such-row = آخر صف هو { $rows }.

back = رجوع
close = إغلاق
this-game = هذه اللعبة
other-boards = لوحات أخرى
no-move-yet = قم بحركة أولًا.
menu-learn = تعلّم
menu-my-games = ألعابي
menu-settings = الإعدادات
daily-begins = اللعبة اليومية، { $date }: المربعات نفسها للجميع.
how-to-play = طريقة اللعب
replay = عرض التسجيل
autoplay = لعب تلقائي
past-games = الألعاب السابقة
statistics = الإحصاءات
import-and-backup = استيراد ونسخ احتياطي
language = اللغة
translated-by-a-model = الترجمات من إعداد نموذج لغوي.

setting-board = اللوحة
setting-theme = المظهر
setting-palette = الألوان
setting-animation = المؤثرات الحركية
setting-buttons = أزرار الاتجاهات
setting-swipe = منطقة السحب
setting-letters = مفاتيح الحروف
setting-sound = الصوت
setting-vibration = الاهتزاز
choice-flat = مسطحة
choice-blocks = مجسمة
choice-system = النظام
choice-light = فاتح
choice-dark = داكن
choice-warm = دافئة
choice-classic = كلاسيكية
choice-colour-blind = عمى الألوان
choice-black = أسود
choice-off = إيقاف
choice-on = تشغيل
choice-auto = تلقائي
choice-fast = سريعة
choice-normal = عادية
choice-board = اللوحة
choice-screen = الشاشة كلها

help-example = ينزلق مربعان يحملان الرقم 2 فيندمجان ليصبحا 4، ثم يظهر 2 جديد.
help-push-by-keys = اضغط أحد الأسهم أو اسحب لتحريك كل المربعات.
help-push-by-swipes = اسحب لتحريك كل المربعات.
help-rules = يندمج كل مربعين يحملان الرقم نفسه في مربع واحد، ويظهر مربع جديد. كوّن { $goal } لتفوز، ثم واصل اللعب. تنتهي اللعبة حين لا تبقى أي حركة.
help-saving = تُحفظ اللعبة بعد كل حركة.
help-keys = المفاتيح
key-column-action = الإجراء
key-column-keys = اضغط
key-move = تحريك
keys-move = الأسهم أو WASD أو HJKL
keys-undo = U أو Backspace أو Ctrl+Z أو ⁦⌘Z⁩
keys-redo = Ctrl+Y أو Ctrl+Shift+Z أو ⁦⇧⌘Z⁩
key-restart = لعبة جديدة بعد انتهاء الحالية
keys-restart = R
key-hint = استشارة المدرب
keys-hint = C
key-read-board = سماع اللوحة
keys-read-board = B
key-read-row = سماع صف
keys-read-row = من 1 إلى 8
key-step = التنقل في التسجيل
keys-step = السهمان الأيسر والأيمن
key-close = إغلاق نافذة أو تسجيل
keys-close = Escape
key-help = هذه الصفحة
keys-help = ?
help-screen-reader = مع قارئ الشاشة
help-screen-reader-text = انقل التركيز إلى اللوحة لتتحكم في اللعبة بالمفاتيح. تُنطق كل حركة، ويمكنك قراءة جدول «المربعات» خانة بخانة. للعب في وضع التصفح، فعّل أزرار الاتجاهات من القائمة.
help-credit = مستوحاة من لعبة 2048 لغابرييلي تشيرولي. كل ما تفعله هنا يبقى على جهازك.

looking = جارٍ البحث…
no-games = لا ألعاب بعد. ستجد هنا كل لعبة تلعبها.
games =
    { $count ->
        [zero] { $count } لعبة
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $count } ألعاب
        [many] { $count } لعبة
       *[other] { $count } لعبة
    }
move-count =
    { $count ->
        [zero] { $count } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $count } حركات
        [many] { $count } حركة
       *[other] { $count } حركة
    }
moves-in =
    { $count ->
        [zero] { $count } حركة في { $time }
        [one] حركة واحدة في { $time }
        [two] حركتان في { $time }
        [few] { $count } حركات في { $time }
        [many] { $count } حركة في { $time }
       *[other] { $count } حركة في { $time }
    }
size = الحجم
kind = النوع
sort-by = الترتيب
all-sizes = كل الأحجام
all-kinds = كل الأنواع
filter-own = ألعابي
filter-practice = تدريب
filter-imported = مستوردة
newest-first = حسب التاريخ
highest-first = حسب النتيجة
tag-current = الحالية
tag-won = فوز
tag-daily = يومية
tag-practice = تدريب
tag-imported = مستوردة
tag-autoplayed = لعب تلقائي
tag-assisted = بمساعدة
resume = متابعة
watch = مشاهدة
delete = حذف
show-more = عرض المزيد
games-deleted =
    { $count ->
        [1] حُذفت اللعبة.
        [zero] لم تُحذف أي لعبة.
        [one] حُذفت لعبة واحدة.
        [two] حُذفت لعبتان.
        [few] حُذفت { $count } ألعاب.
        [many] حُذفت { $count } لعبة.
       *[other] حُذفت { $count } لعبة.
    }
restore-deleted = استعادة اللعبة المحذوفة
game-restored = استُعيدت اللعبة.
not-done = لم تنجح العملية: { $cause }.
game-not-opened = تعذر فتح اللعبة: { $cause }.
games-missing = الألعاب الأقدم غير متاحة: { $cause }.

no-games-at-size = لا ألعاب بهذا الحجم بعد.
games-played = الألعاب
win-rate = نسبة الفوز
best-score = أفضل نتيجة
reset-best = تصفير أفضل نتيجة
best-was-reset = تم تصفير أفضل نتيجة.
best-from-elsewhere = أفضل نتيجة لك، { $score }، من لعبة حُذفت أو لُعبت في مكان آخر.
scores-over-time = تطور النتائج
small-dots = النقاط الصغيرة: ألعاب بمساعدة
chart-of-scores =
    { $count ->
        [zero] نتائج { $count } لعبة من { $first } إلى { $last }، أعلاها { $top }
        [one] نتيجة لعبة واحدة من { $first } إلى { $last }، وهي { $top }
        [two] نتيجتا لعبتين من { $first } إلى { $last }، أعلاهما { $top }
        [few] نتائج { $count } ألعاب من { $first } إلى { $last }، أعلاها { $top }
        [many] نتائج { $count } لعبة من { $first } إلى { $last }، أعلاها { $top }
       *[other] نتائج { $count } لعبة من { $first } إلى { $last }، أعلاها { $top }
    }
unassisted-records = أرقام قياسية بلا مساعدة
assisted-records = أرقام قياسية بمساعدة
record-score = أفضل نتيجة: { $score }
column-tile = المربع
column-fastest = أسرع وقت
column-fewest = أقل حركات
statistics-rules = لا تُحتسب ألعاب التدريب واللعب التلقائي ولا الألعاب المستوردة ولا السباقات والتحديات. تُحسب نسبة الفوز من الألعاب التي حُسمت بفوز أو خسارة. ما تحققه قبل أول تراجع أو تلميح في اللعبة يُعد بلا مساعدة.

share-picture = مشاركة الصورة
save-picture = حفظ الصورة
send-result = أرسل النتيجة
links-and-files = روابط وملفات
shared-game = لعبة 2048 على لوحة { $size }
shared-daily = لعبة 2048 اليومية { $date }
shared-score = النتيجة { $score }
shared-tile = أكبر مربع { $tile }
shared-autoplayed = مع حركات من المدرب
shared-assisted = مع تراجع أو تلميحات
link-to-position = رابط هذه الوضعية
position-for-page = هذا الوضع لصفحة ويب
click-to-play = انقر للعب
not-saved-here = غير محفوظة
open-full-game = فتح اللعبة كاملة
link-to-move = رابط لهذه الحركة
link-to-replay = رابط التسجيل كاملًا
too-long-for-link = هذه اللعبة أطول من أن يسعها رابط. احفظها في ملف.
copied = تم النسخ.
not-copied = لم يسمح المتصفح بالنسخ. انسخ النص من الحقل بنفسك.
what-was-copied = النص المنسوخ
game-file = ملف اللعبة (⁦.txt⁩)
verse-file = تسجيل ⁦2048verse⁩ (⁦.vrs⁩)
file-saved = حُفظ باسم { $name }.
file-sent = ابحث عن { $name } في التنزيلات.
file-not-saved = لم يسمح المتصفح بحفظ الملف.

import = استيراد
import-what = استورد لوحة مكتوبة بالأرقام أو بالرمز، أو رابطًا، أو نسخة احتياطية، أو لعبة من هنا أو من 2048 الأصلية أو من ⁦2048verse⁩ أو ⁦2048-next⁩ أو andstatus أو GNOME. يمكنك أيضًا الإفلات أو اللصق على اللوحة مباشرة. وإذا تعددت الملفات أُضيفت إلى «الألعاب السابقة».
choose-files = اختر ملفًا
text-to-import = النص المراد استيراده
paste-here = أو الصق النص هنا
import-text = استيراد النص
paste-first = الصق شيئًا في الحقل أولًا.
backup = نسخة احتياطية
backup-why = تضم النسخة الاحتياطية كل شيء، وعند استيرادها تُضاف إلى ما لديك. قد تمحو المتصفحات بيانات المواقع، ويفعل Safari ذلك بعد أسبوع بلا زيارة.
browser-may-erase = قد يمحو هذا المتصفح ألعابك إذا غبت مدة.
home-screen-is-empty = يبدأ التطبيق على الشاشة الرئيسية فارغًا حتى تستورد نسخة احتياطية.
save-backup = حفظ نسخة احتياطية
gathering = جارٍ جمع ألعابك…
backup-lacks-games = لا تشمل النسخة الاحتياطية الألعاب الأقدم: { $cause }.
reading = جارٍ القراءة… { $percent }
reading-file = جارٍ قراءة الملف { $number } من { $total }…
restoring = جارٍ الاستعادة… { $percent }
refused =
    { $source ->
        [file] تعذر فتح الملف: { $cause }.
        [link] تعذر فتح الرابط: { $cause }.
       *[text] تعذر فتح النص: { $cause }.
    }
no-such-language = تعذر فتح الرابط: اللغة «{ $tag }» غير متوفرة.
save-damaged-by = اللعبة المحفوظة تالفة فوُضعت جانبًا: { $cause }.
opened-game-file = فُتح ملف لعبة.
opened-seed = بدأت لعبة من بذرتها.
opened-board-code = فُتحت وضعية من رمز لوحة.
opened-tile-values = فُتحت وضعية من أرقام المربعات.
opened-replay-link = فُتح رابط تسجيل.
opened-verse = فُتح تسجيل من ⁦2048verse⁩.
opened-next = فُتح تسجيل من ⁦2048-next⁩.
opened-andstatus = فُتحت لعبة من andstatus.
opened-gnome = فُتحت لعبة محفوظة من GNOME 2048.
opened-original = فُتحت لعبة محفوظة من 2048 الأصلية.
read-as-values = قراءة كأرقام مربعات
read-as-code = قراءة كرمز
imported-moves =
    { $count ->
        [zero] لم تُستورد أي حركة.
        [one] استُوردت حركة واحدة.
        [two] استُوردت حركتان.
        [few] استُوردت { $count } حركات.
        [many] استُوردت { $count } حركة.
       *[other] استُوردت { $count } حركة.
    }
imported-best = نُقلت أفضل نتيجة أيضًا: { $score }.
imported-only-best = لم تكن في 2048 الأصلية لعبة جارية، فنُقلت أفضل نتيجة فقط: { $score }.
restored =
    { $count ->
        [zero] لم تُستعد أي لعبة.
        [one] استُعيدت لعبة واحدة.
        [two] استُعيدت لعبتان.
        [few] استُعيدت { $count } ألعاب.
        [many] استُعيدت { $count } لعبة.
       *[other] استُعيدت { $count } لعبة.
    }
restored-some =
    { $count ->
        [zero] لم تُستعد أي لعبة. الموجود من قبل: { $known }.
        [one] استُعيدت لعبة واحدة. الموجود من قبل: { $known }.
        [two] استُعيدت لعبتان. الموجود من قبل: { $known }.
        [few] استُعيدت { $count } ألعاب. الموجود من قبل: { $known }.
        [many] استُعيدت { $count } لعبة. الموجود من قبل: { $known }.
       *[other] استُعيدت { $count } لعبة. الموجود من قبل: { $known }.
    }
damaged-game = تم تخطي اللعبة { $number } في النسخة الاحتياطية: { $cause }.
more-damaged-games = ألعاب أخرى تم تخطيها: { $count }.
backup-incomplete = جزء من النسخة الاحتياطية مفقود أو تالف.
game-held-back = بقيت لعبتك الحالية، ولعبة النسخة الاحتياطية في «ألعابي».
settings-kept = بقيت الإعدادات هنا كما هي.
analyses-restored = التحليلات المستعادة: { $count }.
restore-stopped = توقفت الاستعادة قبل اكتمالها: { $cause }.
games-added =
    { $count ->
        [zero] لم تُضف أي لعبة.
        [one] أُضيفت لعبة واحدة.
        [two] أُضيفت لعبتان.
        [few] أُضيفت { $count } ألعاب.
        [many] أُضيفت { $count } لعبة.
       *[other] أُضيفت { $count } لعبة.
    }
games-known = الموجود من قبل: { $count }.
file-refused = تم تخطي الملف «{ $name }»: { $cause }.
more-files-refused = ملفات أخرى تم تخطيها: { $count }.

play = تشغيل
pause = إيقاف مؤقت
step-back = الحركة السابقة
step-forward = الحركة التالية
speed = السرعة
as-played = كما لُعبت
moves-a-second = { $count }/ثانية
share-replay = مشاركة التسجيل
close-replay = إغلاق التسجيل
position-in-game = الموضع في اللعبة
replay-place =
    { $total ->
        [zero] { $shown } من { $total } حركة
        [one] { $shown } من حركة واحدة
        [two] { $shown } من حركتين
        [few] { $shown } من { $total } حركات
        [many] { $shown } من { $total } حركة
       *[other] { $shown } من { $total } حركة
    }
play-from-here = العب من هنا
replay-opened =
    { $count ->
        [zero] تسجيل بلا حركات. اضغط Escape للإغلاق.
        [one] تسجيل من حركة واحدة. تنقّل بالسهمين الأيسر والأيمن، واضغط Escape للإغلاق.
        [two] تسجيل من حركتين. تنقّل بالسهمين الأيسر والأيمن، واضغط Escape للإغلاق.
        [few] تسجيل من { $count } حركات. تنقّل بالسهمين الأيسر والأيمن، واضغط Escape للإغلاق.
        [many] تسجيل من { $count } حركة. تنقّل بالسهمين الأيسر والأيمن، واضغط Escape للإغلاق.
       *[other] تسجيل من { $count } حركة. تنقّل بالسهمين الأيسر والأيمن، واضغط Escape للإغلاق.
    }
replay-closed = أُغلق التسجيل. عدت إلى لعبتك.
replay-start = هذه بداية اللعبة.
replay-end = هذه نهاية اللعبة.
before-move =
    { $direction ->
        [up] قبل التحريك للأعلى.
        [down] قبل التحريك للأسفل.
        [left] قبل التحريك لليسار.
       *[right] قبل التحريك لليمين.
    }

coach-playing = المدرب يلعب
counts-as-hint = النصيحة في لعبة لم تنتهِ تُحتسب تلميحًا.
stop = إيقاف
speed-slow = بطيئة
speed-steady = متوسطة
speed-fast = سريعة
speed-flat-out = قصوى
autoplay-started = يلعب المدرب نسخة من لعبتك. اضغط أي مفتاح لإيقافه.
autoplay-stopped = توقف اللعب التلقائي.
coach-not-downloaded = المدرب غير متاح: تعذر تنزيله.
coach-data-damaged = المدرب غير متاح: بياناته تالفة.
coach-stopped = المدرب غير متاح: توقف فجأة.
blocks-not-downloaded = تعذر تنزيل اللوحة المجسمة، لذا تظهر المسطحة.
blocks-need-webgl = تحتاج اللوحة المجسمة إلى WebGL2، لذا تظهر المسطحة.
blocks-lost = أوقف المتصفح رسوم اللوحة المجسمة، لذا تظهر المسطحة.

move-best = الأفضل
move-as-good = مكافئة
move-weaker = أضعف
move-bad = سيئة
move-very-bad = سيئة جدًا
move-blocked = مسدودة
move-risk = الخطر { $odds }
odds-under = أقل من { $percent }
odds-over = أكثر من { $percent }
hint-is =
    { $direction ->
        [up] تلميح: للأعلى.
        [down] تلميح: للأسفل.
        [left] تلميح: لليسار.
       *[right] تلميح: لليمين.
    }
hint-other-move = الحركة { $direction }: { $grade }.
hint-risk =
    { $turns ->
        [zero] احتمال الخسارة بعدها خلال { $turns } حركة: { $odds }.
        [one] احتمال الخسارة بعدها خلال حركة واحدة: { $odds }.
        [two] احتمال الخسارة بعدها خلال حركتين: { $odds }.
        [few] احتمال الخسارة بعدها خلال { $turns } حركات: { $odds }.
        [many] احتمال الخسارة بعدها خلال { $turns } حركة: { $odds }.
       *[other] احتمال الخسارة بعدها خلال { $turns } حركة: { $odds }.
    }

reviewing = جارٍ المراجعة
cancel = إلغاء
try-from-here = حاول من هنا
inaccuracies =
    { $count ->
        [zero] لا هفوات
        [one] هفوة واحدة
        [two] هفوتان
        [few] { $count } هفوات
        [many] { $count } هفوة
       *[other] { $count } هفوة
    }
mistakes =
    { $count ->
        [zero] لا أخطاء
        [one] خطأ واحد
        [two] خطآن
        [few] { $count } أخطاء
        [many] { $count } خطأً
       *[other] { $count } خطأ
    }
blunders =
    { $count ->
        [zero] لا أخطاء فادحة
        [one] خطأ فادح واحد
        [two] خطآن فادحان
        [few] { $count } أخطاء فادحة
        [many] { $count } خطأً فادحًا
       *[other] { $count } خطأ فادح
    }
move-up-was = للأعلى
move-down-was = للأسفل
move-left-was = لليسار
move-right-was = لليمين
graded-move =
    { $fault ->
        [blunder] الحركة { $number }: كان التحريك { $direction } خطأً فادحًا.
        [mistake] الحركة { $number }: كان التحريك { $direction } خطأً.
       *[inaccuracy] الحركة { $number }: كان التحريك { $direction } هفوة.
    }
review-done = المراجعة: { $figures }.
review-unplayed = لا حركات لمراجعتها.
review-faultless = لا ملاحظات لدى المدرب.

cause-too-large = الحجم أكبر من 100 ميغابايت
cause-too-much-text = الحجم يتجاوز 512 كيلوبايت، ولا تبدأ لعبة ولا نسخة احتياطية في أول 64 كيلوبايت
cause-word-or-moves = «{ $found }» في النهاية قد يكون كلمة أو حركات. احذفه أو احذف الفراغ الذي قبله
cause-empty = المحتوى فارغ
cause-unrecognised = المحتوى ليس تسجيلًا ولا لعبة محفوظة ولا لوحة ولا رابطًا ولا نسخة احتياطية
cause-unreadable-file = لم يتمكن المتصفح من قراءة المحتوى
cause-only-position = هذه وضعية بلا حركات، فافتحها وحدها
cause-rich-text = هذا نص منسق (RTF)، فاحفظه نصًا عاديًا
cause-image = هذه صورة
cause-archive = هذا ملف مضغوط، ففك ضغطه أولًا
cause-document = هذا ملف PDF أو مستند مكتبي
cause-recording = هذا مقطع فيديو أو صوت
cause-web-page = هذه صفحة ويب
cause-link-without-game = ليس في الرابط لوحة ولا بذرة ولا تسجيل
cause-several-games = في المحتوى أكثر من لعبة
cause-best-score-only = في المحتوى أفضل نتيجة فقط، دون لعبة
cause-newer = البيانات من إصدار أحدث (الصيغة { $version })
cause-other-rules = جرى اللعب بقواعد أخرى («{ $name }»)
cause-cut-short = البيانات غير مكتملة
cause-altered = تغيّر المحتوى بعد نسخه
cause-inconsistent = الحركات لا تطابق اللوحة والنتيجة
cause-missing-part = بعض الحركات مفقود
cause-damaged-header = ترويسة البيانات تالفة
cause-damaged-start = مربعات البداية مفقودة أو تالفة
cause-damaged-move = لا يمكن قراءة الحركة { $number }
cause-damaged-field = لا يمكن قراءة الحقل «{ $name }»
cause-damaged-cell = لا يمكن قراءة المربع في الصف { $row }، العمود { $column }
cause-damaged-character = هناك تلف عند الحرف { $number }
cause-damaged-text = هناك تلف في السطر { $line }، العمود { $column }
cause-no-tiles = اللوحة خالية من المربعات
cause-too-long = في اللعبة أكثر من 1,000,000 حركة
cause-slides-nothing = الحركة { $number } لا تزيح أي مربع
cause-spawn-off-board = الحركة { $number } تضع مربعها الجديد خارج اللوحة
cause-spawn-on-tile = الحركة { $number } تضع مربعها الجديد فوق مربع آخر
cause-not-a-tile = «{ $found }» ليس مربعًا صالحًا
cause-uneven-row = طول الصف { $row } يختلف عن طول الصف الأول
cause-cell-count =
    { $cells ->
        [zero] اللوحة بلا خانات، وهذا لا يناسب أي حجم
        [one] في اللوحة خانة واحدة، وهذا لا يناسب أي حجم
        [two] في اللوحة خانتان، وهذا لا يناسب أي حجم
        [few] في اللوحة { $cells } خانات، وهذا لا يناسب أي حجم
        [many] في اللوحة { $cells } خانة، وهذا لا يناسب أي حجم
       *[other] في اللوحة { $cells } خانة، وهذا لا يناسب أي حجم
    }
cause-not-square =
    { $cells ->
        [zero] رمز اللوحة بلا خانات، والحجم غير محدد
        [one] في رمز اللوحة خانة واحدة، وهذا لا يكوّن لوحة مربعة، والحجم غير محدد
        [two] في رمز اللوحة خانتان، وهذا لا يكوّن لوحة مربعة، والحجم غير محدد
        [few] في رمز اللوحة { $cells } خانات، وهذا لا يكوّن لوحة مربعة، والحجم غير محدد
        [many] في رمز اللوحة { $cells } خانة، وهذا لا يكوّن لوحة مربعة، والحجم غير محدد
       *[other] في رمز اللوحة { $cells } خانة، وهذا لا يكوّن لوحة مربعة، والحجم غير محدد
    }
cause-wrong-length =
    { $cells ->
        [zero] رمز اللوحة بلا خانات، لكن الحجم { $size } يتطلب { $area }
        [one] في رمز اللوحة خانة واحدة، لكن الحجم { $size } يتطلب { $area }
        [two] في رمز اللوحة خانتان، لكن الحجم { $size } يتطلب { $area }
        [few] في رمز اللوحة { $cells } خانات، لكن الحجم { $size } يتطلب { $area }
        [many] في رمز اللوحة { $cells } خانة، لكن الحجم { $size } يتطلب { $area }
       *[other] في رمز اللوحة { $cells } خانة، لكن الحجم { $size } يتطلب { $area }
    }
cause-size = الحجم «{ $found }» غير صالح، والمسموح من ⁦2x2⁩ إلى ⁦8x8⁩ (صفوف × أعمدة)
cause-seed = البذرة «{ $found }» ليست عددًا صحيحًا من 0 إلى { $most }
cause-view = طريقة العرض «{ $found }» ليست ⁦3d⁩ ولا flat
cause-unknown-parameter = «{ $name }» ليس seed أو board أو size أو replay أو race أو beat أو analyse أو view أو lang
cause-repeated-parameter = ورد «{ $name }» مرتين
cause-replay-not-alone = يتضمن التسجيل البذرة واللوحة والحجم، فلا تُحدَّد معه
cause-no-database = لا يسمح المتصفح بالوصول إلى قاعدة بياناته
cause-database-full = قاعدة بيانات المتصفح ممتلئة أو رفضت التغيير
cause-unreadable-games =
    { $count ->
        [zero] لا ألعاب تالفة أو من إصدار أحدث
        [one] هناك لعبة واحدة تالفة أو من إصدار أحدث
        [two] هناك لعبتان تالفتان أو من إصدار أحدث
        [few] هناك { $count } ألعاب تالفة أو من إصدار أحدث
        [many] هناك { $count } لعبة تالفة أو من إصدار أحدث
       *[other] هناك { $count } لعبة تالفة أو من إصدار أحدث
    }
cause-no-longer-stored = لم تعد البيانات محفوظة
