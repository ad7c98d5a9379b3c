### Hindi. Model-written: no native speaker has checked it. Analysis = विश्लेषण; line = लाइन; locked = लॉक.

analyse-position = इस पोज़िशन का विश्लेषण
analyse = विश्लेषण
analysis-board = विश्लेषण बोर्ड

analysis-title = विश्लेषण
analysis-set-up = सजाएँ
analysis-done = हो गया
analysis-close = विश्लेषण बंद करें
analysis-opened = विश्लेषण बोर्ड। ऐरो की से चालें आज़माएँ, Escape से बंद करें।
analysis-closed = विश्लेषण बंद।
analysis-sentence = { $words }।

analysis-chance-of = { $tile } की संभावना
analysis-exact = सटीक, परफ़ेक्ट खेल पर
analysis-estimate = अनुमान, अच्छे खेल पर
analysis-no-estimate = यहाँ कोई अनुमान नहीं
analysis-thinking = सोच रहे हैं…
analysis-locked = { $tile } और उससे बड़ी टाइलें लॉक हैं।
analysis-formation = 32768 की टाइलें कभी नहीं जुड़तीं।
analysis-makes = इससे { $tile } बनता है।
analysis-shifts-lock = इससे लॉक टाइल खिसकती है।
analysis-made = { $tile } बन गया।
analysis-shifted-lock = इस चाल से लॉक टाइल खिसक गई।
analysis-no-move = कोई चाल संभव नहीं: बोर्ड भरा है और कुछ नहीं जुड़ता।
analysis-no-tiles = बोर्ड पर कोई टाइल नहीं है। कम से कम एक रखें।

analysis-to-start = शुरुआत पर जाएँ
analysis-move-number = चाल { $number }
analysis-at-start = यह लाइन की शुरुआत है।
analysis-at-end = यह लाइन का अंत है।
analysis-roll-again = नई टाइल फिर निकालें
analysis-tile-odds = खानों की संभावना
analysis-new-tile = नई टाइल
analysis-random = रैंडम
analysis-worst = सबसे बुरी
analysis-by-hand = खुद रखें
analysis-place-tile = नई टाइल के लिए खाना चुनें।
analysis-map-exact = हर नई टाइल के बाद { $tile } की सटीक संभावना।
analysis-map-estimate = हर नई टाइल के बाद { $tile } की अनुमानित संभावना।
analysis-map-risk = हर नई टाइल के बाद { $turns } चालों के भीतर हारने का खतरा।
analysis-place-worst = सबसे बुरी रखें
analysis-is-worst = सबसे बुरी।
analysis-lines = लाइनें: { $count }
analysis-no-lines = कोई चाल चलें। पीछे जाकर दूसरी चाल चलने से नई लाइन शुरू होती है।
analysis-line-from = चाल { $number } से
analysis-delete-line = लाइन { $number } मिटाएँ
analysis-line-deleted = लाइन मिट गई।
analysis-full = एक विश्लेषण में ज़्यादा से ज़्यादा { $most } चालें आती हैं। आगे बढ़ने के लिए कोई लाइन मिटाएँ।

analysis-solve = हल करें
analysis-listing = मिली पोज़िशन: { $count }
analysis-valuing = संभावना निकाल रहे हैं: { $percent }
analysis-solved = हल हो गया। आँकड़े सटीक हैं।
analysis-too-large = पोज़िशन इतनी ज़्यादा हैं कि यह हल नहीं हो सकता।
analysis-offer = { $goal } की सटीक संभावना
analysis-offer-locked = { $goal } की सटीक संभावना, { $lock } और बड़ी टाइलें लॉक करके
analysis-goal-and-lock = लक्ष्य और लॉक
analysis-goal = बनानी है यह टाइल
analysis-lock = इस टाइल से लॉक
analysis-no-lock = कोई लॉक नहीं
analysis-lock-help = लॉक टाइल खिसकाने वाली चाल नाकाम होती है। ज़्यादा टाइलें लॉक करने पर कम पोज़िशन हल करनी पड़ती हैं।
analysis-large-tiles = 32768 की टाइलें
analysis-never-merge = कभी न जुड़ें
analysis-merge = जुड़ें

analysis-play-out = अंत तक खेलें
analysis-show-figures = आँकड़े दिखाएँ
analysis-drill-intro = { $tile } बनाएँ। हर चाल परफ़ेक्ट खेल से मिलाई जाएगी।
analysis-perfect = { $direction }: परफ़ेक्ट।
analysis-imperfect = { $direction }: { $chance }। सबसे अच्छी: { $best }, { $bestchance }।
analysis-tally = परफ़ेक्ट चालें: { $moves } में से { $perfect }। बचाई गई संभावना: { $kept }।

analysis-set-up-help = संख्या चुनें, फिर खानों पर टैप करें।
analysis-set-up-keys = कीबोर्ड से: ऐरो की से खाना चुनें, Enter से संख्या रखें। Page Up टाइल को दुगना और Page Down आधा करता है, Delete खाना खाली करता है।
analysis-set-up-digits = या हर संख्या टाइप करें: खानों के बीच Space, और खाली खाने के लिए 0।
analysis-value = रखने की संख्या
analysis-erase = मिटाएँ
analysis-clear = खाली करें
analysis-turn = घुमाएँ
analysis-mirror = पलटें
analysis-rows = पंक्तियाँ
analysis-columns = कॉलम
analysis-code = बोर्ड कोड

analysis-earlier = पिछले विश्लेषण
analysis-deleted = विश्लेषण मिट गया।
analysis-link-not-copied = ब्राउज़र ने लिंक कॉपी नहीं किया: { $link }
analysis-newer = सेव किए विश्लेषण नए वर्ज़न के हैं, उन्हें छेड़ा नहीं गया। यह वाला सेव नहीं होगा।
analysis-damaged = सेव किए विश्लेषण पंक्ति { $line } पर खराब हैं, उन्हें अलग रख दिया गया।

cause-goal = लक्ष्य “{ $found }” 4 या उससे बड़ी टाइल (जैसे 256) नहीं है
cause-lock = लॉक “{ $found }” 8 या उससे बड़ी टाइल (जैसे 1024) नहीं है
cause-goal-above-lock = लक्ष्य लॉक से बड़ा है, इसलिए उसे बनाने में लॉक टाइल खिसकेगी
cause-analysis-not-alone = “{ $name }” को analyse के साथ नहीं दे सकते
