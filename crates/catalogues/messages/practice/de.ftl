### Model-written. The glossary is in ../de.ftl.

lessons = Lektionen
lesson-corner = Die Ecke
lesson-row = Die volle Zeile
lesson-chain = Die Kette
lesson-direction = Die gefährliche Richtung
lesson-rescue = Die Rettung
lesson-second-row = Die zweite Zeile
lesson-turn = Die Kehre der Schlange
lesson-recovery = Die verlorene Ecke
rule-corner = Halte deinen größten Stein in einer Ecke.
rule-row = Halte die Zeile dieses Steins voll, damit sie nicht verrutscht.
rule-chain = Halte große Steine geordnet, damit eine Verschmelzung zur nächsten führt.
rule-direction = Schiebe nicht von deinen großen Steinen weg, und halte dir einen anderen Zug offen.
rule-rescue = Hol dir eine verlorene Ecke früh zurück, und denke auf vollem Brett voraus.
rule-second-row = Führe die zweite Zeile andersherum, vom kleinen Ende der ersten aus.
rule-turn = Verbinde in der zweiten Zeile zu dem Ende hin, an dem die Schlange wendet.
rule-recovery = Hole dir eine leere Ecke sofort zurück, und lass einen dort festsitzenden Stein wachsen.
lesson-done = Lektion geschafft.
missed-positions = Verpasste Stellungen
positions-due =
    { $count ->
        [one] Heute wartet { $count } Stellung.
       *[other] Heute warten { $count } Stellungen.
    }
positions-tomorrow =
    { $count ->
        [one] { $count } Stellung kommt morgen wieder.
       *[other] { $count } Stellungen kommen morgen wieder.
    }
practise-now = Jetzt üben
delete-positions = Verpasste Stellungen löschen
positions-deleted = Verpasste Stellungen gelöscht.
restore-positions = Zurückholen
positions-restored = Verpasste Stellungen wiederhergestellt.
practice-damaged = Beschädigte Trainingseinträge wurden ausgelassen: { $count }.
next-milestone = Nächstes Ziel
game-rating = Spielwertung
puzzle-rating = Rätselwertung
puzzles = Rätsel
daily-puzzle = Rätsel des Tages
puzzle-number = Rätsel { $number }
puzzle-make = Bilde eine { $tile }, egal welche Steine kommen. Du hast { $moves }.
puzzle-keep = Überlebe: Halte die { $tile } noch { $moves } in ihrer Ecke, egal welche Steine kommen.
puzzle-out-of-reach = Mit den ungünstigsten Steinen ist die { $tile } dann nicht zu schaffen.
puzzle-forced-out = Die ungünstigsten Steine zwingen die { $tile } dann aus ihrer Ecke.
puzzle-game-over = Die ungünstigsten Steine beenden dann das Spiel.
puzzle-solved = Gelöst.
puzzle-rating-is = Deine Rätselwertung: { $rating }
cause-no-such-puzzle = das letzte Rätsel hat die Nummer { $last }
stages = Etappen
stage = Etappe
stage-snake = Schlange
stage-title = { $name }: Ziel { $tile }
endings-explained = In den Endspielen der Profis dürfen sich die markierten Felder nicht bewegen. 442 zählt die freien Felder jeder Zeile, L3 ist ihre Form.
stage-task = Spiele bis zur { $tile }. Einen verheerenden Zug nimmt der Coach zurück.
stage-task-locked = Bilde eine { $tile }, ohne die umrandeten Steine zu bewegen.
stage-passed = Geschafft.
stage-passed-with-help = Geschafft, mit Hilfe.
stage-tally = Ohne Hilfe: { $alone } von { $tries }
taken-back = { $direction }: zurückgenommen.
fault-crowded = Er lässt zu wenig Platz.
insist = Trotzdem ziehen
setting-coach = Coach schaut zu
claim-game = Das war mein Spiel

offer-lessons = Kurze Lektionen und Rätsel zeigen, wie du weiter kommst.
learn-from-mistakes = Aus Fehlern lernen
your-mistakes = Deine Fehler
exercise-place = { $number } von { $total }
exercise-begins = { $title }.
exercise-closed = Zurück in deinem Spiel.
answer-right = { $direction }: richtig.
answer-wrong = { $direction }: nicht ganz.
show-the-move = Zug zeigen
exercise-next = Weiter
back-to-review = Zurück zur Analyse
exercise-done = Fertig

ask-mistake = Zug { $number } des Spiels war { $direction }, der rote Pfeil. Finde einen besseren.
make-the-move = Mach diesen Zug, dann geht es weiter.
try-another-move = Versuch einen anderen Zug.
same-as-in-game = Das war der Zug aus dem Spiel. Versuch einen anderen.
worse-by-chance = Danach liegt die Chance auf die { $goal } bei { $odds }; möglich waren { $other }.
worse-by-share = Der Zug verschenkt etwa { $percent } vom Wert des besten.
the-coachs-move = So hätte auch der Coach gezogen.
nearly-as-good = Das ist etwa so gut wie der Zug des Coachs.
against-the-game = Die Chance auf die { $goal } liegt bei { $odds }, nach dem Zug aus dem Spiel bei { $other }.
found-at-first-try = Du hast { $found } von { $total } im ersten Versuch gefunden.

task-keep-corner = In einer Ecke ist dein größter Stein den kleinen nicht im Weg. Mach einen Zug, der die { $tile } an ihrem Platz lässt.
task-keep-corner-again = Diesmal geht nichts nach links. Welcher Zug lässt die { $tile } trotzdem in ihrer Ecke?
task-merge-in-corner = Verschmilz die beiden { $tile }er so, dass das Ergebnis in derselben Ecke landet.
task-fill-row = Die unterste Zeile hat eine Lücke, ein Zug nach rechts schöbe die { $tile } also aus ihrer Ecke. Fülle die Lücke.
task-use-full-row = Nach links und unten geht nichts. Aber die unterste Zeile ist voll und hat kein Paar, also ist ein Zug sicher. Welcher?
task-line-up = Unten ist jeder Stein halb so groß wie der davor: Noch eine { $tile }, und alle verschmelzen. Bring die freie { $tile } über ihr Gegenstück.
task-drop-into-row = Jetzt stehen sie übereinander. Verschmilz die beiden { $tile }er in der untersten Zeile.
task-merge-along-row = Das ergab das nächste Paar. Verschmilz die beiden { $tile }er in Richtung Ecke.
task-avoid-up = Liegen die großen Steine unten, meide den Zug nach oben, selbst wenn die { $tile } stehen bliebe. Lass die ganze Zeile unten.
task-keep-a-move = Geht nichts nach links, rechts oder unten, musst du nach oben. Ein Zug riskiert das hier. Finde den sicheren.
task-free-corner = Ein kleiner Stein hat der { $tile } die Ecke genommen. Die anderen Spalten sind voll, nach oben ist also ausnahmsweise sicher. Räume die Ecke.
task-return-to-corner = Die Ecke ist frei. Schieb die { $tile } zurück, bevor dort ein neuer Stein erscheint.
task-make-room = Das Brett ist voll. Nur nach einem Zug geht es sicher weiter. Stell dir erst jedes Ergebnis vor, samt neuem Stein.
task-hold-second-row = Die { $tile } ist das nächste Glied der Kette und gehört über das kleine Ende der Zeile. Halte sie dort.
task-merge-to-turn = Die Kette wendet am rechten Rand. Verbinde die beiden { $tile } so, dass das Ergebnis über seinem Zwilling landet.
task-feed-corner = Eine { $tile } sitzt in der Ecke fest. Kommt sie nicht heraus, lass sie wachsen.

then-corner-kept = Die { $tile } bleibt in ihrer Ecke, und der Rest des Bretts ist frei zum Verschmelzen.
then-merged-in-corner = Die neue { $tile } liegt in der Ecke, du kannst also daneben weiterbauen.
then-row-filled = Die Zeile ist voll und hat kein Paar. Kein Zug nach links oder rechts bewegt sie jetzt.
then-row-held = Die volle Zeile blieb stehen, nur die Steine darüber haben sich bewegt.
then-chain-merged = Vier Verschmelzungen nacheinander haben aus der ganzen Zeile eine { $tile } gemacht.
then-move-kept = Wo auch immer der neue Stein gelandet wäre: Du müsstest nicht nach oben.
then-back-in-corner = Die { $tile } ist wieder in ihrer Ecke. Dazu gehört etwas Glück, also versuch es, solange noch Platz ist.
then-room-made = Wo auch immer der neue Stein gelandet wäre: Es gäbe ein Paar zum Verschmelzen.
then-second-row-held = Die { $tile } bleibt dort, wo sie in die Kette fallen kann.
then-above-twin = Die neue { $tile } steht über ihrem Zwilling, ein Zug nach unten startet also die Kette.
then-corner-fed = In der Ecke steht nun eine { $tile }. Je größer sie wird, desto weniger stört sie.
then-left-corner = Die { $tile } hat ihre Ecke verlassen, und ein neuer Stein hat ihren Platz eingenommen.
then-merged-elsewhere = Die neue { $tile } ist außerhalb der Ecke gelandet, und ein kleiner Stein kam hinein.
then-row-open = Die Zeile hat noch ihre Lücke, die { $tile } kann also weiterhin herausrutschen.
then-not-in-line = Die beiden { $tile }er stehen nicht übereinander, so kann die Kette nicht beginnen.
then-lifted = Die { $tile } hat die unterste Zeile verlassen, und ein neuer Stein ist daruntergerutscht.
then-only-up = Der neue Stein hat die letzte Lücke seiner Zeile gefüllt. Jetzt geht es nur nach oben, und das holt deinen größten Stein aus der Ecke.
then-corner-taken = In der Ecke liegt ein kleiner Stein, und die { $tile } ist ausgesperrt.
then-game-over = Der neue Stein hat das letzte Feld gefüllt, und nichts verschmilzt mehr. Das Spiel wäre vorbei.
then-second-row-left = Die { $tile } ist weggerutscht, und ein neuer Stein trennt sie von der Kette.

rating-over-time = Wertung im Verlauf
no-ratings = Noch kein Spiel ist bewertet. Der Coach bewertet deine eigenen Spiele und Tagesspiele ab 50 Zügen, ohne Zurücknehmen und Tipps.
rate-games =
    { $count ->
        [one] { $count } Spiel bewerten
       *[other] { $count } Spiele bewerten
    }
games-rated = Bewertete Spiele: { $count }.
mean-of-recent =
    { $count ->
        [one] Aus { $count } bewerteten Spiel
       *[other] Der Schnitt deiner letzten { $count } bewerteten Spiele
    }
dots-are-games = Punkte: Spiele. Linie: Schnitt.
chart-of-ratings = Deine mittlere Wertung ging von { $from } am { $first } auf { $to } am { $last }
fault-count =
    { $count ->
        [one] { $count } markierter Zug in deinen letzten Spielen
       *[other] { $count } markierte Züge in deinen letzten Spielen
    }
take-lesson = Lektion: { $title }
