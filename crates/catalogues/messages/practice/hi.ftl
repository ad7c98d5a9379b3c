### Model-written. The glossary is in ../hi.ftl.

lessons = पाठ
lesson-corner = कोना
lesson-row = भरी पंक्ति
lesson-chain = जोड़ों की कड़ी
lesson-direction = किस दिशा से बचें
lesson-rescue = बचाव
lesson-second-row = दूसरी पंक्ति
lesson-turn = साँप का मोड़
lesson-recovery = खोया हुआ कोना
rule-corner = अपनी सबसे बड़ी टाइल एक कोने में रखें।
rule-row = उस टाइल की पंक्ति भरी रखें, ताकि वह खिसक न सके।
rule-chain = बड़ी टाइलें क्रम में रखें, ताकि एक जोड़ से अगला बने।
rule-direction = बड़ी टाइलों की उलटी दिशा में न चलें, और कोई दूसरी चाल बचाकर रखें।
rule-rescue = छूटा कोना जल्दी वापस लें, और भरे बोर्ड पर आगे की सोचें।
rule-second-row = दूसरी पंक्ति को पहली के छोटे सिरे से उलटी दिशा में सजाएँ।
rule-turn = दूसरी पंक्ति में उस सिरे की ओर जोड़ें जहाँ साँप मुड़ता है।
rule-recovery = खाली कोना तुरंत वापस लें, और वहाँ फँसी टाइल को बड़ा करें।
lesson-done = पाठ पूरा हुआ।
missed-positions = चूकी हुई स्थितियाँ
positions-due =
    { $count ->
        [one] आज के लिए { $count } स्थिति।
       *[other] आज के लिए { $count } स्थितियाँ।
    }
positions-tomorrow =
    { $count ->
        [one] { $count } स्थिति कल लौटेगी।
       *[other] { $count } स्थितियाँ कल लौटेंगी।
    }
practise-now = अभी अभ्यास करें
delete-positions = चूकी हुई स्थितियाँ मिटाएँ
positions-deleted = चूकी हुई स्थितियाँ मिटा दी गईं।
restore-positions = वापस लाएँ
positions-restored = चूकी हुई स्थितियाँ वापस आ गईं।
practice-damaged = अभ्यास के खराब रिकॉर्ड छोड़ दिए गए: { $count }।
next-milestone = अगला लक्ष्य
game-rating = गेम रेटिंग
puzzle-rating = पहेली रेटिंग
puzzles = पहेलियाँ
daily-puzzle = आज की पहेली
puzzle-number = पहेली { $number }
puzzle-make = कोई भी टाइल आए, { $tile } बनाएँ। आपके पास: { $moves }।
puzzle-keep = बचे रहें: कोई भी टाइल आए, { $tile } को कोने में रखें। बाकी: { $moves }।
puzzle-out-of-reach = सबसे खराब टाइलें आने पर { $tile } नहीं बन पाती।
puzzle-forced-out = सबसे खराब टाइलें आने पर { $tile } को कोना छोड़ना पड़ता है।
puzzle-game-over = सबसे खराब टाइलें आने पर गेम खत्म हो जाता है।
puzzle-solved = हल हो गई।
puzzle-rating-is = आपकी पहेली रेटिंग: { $rating }
cause-no-such-puzzle = आखिरी पहेली का नंबर { $last } है
stages = चरण
stage = चरण
stage-snake = साँप
stage-title = { $name }: { $tile } बनाएँ
endings-explained = माहिरों के अंतिम दौर में चिह्नित खाने हिलने नहीं चाहिए। 442 हर पंक्ति के खुले खाने गिनता है, और L3 उनका आकार है।
stage-task = { $tile } तक खेलें। घातक चाल को कोच वापस ले लेता है।
stage-task-locked = घेरे वाली टाइलें हिलाए बिना { $tile } बनाएँ।
stage-passed = पार हुआ।
stage-passed-with-help = मदद से पार हुआ।
stage-tally = बिना मदद: { $tries } में से { $alone }
taken-back = { $direction }: चाल वापस ली गई।
fault-crowded = इससे बहुत कम जगह बचती है।
insist = फिर भी चलें
setting-coach = कोच की नज़र
claim-game = यह मेरा गेम था

offer-lessons = छोटे पाठ और पहेलियाँ आगे बढ़ना सिखाती हैं।
learn-from-mistakes = अपनी गलतियों से सीखें
your-mistakes = आपकी गलतियाँ
exercise-place = { $total } में से { $number }
exercise-begins = { $title }।
exercise-closed = आप अपने गेम पर लौट आए।
answer-right = { $direction }: सही।
answer-wrong = { $direction }: सही नहीं।
show-the-move = चाल दिखाएँ
exercise-next = आगे
back-to-review = रिव्यू पर लौटें
exercise-done = हो गया

ask-mistake = गेम की चाल { $number } { $direction } थी, यानी लाल तीर। इससे बेहतर चाल खोजें।
make-the-move = आगे बढ़ने के लिए यह चाल चलें।
try-another-move = कोई और चाल आज़माएँ।
same-as-in-game = गेम में यही चाल चली गई थी। कोई और आज़माएँ।
worse-by-chance = इसके बाद { $goal } बनाने की संभावना { $odds } रहती है, जबकि { $other } हो सकती थी।
worse-by-share = इससे सबसे अच्छी चाल के फ़ायदे का लगभग { $percent } चला जाता है।
the-coachs-move = कोच भी यही चाल चलता।
nearly-as-good = यह लगभग कोच की चाल जितनी ही अच्छी है।
against-the-game = { $goal } बनाने की संभावना { $odds } है, जबकि गेम वाली चाल के बाद { $other } थी।
found-at-first-try = आपने पहली कोशिश में { $total } में से { $found } हल कीं।

task-keep-corner = कोने में आपकी सबसे बड़ी टाइल छोटी टाइलों के रास्ते में नहीं आती। ऐसी चाल चलें कि { $tile } अपनी जगह पर रहे।
task-keep-corner-again = इस बार बाएँ कुछ नहीं खिसक सकता। किस चाल से { $tile } फिर भी अपने कोने में रहेगी?
task-merge-in-corner = { $tile } की दोनों टाइलें ऐसे जोड़ें कि नई टाइल उसी कोने में बने।
task-fill-row = निचली पंक्ति में एक खाली जगह है, इसलिए दाएँ चलने पर { $tile } कोने से हट जाएगी। वह जगह भरें।
task-use-full-row = बाएँ या नीचे कुछ नहीं खिसक सकता। पर निचली पंक्ति भरी है और उसमें कोई जोड़ी नहीं, इसलिए एक चाल सुरक्षित है। कौन-सी?
task-line-up = निचली पंक्ति की हर टाइल पिछली की आधी है, इसलिए एक और { $tile } से सब जुड़ जाएँगी। अकेली { $tile } को उसकी जोड़ीदार के ऊपर लाएँ।
task-drop-into-row = अब दोनों एक सीध में हैं। { $tile } की दोनों टाइलें निचली पंक्ति में जोड़ें।
task-merge-along-row = इससे अगली जोड़ी बन गई। { $tile } की दोनों टाइलें कोने की ओर जोड़ें।
task-avoid-up = बड़ी टाइलें नीचे हों तो ऊपर चलने से बचें, भले ही { $tile } अपनी जगह पर रहे। पूरी पंक्ति नीचे ही रखें।
task-keep-a-move = जब बाएँ, दाएँ या नीचे कुछ न खिसके, तो ऊपर चलना पड़ता है। यहाँ एक चाल में यही खतरा है। सुरक्षित चाल खोजें।
task-free-corner = एक छोटी टाइल ने { $tile } का कोना ले लिया है। बाकी कॉलम भरे हैं, इसलिए इस बार ऊपर चलना सुरक्षित है। कोना खाली करें।
task-return-to-corner = कोना खाली है। नई टाइल के आने से पहले { $tile } को वापस रखें।
task-make-room = बोर्ड भर गया है। सिर्फ़ एक चाल के बाद अगली चाल पक्की है। चलने से पहले हर नतीजे और नई टाइल की कल्पना करें।
task-hold-second-row = { $tile } कड़ी का अगला हिस्सा है, इसलिए उसकी जगह पंक्ति के छोटे सिरे के ऊपर है। उसे वहीं रखें।
task-merge-to-turn = कड़ी दाएँ किनारे पर मुड़ती है। दोनों { $tile } को ऐसे जोड़ें कि नई टाइल अपनी जुड़वाँ के ऊपर आए।
task-feed-corner = एक { $tile } कोने में फँसी है। वह निकल न सके, तो उसे बड़ा करें।

then-corner-kept = { $tile } अपने कोने में है, और बाकी बोर्ड टाइलें जोड़ने के लिए खुला है।
then-merged-in-corner = नई { $tile } कोने में है, इसलिए आप उसके बगल में आगे बना सकते हैं।
then-row-filled = पंक्ति भरी है और उसमें कोई जोड़ी नहीं, इसलिए अब वह न बाएँ खिसकेगी, न दाएँ।
then-row-held = भरी पंक्ति अपनी जगह रही, सिर्फ़ उसके ऊपर की टाइलें खिसकीं।
then-chain-merged = लगातार चार जोड़ों से पूरी पंक्ति एक { $tile } बन गई।
then-move-kept = नई टाइल कहीं भी आती, आपके पास ऊपर के अलावा भी कोई चाल होती।
then-back-in-corner = { $tile } अपने कोने में लौट आई। इसमें थोड़ी किस्मत लगती है, इसलिए जगह रहते कोशिश करें।
then-room-made = नई टाइल कहीं भी आती, आगे जोड़ने के लिए एक जोड़ी होती।
then-second-row-held = { $tile } वहीं है जहाँ से वह कड़ी में जुड़ सकती है।
then-above-twin = नई { $tile } अपनी जुड़वाँ के ऊपर है, इसलिए नीचे चलने से कड़ी शुरू होगी।
then-corner-fed = अब कोने में { $tile } है। वह जितनी बड़ी होगी, उतनी कम अड़चन बनेगी।
then-left-corner = { $tile } अपने कोने से हट गई, और उसकी जगह नई टाइल आ गई।
then-merged-elsewhere = नई { $tile } कोने के बाहर बनी, और कोने में छोटी टाइल आ गई।
then-row-open = पंक्ति में अब भी खाली जगह है, इसलिए { $tile } अब भी खिसक सकती है।
then-not-in-line = { $tile } की दोनों टाइलें एक सीध में नहीं हैं, इसलिए कड़ी शुरू नहीं हो सकती।
then-lifted = { $tile } निचली पंक्ति से हट गई, और उसके नीचे नई टाइल आ गई।
then-only-up = नई टाइल ने अपनी पंक्ति की आखिरी खाली जगह भर दी। अब सिर्फ़ ऊपर की चाल बची है, जिससे सबसे बड़ी टाइल कोने से हट जाएगी।
then-corner-taken = कोने में एक छोटी टाइल है, और { $tile } बाहर रह गई।
then-game-over = नई टाइल ने आखिरी खाना भर दिया, और कुछ जुड़ नहीं सकता। गेम खत्म हो जाता।
then-second-row-left = { $tile } खिसक गई, और नई टाइल ने उसे कड़ी से काट दिया।

rating-over-time = समय के साथ रेटिंग
no-ratings = अभी किसी गेम की रेटिंग नहीं है। कोच आपके अपने और डेली गेम को रेटिंग देता है, अगर उनमें कम से कम 50 चालें हों और अनडू या हिंट न लिया गया हो।
rate-games =
    { $count ->
        [one] { $count } गेम की रेटिंग निकालें
       *[other] { $count } गेम की रेटिंग निकालें
    }
games-rated = इतने गेम की रेटिंग निकली: { $count }।
mean-of-recent =
    { $count ->
        [one] रेटिंग वाले { $count } गेम से
       *[other] रेटिंग वाले आपके पिछले { $count } गेम का औसत
    }
dots-are-games = बिंदु: गेम। रेखा: औसत।
chart-of-ratings = आपकी औसत रेटिंग { $first } को { $from } थी और { $last } को { $to }
fault-count =
    { $count ->
        [one] हाल के गेम में निशान वाली { $count } चाल
       *[other] हाल के गेम में निशान वाली { $count } चालें
    }
take-lesson = पाठ: { $title }
