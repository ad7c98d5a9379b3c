### Modern Standard Arabic. Model-written: no native speaker has checked it. Analysis = تحليل; line = مسار;
### locked = مثبَّت; cell = خانة.

analyse-position = تحليل هذه الوضعية
analyse = تحليل
analysis-board = لوحة التحليل

analysis-title = التحليل
analysis-set-up = ترتيب
analysis-done = تم
analysis-close = إغلاق التحليل
analysis-opened = لوحة التحليل. جرّب الحركات بمفاتيح الأسهم، وأغلقها بمفتاح Escape.
analysis-closed = أُغلق التحليل.
analysis-sentence = { $words }.

analysis-chance-of = احتمال { $tile }
analysis-exact = دقيق، مع لعب مثالي
analysis-estimate = تقديري، مع لعب جيد
analysis-no-estimate = لا يوجد تقدير هنا
analysis-thinking = جارٍ التفكير…
analysis-locked = المربعات من { $tile } فما فوق مثبَّتة.
analysis-formation = مربعات 32768 لا تندمج أبدًا.
analysis-makes = تصنع { $tile }.
analysis-shifts-lock = تحرّك مربعًا مثبَّتًا.
analysis-made = صنعت { $tile }.
analysis-shifted-lock = حرّكت هذه الحركة مربعًا مثبَّتًا.
analysis-no-move = لا توجد حركة ممكنة: اللوحة ممتلئة ولا شيء يندمج.
analysis-no-tiles = اللوحة خالية من المربعات. ضع مربعًا واحدًا على الأقل.

analysis-to-start = إلى البداية
analysis-move-number = الحركة { $number }
analysis-at-start = هذه بداية المسار.
analysis-at-end = هذه نهاية المسار.
analysis-roll-again = سحب جديد
analysis-tile-odds = احتمالات الخانات
analysis-new-tile = المربع الجديد
analysis-random = عشوائي
analysis-worst = الأسوأ
analysis-by-hand = يدويًا
analysis-place-tile = اختر خانة للمربع الجديد.
analysis-map-exact = الاحتمال الدقيق للوصول إلى { $tile } بعد كل مربع جديد.
analysis-map-estimate = الاحتمال التقديري للوصول إلى { $tile } بعد كل مربع جديد.
analysis-map-risk = خطر الخسارة خلال { $turns } حركات بعد كل مربع جديد.
analysis-place-worst = ضع الأسوأ
analysis-is-worst = الأسوأ.
analysis-lines = المسارات: { $count }
analysis-no-lines = قم بحركة. ارجع خطوة وقم بحركة أخرى ليبدأ مسار جديد.
analysis-line-from = من الحركة { $number }
analysis-delete-line = حذف المسار { $number }
analysis-line-deleted = حُذف المسار.
analysis-full = يتسع التحليل لـ { $most } حركة على الأكثر. احذف مسارًا للمتابعة.

analysis-solve = حلّ
analysis-listing = الوضعيات المكتشفة: { $count }
analysis-valuing = حساب الاحتمالات: { $percent }
analysis-solved = تم الحل. الأرقام دقيقة.
analysis-too-large = الوضعيات أكثر من أن تُحل.
analysis-offer = الاحتمال الدقيق للوصول إلى { $goal }
analysis-offer-locked = الاحتمال الدقيق للوصول إلى { $goal } مع تثبيت { $lock } فما فوق
analysis-goal-and-lock = الهدف والتثبيت
analysis-goal = المربع المطلوب
analysis-lock = التثبيت بدءًا من
analysis-no-lock = بلا تثبيت
analysis-lock-help = تفشل الحركة التي تحرّك مربعًا مثبَّتًا. كلما زادت المربعات المثبَّتة قلّت الوضعيات المطلوب حلها.
analysis-large-tiles = مربعات 32768
analysis-never-merge = لا تندمج
analysis-merge = تندمج

analysis-play-out = العب حتى النهاية
analysis-show-figures = إظهار الأرقام
analysis-drill-intro = اصنع { $tile }. تُقارن كل حركة باللعب المثالي.
analysis-perfect = { $direction }: مثالية.
analysis-imperfect = { $direction }: { $chance }. الأفضل: { $best }، { $bestchance }.
analysis-tally = الحركات المثالية: { $perfect } من { $moves }. ما بقي من الاحتمال: { $kept }.

analysis-set-up-help = اختر قيمة ثم المس الخانات.
analysis-set-up-keys = بلوحة المفاتيح: الأسهم تختار الخانة، وEnter يضع القيمة. يضاعف Page Up المربع، وينصّفه Page Down، ويُفرغ Delete الخانة.
analysis-set-up-digits = أو اكتب كل عدد، مع مسافة بين الخانات و0 للخانة الفارغة.
analysis-value = القيمة المراد وضعها
analysis-erase = ممحاة
analysis-clear = إفراغ
analysis-turn = تدوير
analysis-mirror = عكس
analysis-rows = الصفوف
analysis-columns = الأعمدة
analysis-code = رمز اللوحة

analysis-earlier = تحليلات سابقة
analysis-deleted = حُذف التحليل.
analysis-link-not-copied = لم ينسخ المتصفح الرابط: { $link }
analysis-newer = التحليلات المحفوظة من إصدار أحدث وتُركت كما هي. لن يُحفظ هذا التحليل.
analysis-damaged = التحليلات المحفوظة تالفة عند السطر { $line }، وقد وُضعت جانبًا.

cause-goal = الهدف «{ $found }» ليس مربعًا من 4 فما فوق، مثل 256
cause-lock = قيمة التثبيت «{ $found }» ليست مربعًا من 8 فما فوق، مثل 1024
cause-goal-above-lock = الهدف أكبر من قيمة التثبيت، فصنعه يحرّك مربعًا مثبَّتًا
cause-analysis-not-alone = لا يُستعمل «{ $name }» مع analyse
