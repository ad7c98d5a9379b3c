### Hindi. Model-written: no native speaker has checked it.
### Glossary: tile = टाइल; board = बोर्ड; merge = जुड़ना; move = चाल; score = स्कोर;
### best score = बेस्ट स्कोर; undo = अनडू; hint = हिंट; coach = कोच; review = रिव्यू;
### replay = रीप्ले; daily = डेली; seed = सीड; practice = प्रैक्टिस; autoplay = ऑटोप्ले;
### backup = बैकअप; assisted = मदद से.

language-direction = ltr
language-name = हिन्दी
fault-title = गेम नहीं चल पा रहा
fault-reload = रीलोड करें
fault-from-file = यह गेम सीधे फ़ाइल से नहीं चलता। इसके फ़ोल्डर में सर्वर चलाएँ, जैसे “python3 -m http.server”, और जो पता दिखे उसे खोलें।
fault-no-wasm = गेम को WebAssembly चाहिए, जो इस ब्राउज़र में बंद है या है ही नहीं। उसे चालू करें या ब्राउज़र अपडेट करें, फिर रीलोड करें।
fault-not-downloaded = गेम डाउनलोड नहीं हुआ। इंटरनेट जाँचकर रीलोड करें।
fault-panic = गड़बड़ी से गेम रुक गया। सेव किया गेम सुरक्षित है, रीलोड करके आगे खेलें।

fault-sandboxed = इस फ़्रेम वाला पेज खेल का एक हिस्सा रोक रहा है। उसके sandbox में allow-same-origin चाहिए।
title = 2048
description = ब्राउज़र में 2048: ऑफ़लाइन, सबके लिए सुलभ, अनडू, रीप्ले, 3D बोर्ड और कोच के साथ

score = स्कोर
best = बेस्ट
kind-practice = प्रैक्टिस: रिकॉर्ड नहीं
kind-imported = इंपोर्ट: रिकॉर्ड नहीं
kind-autoplay = ऑटोप्ले: रिकॉर्ड नहीं
kind-race = रेस
kind-challenge = चैलेंज
daily = डेली
back-to-my-game = मेरे गेम पर लौटें

new-game = नया गेम
undo = अनडू
redo = रीडू
hint = हिंट
menu = मेन्यू

move-up = ऊपर चलें
move-down = नीचे चलें
move-left = बाएँ चलें
move-right = दाएँ चलें
tip-swipe = स्वाइप करके एक जैसे नंबर जोड़ें और 2048 बनाएँ।
tip-keys = ऐरो बटन से एक जैसे नंबर जोड़ें और 2048 बनाएँ।
first-tile = आपका पहला { $tile }!

you-win = आप जीत गए!
game-over = गेम खत्म
new-record = नया रिकॉर्ड!
no-move-after-win = कोई चाल नहीं बची।
highest-tile = सबसे बड़ी टाइल
moves = चालें
time = समय
keep-going = खेलते रहें
try-again = फिर खेलें
review = रिव्यू
share = शेयर करें

dismiss = हटाएँ
retry = फिर कोशिश करें
reload-to-update = रीलोड करें
take-back = वापस लाएँ
game-put-away = पिछला गेम “मेरे गेम” में है।
daily-left = यह आपका अपना गेम है। डेली गेम मेन्यू में मिलेगा।
side-game-left = आप अपने गेम पर लौट आए।
played-elsewhere = यह गेम दूसरे टैब में आगे खेला गया।
replaced-elsewhere = दूसरे टैब ने गेम बदल दिया। पिछला वाला “मेरे गेम” में है।
storage-blocked = स्टोरेज ब्लॉक है, गेम सेव नहीं होगा। पेज बंद होते ही यह मिट जाएगा।
storage-full = स्टोरेज भर गया, गेम सेव नहीं हो रहा। खेलते रहें, जगह होते ही सेव होगा।
save-is-newer = एक सेव किया गेम नए वर्ज़न का है, उसे छेड़ा नहीं गया। अपडेट के लिए ऑनलाइन होकर रीलोड करें।
save-is-damaged = सेव किया गेम खराब है, उसे अलग रख दिया है।
game-too-long = इस गेम में 10,00,000 चालों की सीमा पूरी हो गई।
link-refused = लिंक नहीं खुला।
downloading = डाउनलोड जारी… { $percent }%
part-not-downloaded = गेम का एक हिस्सा डाउनलोड नहीं हुआ।
language-not-downloaded = भाषा डाउनलोड नहीं हुई, इसलिए गेम हिन्दी में है।

board = बोर्ड। ऐरो बटन से चाल चलें।
board-with-letters = बोर्ड। ऐरो बटन से चाल चलें, B से बोर्ड सुनें, 1 से 8 दबाकर पंक्ति सुनें।
tiles = टाइलें
empty-cell = खाली
up = ऊपर
down = नीचे
left = बाएँ
right = दाएँ
moved = { $direction }।
merged = जुड़कर बने: { $tiles }।
new-tile = नया { $tile }, पंक्ति { $row }, कॉलम { $column }।
undid =
    { $direction ->
        [up] ऊपर की चाल अनडू।
        [down] नीचे की चाल अनडू।
        [left] बाईं ओर की चाल अनडू।
       *[right] दाईं ओर की चाल अनडू।
    }
nothing-moves =
    { $direction ->
        [up] ऊपर जगह नहीं।
        [down] नीचे जगह नहीं।
        [left] बाईं ओर जगह नहीं।
       *[right] दाईं ओर जगह नहीं।
    }
nothing-to-undo = अनडू के लिए कुछ नहीं।
nothing-to-redo = रीडू के लिए कुछ नहीं।
undo-is-off = अनडू बंद है।
win-waits = आप जीत गए। “खेलते रहें” या नया गेम चुनें।
no-move-left = गेम खत्म। कोई चाल नहीं बची।
spoken-new-game = नया गेम।
spoken-keep-going = खेलते रहें। अगली चाल चलें।
spoken-win = आप जीत गए! { $tile } बन गया।
spoken-end = गेम खत्म। स्कोर { $score }।
spoken-score = स्कोर { $score }।
spoken-row = पंक्ति { $row }: { $cells }।
spoken-cell = पंक्ति { $row }, कॉलम { $column }: { $tile }।
no-such-row = बोर्ड में सिर्फ़ { $rows } पंक्तियाँ हैं।

back = वापस
close = बंद करें
this-game = यह गेम
other-boards = दूसरे बोर्ड
no-move-yet = पहले एक चाल चलें।
menu-learn = सीखें
menu-my-games = मेरे गेम
menu-settings = सेटिंग
daily-begins = { $date } का डेली गेम: सबके लिए एक जैसी टाइलें।
how-to-play = कैसे खेलें
replay = रीप्ले
autoplay = ऑटोप्ले
past-games = पुराने गेम
statistics = आँकड़े
import-and-backup = इंपोर्ट और बैकअप
language = भाषा
translated-by-a-model = अनुवाद एक AI भाषा मॉडल ने किए हैं।

setting-board = बोर्ड
setting-theme = थीम
setting-palette = रंग
setting-animation = ऐनिमेशन
setting-buttons = दिशा बटन
setting-swipe = स्वाइप की जगह
setting-letters = कीबोर्ड के अक्षर
setting-sound = आवाज़
setting-vibration = वाइब्रेशन
choice-flat = फ़्लैट
choice-blocks = 3D
choice-system = सिस्टम
choice-light = लाइट
choice-dark = डार्क
choice-warm = गर्म
choice-classic = क्लासिक
choice-colour-blind = वर्णांधता
choice-black = काला
choice-off = बंद
choice-on = चालू
choice-auto = ऑटो
choice-fast = तेज़
choice-normal = सामान्य
choice-board = बोर्ड
choice-screen = पूरी स्क्रीन

help-example = 2 वाली दो टाइलें खिसककर जुड़ती हैं और 4 बन जाती हैं, फिर 2 की नई टाइल आती है।
help-push-by-keys = सारी टाइलें खिसकाने के लिए ऐरो बटन दबाएँ या स्वाइप करें।
help-push-by-swipes = सारी टाइलें खिसकाने के लिए स्वाइप करें।
help-rules = एक जैसे नंबर वाली दो टाइलें जुड़कर एक हो जाती हैं, और एक नई टाइल आती है। जीतने के लिए { $goal } बनाएँ, फिर आगे खेलते रहें। कोई चाल न बचे तो गेम खत्म।
help-saving = हर चाल के बाद गेम सेव हो जाता है।
help-keys = कीबोर्ड
key-column-action = काम
key-column-keys = दबाएँ
key-move = चाल चलें
keys-move = ऐरो बटन, WASD या HJKL
keys-undo = U, Backspace, Ctrl+Z या ⌘Z
keys-redo = Ctrl+Y, Ctrl+Shift+Z या ⇧⌘Z
key-restart = गेम खत्म होने पर नया गेम
keys-restart = R
key-hint = कोच से पूछें
keys-hint = C
key-read-board = बोर्ड सुनें
keys-read-board = B
key-read-row = एक पंक्ति सुनें
keys-read-row = 1 से 8
key-step = रीप्ले में आगे-पीछे जाएँ
keys-step = बायाँ और दायाँ ऐरो
key-close = डायलॉग या रीप्ले बंद करें
keys-close = Escape
key-help = यह पेज
keys-help = ?
help-screen-reader = स्क्रीन रीडर के साथ
help-screen-reader-text = बोर्ड पर फ़ोकस लाएँ, फिर कीबोर्ड से गेम चलेगा। हर चाल बोलकर बताई जाती है, और “टाइलें” नाम की टेबल का एक-एक खाना पढ़ा जा सकता है। ब्राउज़ मोड में खेलने के लिए मेन्यू में दिशा बटन चालू करें।
help-credit = गाब्रिएले चिरुल्ली के 2048 पर आधारित। आप यहाँ जो भी करते हैं, वह इसी डिवाइस पर रहता है।

looking = ढूँढ रहे हैं…
no-games = अभी कोई गेम नहीं है। आपका खेला हर गेम यहाँ मिलेगा।
games =
    { $count ->
        [one] { $count } गेम
       *[other] { $count } गेम
    }
move-count =
    { $count ->
        [one] { $count } चाल
       *[other] { $count } चालें
    }
moves-in =
    { $count ->
        [one] { $time } में { $count } चाल
       *[other] { $time } में { $count } चालें
    }
size = साइज़
kind = प्रकार
sort-by = क्रम
all-sizes = सभी साइज़
all-kinds = सभी प्रकार
filter-own = मेरे अपने
filter-practice = प्रैक्टिस
filter-imported = इंपोर्ट किए
newest-first = नए पहले
highest-first = बड़े स्कोर पहले
tag-current = जारी
tag-won = जीता
tag-daily = डेली
tag-practice = प्रैक्टिस
tag-imported = इंपोर्ट किया
tag-autoplayed = ऑटोप्ले
tag-assisted = मदद से
resume = आगे खेलें
watch = देखें
delete = मिटाएँ
show-more = और दिखाएँ
games-deleted =
    { $count ->
        [1] गेम मिटा दिया गया।
        [one] { $count } गेम मिटाया गया।
       *[other] { $count } गेम मिटाए गए।
    }
restore-deleted = मिटाया गेम वापस लाएँ
game-restored = गेम वापस आ गया।
not-done = यह नहीं हो पाया: { $cause }।
game-not-opened = गेम नहीं खुला: { $cause }।
games-missing = पहले के गेम नहीं मिले: { $cause }।

no-games-at-size = इस साइज़ में अभी कोई गेम नहीं खेला।
games-played = गेम
win-rate = जीत की दर
best-score = बेस्ट स्कोर
reset-best = बेस्ट स्कोर रीसेट करें
best-was-reset = बेस्ट स्कोर रीसेट हो गया।
best-from-elsewhere = आपका बेस्ट स्कोर, { $score }, मिटाए गए या कहीं और खेले गए गेम का है।
scores-over-time = अब तक के स्कोर
small-dots = छोटे बिंदु: मदद से खेले गेम
chart-of-scores =
    { $count ->
        [one] { $first } से { $last } तक { $count } गेम का स्कोर, सबसे ज़्यादा { $top }
       *[other] { $first } से { $last } तक { $count } गेम के स्कोर, सबसे ज़्यादा { $top }
    }
unassisted-records = बिना मदद के रिकॉर्ड
assisted-records = मदद से बने रिकॉर्ड
record-score = बेस्ट स्कोर: { $score }
column-tile = टाइल
column-fastest = सबसे तेज़
column-fewest = सबसे कम चालें
statistics-rules = रेस, चैलेंज, प्रैक्टिस, इंपोर्ट और ऑटोप्ले वाले गेम नहीं गिने जाते। जीत की दर सिर्फ़ जीते या हारे हुए गेम से निकलती है। किसी गेम में पहली बार अनडू या हिंट लेने से पहले आपने जो हासिल किया, वह बिना मदद का माना जाता है।

share-picture = तस्वीर शेयर करें
save-picture = तस्वीर सेव करें
send-result = नतीजा भेजें
links-and-files = लिंक और फ़ाइलें
shared-game = { $size } बोर्ड पर 2048
shared-daily = 2048 डेली { $date }
shared-score = स्कोर { $score }
shared-tile = सबसे बड़ी टाइल { $tile }
shared-autoplayed = कोच की चालों के साथ
shared-assisted = अनडू या हिंट के साथ
link-to-position = इस पोज़िशन का लिंक
position-for-page = वेब पेज के लिए यह स्थिति
click-to-play = खेलने के लिए क्लिक करें
not-saved-here = सहेजा नहीं जाता
open-full-game = पूरा खेल खोलें
link-to-move = इस चाल का लिंक
link-to-replay = पूरे रीप्ले का लिंक
too-long-for-link = यह गेम इतना लंबा है कि लिंक में नहीं आएगा। इसे फ़ाइल में सेव करें।
copied = कॉपी हो गया।
not-copied = ब्राउज़र ने कॉपी नहीं किया। बॉक्स से खुद कॉपी कर लें।
what-was-copied = कॉपी किया टेक्स्ट
game-file = गेम फ़ाइल (.txt)
verse-file = 2048verse रीप्ले (.vrs)
file-saved = { $name } नाम से सेव हो गया।
file-sent = डाउनलोड में { $name } देखें।
file-not-saved = ब्राउज़र ने फ़ाइल सेव नहीं की।

import = इंपोर्ट
import-what = नंबरों या कोड में लिखा बोर्ड, लिंक, बैकअप या कोई गेम लाएँ। गेम यहीं का हो सकता है, या ओरिजिनल 2048, 2048verse, 2048-next, andstatus या GNOME का। उसे सीधे बोर्ड पर ड्रॉप या पेस्ट भी कर सकते हैं। कई फ़ाइलें हों तो वे “पुराने गेम” में जाती हैं।
choose-files = फ़ाइल चुनें
text-to-import = इंपोर्ट के लिए टेक्स्ट
paste-here = या यहाँ टेक्स्ट पेस्ट करें
import-text = टेक्स्ट इंपोर्ट करें
paste-first = पहले बॉक्स में कुछ पेस्ट करें।
backup = बैकअप
backup-why = बैकअप में सब कुछ होता है। इंपोर्ट करने पर वह मौजूदा डेटा में जुड़ जाता है। ब्राउज़र साइट का डेटा मिटा सकते हैं, Safari एक हफ़्ते न आने पर ही।
browser-may-erase = कुछ दिन न आने पर यह ब्राउज़र आपके गेम मिटा सकता है।
home-screen-is-empty = होम स्क्रीन पर ऐप खाली शुरू होता है, जब तक आप बैकअप इंपोर्ट न करें।
save-backup = बैकअप सेव करें
gathering = आपके गेम इकट्ठे हो रहे हैं…
backup-lacks-games = बैकअप में पहले के गेम नहीं आ पाए: { $cause }।
reading = पढ़ रहे हैं… { $percent }
reading-file = फ़ाइल { $number } पढ़ रहे हैं (कुल { $total })…
restoring = रीस्टोर हो रहा है… { $percent }
refused =
    { $source ->
        [file] फ़ाइल नहीं खुली: { $cause }।
        [link] लिंक नहीं खुला: { $cause }।
       *[text] टेक्स्ट नहीं खुला: { $cause }।
    }
no-such-language = लिंक नहीं खुला: गेम में “{ $tag }” भाषा नहीं है।
save-damaged-by = सेव किया गेम खराब है, उसे अलग रख दिया है: { $cause }।
opened-game-file = गेम फ़ाइल खुल गई।
opened-seed = सीड से गेम शुरू हो गया।
opened-board-code = बोर्ड कोड से पोज़िशन खुल गई।
opened-tile-values = टाइल के नंबरों से पोज़िशन खुल गई।
opened-replay-link = रीप्ले का लिंक खुल गया।
opened-verse = 2048verse का रीप्ले खुल गया।
opened-next = 2048-next का रीप्ले खुल गया।
opened-andstatus = andstatus का गेम खुल गया।
opened-gnome = GNOME 2048 का सेव किया गेम खुल गया।
opened-original = ओरिजिनल 2048 का सेव किया गेम खुल गया।
read-as-values = टाइल के नंबर मानकर पढ़ें
read-as-code = कोड मानकर पढ़ें
imported-moves =
    { $count ->
        [one] { $count } चाल इंपोर्ट हुई।
       *[other] { $count } चालें इंपोर्ट हुईं।
    }
imported-best = उसका बेस्ट स्कोर { $score } भी साथ आ गया।
imported-only-best = ओरिजिनल 2048 में कोई गेम नहीं चल रहा था। उसका बेस्ट स्कोर { $score } ले लिया गया।
restored =
    { $count ->
        [one] { $count } गेम रीस्टोर हुआ।
       *[other] { $count } गेम रीस्टोर हुए।
    }
restored-some =
    { $count ->
        [one] { $count } गेम रीस्टोर हुआ; { $known } पहले से मौजूद।
       *[other] { $count } गेम रीस्टोर हुए; { $known } पहले से मौजूद।
    }
damaged-game = बैकअप का गेम नंबर { $number } छोड़ दिया गया: { $cause }।
more-damaged-games = छोड़े गए दूसरे गेम: { $count }।
backup-incomplete = बैकअप का कुछ हिस्सा गायब या खराब है।
game-held-back = आपका जारी गेम वैसा ही है; बैकअप वाला “मेरे गेम” में है।
settings-kept = यहाँ की सेटिंग नहीं बदली।
analyses-restored = वापस आए विश्लेषण: { $count }।
restore-stopped = रीस्टोर बीच में रुक गया: { $cause }।
games-added =
    { $count ->
        [one] { $count } गेम जोड़ा गया।
       *[other] { $count } गेम जोड़े गए।
    }
games-known = पहले से मौजूद: { $count }।
file-refused = फ़ाइल “{ $name }” छोड़ दी गई: { $cause }।
more-files-refused = छोड़ी गई दूसरी फ़ाइलें: { $count }।

play = चलाएँ
pause = पॉज़ करें
step-back = एक चाल पीछे
step-forward = एक चाल आगे
speed = स्पीड
as-played = असली स्पीड
moves-a-second = { $count }/सेकंड
share-replay = यह रीप्ले शेयर करें
close-replay = रीप्ले बंद करें
position-in-game = रीप्ले कहाँ तक पहुँचा
replay-place =
    { $total ->
        [one] { $total } चाल में से { $shown }
       *[other] { $total } चालों में से { $shown }
    }
play-from-here = यहाँ से खेलें
replay-opened =
    { $count ->
        [one] { $count } चाल का रीप्ले। बाएँ और दाएँ ऐरो से पीछे-आगे जाएँ, Escape से बंद करें।
       *[other] { $count } चालों का रीप्ले। बाएँ और दाएँ ऐरो से पीछे-आगे जाएँ, Escape से बंद करें।
    }
replay-closed = रीप्ले बंद। आप अपने गेम पर लौट आए।
replay-start = गेम यहीं से शुरू होता है।
replay-end = गेम यहीं खत्म होता है।
before-move =
    { $direction ->
        [up] ऊपर की चाल से पहले।
        [down] नीचे की चाल से पहले।
        [left] बाईं ओर की चाल से पहले।
       *[right] दाईं ओर की चाल से पहले।
    }

coach-playing = कोच खेल रहा है
counts-as-hint = अधूरे गेम पर सलाह को हिंट माना जाता है।
stop = रोकें
speed-slow = धीमी
speed-steady = मध्यम
speed-fast = तेज़
speed-flat-out = फ़ुल स्पीड
autoplay-started = कोच आपके गेम की कॉपी खेल रहा है। रोकने के लिए कोई भी बटन दबाएँ।
autoplay-stopped = ऑटोप्ले रुक गया।
coach-not-downloaded = कोच उपलब्ध नहीं है: डाउनलोड नहीं हो पाया।
coach-data-damaged = कोच उपलब्ध नहीं है: उसका डेटा खराब है।
coach-stopped = कोच उपलब्ध नहीं है: वह अचानक बंद हो गया।
blocks-not-downloaded = 3D बोर्ड डाउनलोड नहीं हुआ, इसलिए फ़्लैट बोर्ड दिख रहा है।
blocks-need-webgl = 3D बोर्ड के लिए WebGL2 चाहिए, इसलिए फ़्लैट बोर्ड दिख रहा है।
blocks-lost = ब्राउज़र ने 3D ग्राफ़िक्स बंद कर दिए, इसलिए फ़्लैट बोर्ड दिख रहा है।

move-best = बेस्ट
move-as-good = बराबर
move-weaker = कमज़ोर
move-bad = खराब
move-very-bad = बहुत खराब
move-blocked = बंद
move-risk = खतरा { $odds }
odds-under = { $percent } से कम
odds-over = { $percent } से ज़्यादा
hint-is =
    { $direction ->
        [up] हिंट: ऊपर।
        [down] हिंट: नीचे।
        [left] हिंट: बाएँ।
       *[right] हिंट: दाएँ।
    }
hint-other-move = { $direction }: { $grade }।
hint-risk =
    { $turns ->
        [one] इससे { $turns } चाल के अंदर हारने का खतरा { $odds } है।
       *[other] इससे { $turns } चालों के अंदर हारने का खतरा { $odds } है।
    }

reviewing = रिव्यू हो रहा है
cancel = रद्द करें
try-from-here = यहाँ से फिर खेलें
inaccuracies =
    { $count ->
        [one] { $count } चूक
       *[other] { $count } चूकें
    }
mistakes =
    { $count ->
        [one] { $count } गलती
       *[other] { $count } गलतियाँ
    }
blunders =
    { $count ->
        [one] { $count } भारी गलती
       *[other] { $count } भारी गलतियाँ
    }
move-up-was = ऊपर
move-down-was = नीचे
move-left-was = बाएँ
move-right-was = दाएँ
graded-move =
    { $fault ->
        [blunder] चाल { $number }: { $direction } चलना भारी गलती थी।
        [mistake] चाल { $number }: { $direction } चलना गलती थी।
       *[inaccuracy] चाल { $number }: { $direction } चलना चूक थी।
    }
review-done = रिव्यू: { $figures }।
review-unplayed = रिव्यू के लिए कोई चाल नहीं है।
review-faultless = कोच को कोई कमी नहीं मिली।

cause-too-large = इसका साइज़ 100 MB से ज़्यादा है
cause-too-much-text = यह 512 KB से बड़ा है, और इसके पहले 64 KB में कोई गेम या बैकअप शुरू नहीं होता
cause-word-or-moves = अंत में “{ $found }” कोई शब्द भी हो सकता है और चालें भी। इसे या इससे पहले की खाली जगह को हटाएँ
cause-empty = इसमें कुछ नहीं है
cause-unrecognised = यह कोई रीप्ले, सेव किया गेम, बोर्ड, लिंक या बैकअप नहीं है
cause-unreadable-file = ब्राउज़र इसे पढ़ नहीं पाया
cause-only-position = यह बिना चालों की पोज़िशन है, इसे अलग से खोलें
cause-rich-text = यह रिच टेक्स्ट (RTF) है; इसे सादे टेक्स्ट में सेव करें
cause-image = यह तस्वीर है
cause-archive = यह आर्काइव है; पहले इसे अनज़िप करें
cause-document = यह PDF या ऑफ़िस डॉक्यूमेंट है
cause-recording = यह वीडियो या ऑडियो है
cause-web-page = यह वेब पेज है
cause-link-without-game = लिंक में कोई बोर्ड, सीड या रीप्ले नहीं है
cause-several-games = इसमें एक से ज़्यादा गेम हैं
cause-best-score-only = इसमें सिर्फ़ बेस्ट स्कोर है, गेम नहीं
cause-newer = इसे नए वर्ज़न में बनाया गया है (फ़ॉर्मैट { $version })
cause-other-rules = इसे दूसरे नियमों (“{ $name }”) से खेला गया था
cause-cut-short = इसका डेटा अधूरा है
cause-altered = कॉपी करने के बाद इसमें बदलाव हुआ है
cause-inconsistent = इसकी चालें इसके बोर्ड और स्कोर से मेल नहीं खातीं
cause-missing-part = इसकी कुछ चालें गायब हैं
cause-damaged-header = इसका हेडर खराब है
cause-damaged-start = इसकी शुरुआती टाइलें गायब या खराब हैं
cause-damaged-move = चाल { $number } पढ़ी नहीं जा सकी
cause-damaged-field = इसका “{ $name }” पढ़ा नहीं जा सका
cause-damaged-cell = पंक्ति { $row }, कॉलम { $column } की टाइल पढ़ी नहीं जा सकी
cause-damaged-character = अक्षर नंबर { $number } पर गड़बड़ है
cause-damaged-text = लाइन { $line }, कॉलम { $column } पर गड़बड़ है
cause-no-tiles = बोर्ड पर कोई टाइल नहीं है
cause-too-long = गेम में 10,00,000 से ज़्यादा चालें हैं
cause-slides-nothing = चाल { $number } से कुछ नहीं खिसकता
cause-spawn-off-board = चाल { $number } की नई टाइल बोर्ड के बाहर आती है
cause-spawn-on-tile = चाल { $number } की नई टाइल दूसरी टाइल के ऊपर आती है
cause-not-a-tile = “{ $found }” कोई टाइल नहीं है
cause-uneven-row = पंक्ति { $row } की लंबाई पहली पंक्ति से अलग है
cause-cell-count =
    { $cells ->
        [one] बोर्ड में { $cells } खाना है, और ऐसा कोई साइज़ नहीं होता
       *[other] बोर्ड में { $cells } खाने हैं, और ऐसा कोई साइज़ नहीं होता
    }
cause-not-square =
    { $cells ->
        [one] बोर्ड कोड में { $cells } खाना है, जिससे वर्ग नहीं बनता, और साइज़ भी नहीं दिया गया
       *[other] बोर्ड कोड में { $cells } खाने हैं, जिनसे वर्ग नहीं बनता, और साइज़ भी नहीं दिया गया
    }
cause-wrong-length =
    { $cells ->
        [one] बोर्ड कोड में { $cells } खाना है, जबकि { $size } में { $area } होते हैं
       *[other] बोर्ड कोड में { $cells } खाने हैं, जबकि { $size } में { $area } होते हैं
    }
cause-size = “{ $found }” सही साइज़ नहीं है; 2x2 से 8x8 तक (पंक्तियाँ x कॉलम) लिखें
cause-seed = सीड “{ $found }” 0 से { $most } तक की पूर्ण संख्या नहीं है
cause-view = व्यू “{ $found }” न 3d है, न flat
cause-unknown-parameter = “{ $name }” इनमें से नहीं है: seed, board, size, replay, race, beat, analyse, view या lang
cause-repeated-parameter = “{ $name }” दो बार दिया गया है
cause-replay-not-alone = रीप्ले में सीड, बोर्ड और साइज़ पहले से होते हैं, इन्हें अलग से न दें
cause-no-database = ब्राउज़र अपना डेटाबेस इस्तेमाल नहीं करने दे रहा
cause-database-full = ब्राउज़र का डेटाबेस भर गया है या उसने बदलाव नहीं लिया
cause-unreadable-games =
    { $count ->
        [one] { $count } गेम खराब है या नए वर्ज़न का है
       *[other] { $count } गेम खराब हैं या नए वर्ज़न के हैं
    }
cause-no-longer-stored = इसका डेटा अब मौजूद नहीं है
