### Model-written. Glossary: clock = المؤقت; splits = الأزمنة المرحلية; race = سباق;
### streak = السلسلة; challenge = تحدٍّ.

setting-clock = المؤقت
splits = الأزمنة المرحلية
split-ahead = متقدم على أفضل وقت لك بفارق { $time }
split-behind = متأخر عن أفضل وقت لك بفارق { $time }

race = سباق
race-to = سباق إلى { $tile }
race-best = الأفضل { $time }
race-no-best = لا رقم قياسي بعد
race-unranked = لا يُحتسب
race-rules = يبدأ المؤقت مع حركتك الأولى ويتوقف عند تكوين المربع. زر «لعبة جديدة» أو المفتاح R يعيد البدء. لا يُحتسب السباق بعد تراجع أو تلميح، أو إذا غادرته أو أخفيت الصفحة، أو إذا كانت بذرته مختارة. تبقى لعبتك كما هي.
race-begins = سباق إلى { $tile }. يبدأ المؤقت مع حركتك الأولى.
race-seeded = لا يُحتسب هذا السباق: كانت بذرته معروفة مسبقًا.
race-interrupted = لا يُحتسب هذا السباق: لقد انقطع.
race-helped = لا يُحتسب هذا السباق: استُخدم فيه تراجع أو تلميح.
race-finished = { $tile } في { $time }
race-first-record = أول رقم قياسي لك عند هذا المربع.
race-new-record = رقم قياسي جديد! كان السابق { $time }.
race-record-stands = رقمك القياسي { $time }.
race-first-finish = يُحتسب وصولك الأول فقط.
race-again = سباق آخر
race-hides-seed = تتضمن الروابط والملفات البذرة، لذا تُتاح بعد انتهاء السباق.
shared-race = سباق 2048 على { $size }: { $tile } في { $time }
shared-streak = أيام متتالية { $count }
tag-race = سباق إلى { $tile }
filter-races = السباقات

calendar = التقويم
daily-of-today = اليومية
daily-of-earlier = يومية سابقة
daily-is-late = اللعبة اليومية، { $date }. لا تُحتسب في السلسلة.
daily-of = اللعبة اليومية، { $date }.
daily-streak = أيام متتالية: { $count }.
daily-at-midnight = التالية عند منتصف الليل.
daily-is-ready = لعبة يومية جديدة جاهزة.
play-today = لعبة اليوم
daily-again = تُحتسب محاولتك الأولى فقط. تلعب الآن ضد نتيجتها.
streak = السلسلة
longest-streak = الأطول
days-played = أيام اللعب
previous-month = الشهر السابق
next-month = الشهر التالي
day-unplayed = لم تُلعب
day-played-late = لُعبت لاحقًا
calendar-rules = يعرض كل يوم أكبر مربع في محاولتك الأولى. اختر يومًا لتلعبه. يُحتسب اليوم في السلسلة إذا بدأت لعبته في اليوم نفسه، وللأيام التي لُعبت لاحقًا إطار متقطع.

score-to-beat = النتيجة المطلوبة
score-beaten = تم تجاوزها
challenge-begins = هل تستطيع تجاوز { $score }؟ ستحصل على المربعات نفسها.
challenge-passed = لقد تجاوزت { $score }!
challenge-won = فزت بالتحدي!
challenge-ahead = متقدم بفارق { $points }
challenge-behind = متأخر بفارق { $points }
challenge-tied = تعادل
send-back = رُدّ التحدي
challenge-a-friend = تحدَّ صديقًا
tag-challenge = تحدٍّ
filter-challenges = التحديات

cause-race-tile = «{ $found }» ليس مربعًا يصلح للسباق: على { $size } تكون «race» من قوى العدد 2، من 8 إلى { $most }
cause-race-not-alone = لا تُستخدم «race» مع «board» أو «replay» أو «beat»
cause-beat = النتيجة المطلوبة «{ $found }» ليست عددًا صحيحًا
cause-beat-without-seed = تحتاج «beat» إلى «seed»، ولا تُستخدم مع «board»
