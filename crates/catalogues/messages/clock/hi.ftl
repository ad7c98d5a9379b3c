### Model-written. Glossary: clock = घड़ी; splits = स्प्लिट टाइम; race = रेस;
### streak = सिलसिला; challenge = चैलेंज.

setting-clock = घड़ी
splits = स्प्लिट टाइम
split-ahead = आपके बेस्ट समय से { $time } आगे
split-behind = आपके बेस्ट समय से { $time } पीछे

race = रेस
race-to = { $tile } तक रेस
race-best = बेस्ट { $time }
race-no-best = अभी रिकॉर्ड नहीं
race-unranked = गिनी नहीं जाएगी
race-rules = घड़ी आपकी पहली चाल से चलती है और टाइल बनते ही रुक जाती है। नया गेम या R दबाने पर रेस फिर शुरू होती है। अनडू या हिंट लेने, रेस छोड़ने, पेज छिपाने या सीड खुद चुनने पर रिकॉर्ड नहीं बनता। आपका अपना गेम जैसा है वैसा ही रहता है।
race-begins = { $tile } तक रेस। घड़ी आपकी पहली चाल से चलेगी।
race-seeded = इस रेस से रिकॉर्ड नहीं बनेगा: इसका सीड पहले से पता था।
race-interrupted = इस रेस से रिकॉर्ड नहीं बनेगा: यह बीच में रुकी थी।
race-helped = इस रेस से रिकॉर्ड नहीं बनेगा: इसमें अनडू या हिंट लिया गया।
race-finished = { $time } में { $tile }
race-first-record = इस टाइल पर आपका पहला रिकॉर्ड।
race-new-record = नया रिकॉर्ड! पिछला { $time } था।
race-record-stands = आपका रिकॉर्ड { $time } है।
race-first-finish = सिर्फ़ पहली बार पूरा करने का समय गिना जाता है।
race-again = फिर रेस करें
race-hides-seed = लिंक और फ़ाइलों में सीड होता है, इसलिए वे रेस खत्म होने पर मिलेंगे।
shared-race = { $size } पर 2048 रेस: { $time } में { $tile }
shared-streak = लगातार दिन { $count }
tag-race = { $tile } तक रेस
filter-races = रेस

calendar = कैलेंडर
daily-of-today = डेली
daily-of-earlier = पुराना डेली
daily-is-late = { $date } का डेली गेम। यह सिलसिले में नहीं गिना जाएगा।
daily-of = { $date } का डेली गेम।
daily-streak = लगातार दिन: { $count }।
daily-at-midnight = अगला आधी रात को आएगा।
daily-is-ready = नया डेली गेम तैयार है।
play-today = आज का खेलें
daily-again = सिर्फ़ पहली कोशिश गिनी जाती है। इस बार मुकाबला उसी के स्कोर से है।
streak = सिलसिला
longest-streak = सबसे लंबा
days-played = खेले गए
previous-month = पिछला महीना
next-month = अगला महीना
day-unplayed = नहीं खेला
day-played-late = बाद में खेला
calendar-rules = हर दिन पर आपकी पहली कोशिश की सबसे बड़ी टाइल दिखती है। खेलने के लिए कोई दिन चुनें। कोई दिन सिलसिले में तभी गिना जाता है जब उसका गेम उसी दिन शुरू किया जाए; बाद में खेले गए दिनों पर डैश वाला घेरा होता है।

score-to-beat = लक्ष्य स्कोर
score-beaten = पार किया
challenge-begins = क्या आप { $score } को पार कर सकते हैं? टाइलें वही मिलेंगी।
challenge-passed = आपने { $score } पार कर लिया!
challenge-won = चैलेंज जीत लिया!
challenge-ahead = { $points } से आगे
challenge-behind = { $points } से पीछे
challenge-tied = बराबरी
send-back = जवाब भेजें
challenge-a-friend = दोस्त को चैलेंज करें
tag-challenge = चैलेंज
filter-challenges = चैलेंज

cause-race-tile = “{ $found }” तक रेस नहीं हो सकती: { $size } पर “race” 8 से { $most } तक 2 की कोई घात होनी चाहिए
cause-race-not-alone = “race” के साथ “board”, “replay” या “beat” नहीं दे सकते
cause-beat = लक्ष्य स्कोर “{ $found }” पूर्ण संख्या नहीं है
cause-beat-without-seed = “beat” के साथ “seed” ज़रूरी है, और “board” नहीं दे सकते
