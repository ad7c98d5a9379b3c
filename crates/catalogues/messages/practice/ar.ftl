### Model-written. The glossary is in ../ar.ftl.

lessons = الدروس
lesson-corner = الزاوية
lesson-row = الصف الممتلئ
lesson-chain = السلسلة
lesson-direction = الاتجاه الذي تتجنبه
lesson-rescue = الإنقاذ
lesson-second-row = الصف الثاني
lesson-turn = منعطف الأفعى
lesson-recovery = الزاوية المفقودة
rule-corner = أبقِ أكبر مربع لديك في زاوية واحدة.
rule-row = أبقِ صف ذلك المربع ممتلئًا كي لا ينزلق.
rule-chain = أبقِ المربعات الكبيرة مرتبة كي يقود كل دمج إلى التالي.
rule-direction = لا تدفع بعيدًا عن مربعاتك الكبيرة، واحتفظ دائمًا بحركة أخرى.
rule-rescue = استعد الزاوية الضائعة مبكرًا، وفكّر مسبقًا حين تمتلئ اللوحة.
rule-second-row = رتّب الصف الثاني بالاتجاه المعاكس، بدءًا من الطرف الأصغر للأول.
rule-turn = في الصف الثاني ادمج نحو الطرف الذي تنعطف عنده الأفعى.
rule-recovery = استعد الزاوية الفارغة فورًا، وكبّر المربع العالق فيها.
lesson-done = اكتمل الدرس.
missed-positions = وضعيات أخطأت فيها
positions-due =
    { $count ->
        [zero] لا وضعيات لليوم.
        [one] وضعية واحدة لليوم.
        [two] وضعيتان لليوم.
        [few] { $count } وضعيات لليوم.
        [many] { $count } وضعية لليوم.
       *[other] { $count } وضعية لليوم.
    }
positions-tomorrow =
    { $count ->
        [zero] لا وضعيات تعود غدًا.
        [one] تعود وضعية واحدة غدًا.
        [two] تعود وضعيتان غدًا.
        [few] تعود { $count } وضعيات غدًا.
        [many] تعود { $count } وضعية غدًا.
       *[other] تعود { $count } وضعية غدًا.
    }
practise-now = تدرّب الآن
delete-positions = حذف الوضعيات التي أخطأت فيها
positions-deleted = حُذفت الوضعيات.
restore-positions = استعادتها
positions-restored = استُعيدت الوضعيات التي أخطأت فيها.
practice-damaged = سجلات تدريب تالفة استُبعدت: { $count }.
next-milestone = الهدف التالي
game-rating = تقييم اللعب
puzzle-rating = تقييم الألغاز
puzzles = ألغاز
daily-puzzle = لغز اليوم
puzzle-number = اللغز { $number }
puzzle-make = كوّن المربع { $tile } مهما ظهر من مربعات. المتبقي: { $moves }.
puzzle-keep = اصمد: أبقِ المربع { $tile } في زاويته مهما ظهر من مربعات. المتبقي: { $moves }.
puzzle-out-of-reach = مع أسوأ المربعات يتعذر بعدها بلوغ { $tile }.
puzzle-forced-out = أسوأ المربعات تُجبر بعدها المربع { $tile } على ترك زاويته.
puzzle-game-over = أسوأ المربعات تُنهي اللعبة بعدها.
puzzle-solved = تم الحل.
puzzle-rating-is = تقييمك في الألغاز: { $rating }
cause-no-such-puzzle = رقم آخر لغز هو { $last }
stages = المراحل
stage = مرحلة
stage-snake = الأفعى
stage-title = { $name }: اصنع { $tile }
endings-explained = في نهايات الخبراء يجب ألا تتحرك الخانات المعلَّمة. 442 عدد الخانات الحرة في كل صف، وL3 شكلها.
stage-task = العب حتى { $tile }. يتراجع المدرب عن أي حركة مدمّرة.
stage-task-locked = كوّن المربع { $tile } دون تحريك المربعات المحاطة.
stage-passed = اجتزتها.
stage-passed-with-help = اجتزتها بمساعدة.
stage-tally = دون مساعدة: { $alone } من { $tries }
taken-back = { $direction }: تم التراجع عنها.
fault-crowded = إنها تترك مساحة ضيقة جدًا.
insist = العبها رغم ذلك
setting-coach = المدرب يراقب
claim-game = هذه لعبتي

offer-lessons = دروس قصيرة وألغاز تعلّمك كيف تتقدم.
learn-from-mistakes = تعلّم من أخطائك
your-mistakes = أخطاؤك
exercise-place = { $number } من { $total }
exercise-begins = { $title }.
exercise-closed = عدت إلى لعبتك.
answer-right = { $direction }: صحيح.
answer-wrong = { $direction }: ليس تمامًا.
show-the-move = أظهر الحركة
exercise-next = التالي
back-to-review = العودة إلى المراجعة
exercise-done = تم

ask-mistake = كانت الحركة { $number } في اللعبة: { $direction }، وهي السهم الأحمر. جد حركة أفضل.
make-the-move = نفّذ هذه الحركة لتتابع.
try-another-move = جرّب حركة أخرى.
same-as-in-game = هذه هي الحركة التي لُعبت. جرّب غيرها.
worse-by-chance = تترك هذه الحركة احتمال { $odds } للوصول إلى { $goal }، وكان { $other } ممكنًا.
worse-by-share = تضيّع هذه الحركة نحو { $percent } من قيمة أفضل حركة.
the-coachs-move = وهي حركة المدرب أيضًا.
nearly-as-good = تكاد تعادل حركة المدرب.
against-the-game = احتمال الوصول إلى { $goal } هو { $odds }، مقابل { $other } بعد الحركة التي لُعبت.
found-at-first-try = وجدت { $found } من { $total } في المحاولة الأولى.

task-keep-corner = في الزاوية لا يعترض أكبر مربع طريق المربعات الصغيرة. نفّذ حركة تُبقي المربع { $tile } في مكانه.
task-keep-corner-again = هذه المرة لا شيء يتحرك لليسار. أي حركة تُبقي المربع { $tile } في زاويته؟
task-merge-in-corner = ادمج مربعَي { $tile } بحيث يستقر الناتج في الزاوية نفسها.
task-fill-row = في الصف السفلي فراغ، فالدفع لليمين يُخرج المربع { $tile } من زاويته. املأ الفراغ.
task-use-full-row = لا شيء يتحرك لليسار أو للأسفل. لكن الصف السفلي ممتلئ ولا زوج فيه، فهناك حركة آمنة. ما هي؟
task-line-up = كل مربع في الصف السفلي نصف الذي قبله، فمربع { $tile } آخر يدمجها كلها. ضع المربع { $tile } المنفرد فوق مثيله.
task-drop-into-row = صارا الآن على خط واحد. ادمج مربعَي { $tile } في الصف السفلي.
task-merge-along-row = تكوّن الزوج التالي. ادمج مربعَي { $tile } نحو الزاوية.
task-avoid-up = حين تكون مربعاتك الكبيرة في الأسفل تجنّب التحريك للأعلى، حتى لو بقي المربع { $tile } في مكانه. أبقِ الصف كله في الأسفل.
task-keep-a-move = إن لم يتحرك شيء لليسار أو لليمين أو للأسفل اضطررت إلى الصعود. إحدى الحركات هنا تخاطر بذلك. جد الحركة الآمنة.
task-free-corner = أخذ مربع صغير زاوية المربع { $tile }. الأعمدة الأخرى ممتلئة، فالتحريك للأعلى آمن هذه المرة. أخلِ الزاوية.
task-return-to-corner = الزاوية خالية. أعد إليها المربع { $tile } قبل أن يشغلها مربع جديد.
task-make-room = اللوحة ممتلئة. حركة واحدة فقط تضمن لك حركة بعدها. تخيّل كل نتيجة والمربع الجديد قبل أن تتحرك.
task-hold-second-row = المربع { $tile } هو الحلقة التالية في السلسلة، فمكانه فوق الطرف الأصغر للصف. أبقه هناك.
task-merge-to-turn = تنعطف السلسلة عند الحافة اليمنى. ادمج مربعي { $tile } بحيث يقع الناتج فوق نظيره.
task-feed-corner = المربع { $tile } عالق في الزاوية. إن لم يستطع الخروج فكبّره.

then-corner-kept = يبقى المربع { $tile } في زاويته، وبقية اللوحة متاحة للدمج.
then-merged-in-corner = المربع { $tile } الجديد في الزاوية، فيمكنك مواصلة البناء بجانبه.
then-row-filled = الصف ممتلئ ولا زوج فيه، فلن يتحرك الآن لليسار ولا لليمين.
then-row-held = بقي الصف الممتلئ في مكانه، ولم تتحرك إلا المربعات التي فوقه.
then-chain-merged = أربع عمليات دمج متتالية حوّلت الصف كله إلى مربع { $tile } واحد.
then-move-kept = أينما ظهر المربع الجديد، كانت ستبقى لك حركة غير الصعود.
then-back-in-corner = عاد المربع { $tile } إلى زاويته. يحتاج هذا إلى بعض الحظ، فجرّبه ما دام هناك متسع.
then-room-made = أينما ظهر المربع الجديد، كان سيبقى زوج تدمجه بعده.
then-second-row-held = بقي المربع { $tile } حيث يمكنه الالتحاق بالسلسلة.
then-above-twin = المربع { $tile } الجديد فوق نظيره، فالدفع للأسفل يبدأ السلسلة.
then-corner-fed = في الزاوية الآن المربع { $tile }. كلما كبر قلّت عرقلته.
then-left-corner = غادر المربع { $tile } زاويته، وحل محله مربع جديد.
then-merged-elsewhere = استقر المربع { $tile } الجديد خارج الزاوية، ودخلها مربع صغير.
then-row-open = ما زال في الصف فراغ، فقد ينزلق المربع { $tile } من زاويته.
then-not-in-line = مربعا { $tile } ليسا على خط واحد، فلا يمكن أن تبدأ السلسلة.
then-lifted = غادر المربع { $tile } الصف السفلي، وتسلل تحته مربع جديد.
then-only-up = ملأ المربع الجديد آخر فراغ في صفه. لم يبقَ إلا الصعود، وهو يُخرج أكبر مربع من زاويته.
then-corner-taken = في الزاوية مربع صغير، والمربع { $tile } محروم منها.
then-game-over = ملأ المربع الجديد آخر خانة، ولا شيء يندمج. كانت اللعبة ستنتهي.
then-second-row-left = انزلق المربع { $tile } وفصله مربع جديد عن السلسلة.

rating-over-time = التقييم عبر الزمن
no-ratings = لم تُقيَّم أي لعبة بعد. يقيّم المدرب ألعابك والألعاب اليومية التي فيها 50 حركة أو أكثر، بلا تراجع ولا تلميح.
rate-games =
    { $count ->
        [zero] قيّم { $count } لعبة
        [one] قيّم لعبة واحدة
        [two] قيّم لعبتين
        [few] قيّم { $count } ألعاب
        [many] قيّم { $count } لعبة
       *[other] قيّم { $count } لعبة
    }
games-rated = الألعاب التي قُيّمت: { $count }.
mean-of-recent =
    { $count ->
        [zero] من { $count } لعبة مقيَّمة
        [one] من لعبة مقيَّمة واحدة
        [two] متوسط آخر لعبتين مقيَّمتين
        [few] متوسط آخر { $count } ألعاب مقيَّمة
        [many] متوسط آخر { $count } لعبة مقيَّمة
       *[other] متوسط آخر { $count } لعبة مقيَّمة
    }
dots-are-games = النقاط: ألعاب. الخط: المتوسط.
chart-of-ratings = تغيّر متوسط تقييمك من { $from } في { $first } إلى { $to } في { $last }
fault-count =
    { $count ->
        [zero] لا حركات معلَّمة في ألعابك الأخيرة
        [one] حركة معلَّمة واحدة في ألعابك الأخيرة
        [two] حركتان معلَّمتان في ألعابك الأخيرة
        [few] { $count } حركات معلَّمة في ألعابك الأخيرة
        [many] { $count } حركة معلَّمة في ألعابك الأخيرة
       *[other] { $count } حركة معلَّمة في ألعابك الأخيرة
    }
take-lesson = درس: { $title }
