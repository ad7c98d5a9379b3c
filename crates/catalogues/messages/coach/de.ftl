fault-left-corner = Der Zug holt die { $tile } aus ihrer Ecke, und ein neuer Stein kann ihren Platz einnehmen.
fault-forced-out = Danach holt mit einer Wahrscheinlichkeit von { $odds } jeder noch mögliche Zug die { $tile } aus ihrer Ecke.
fault-opened-row =
    { $line ->
        [column] Der Zug reißt eine Lücke in die volle Spalte mit der { $tile }.
       *[row] Der Zug reißt eine Lücke in die volle Zeile mit der { $tile }.
    }
fault-missed-chain = Der Zug verpasst eine Verschmelzungskette: Eine neue { $tile } hätte neben einer anderen landen können.
fault-buried-tile = Der Zug klemmt die { $tile } zwischen viel größeren Steinen ein, wo sie nicht verschmelzen kann.
fault-split-pair = Der Zug lässt zwei Steine mit der { $tile } getrennt, die hätten zusammenkommen können.
fault-missed-corner = Der Zug verpasst die Chance, die { $tile } in eine Ecke zu bringen.
fault-less-room =
    { $count ->
        [one] Der Zug lässt nur { $count } Feld frei, möglich wären { $most } gewesen (vor dem neuen Stein).
       *[other] Der Zug lässt nur { $count } Felder frei, möglich wären { $most } gewesen (vor dem neuen Stein).
    }
fault-no-merge = Nach dem Zug ist es eng auf dem Brett, und keine zwei Steine lassen sich verschmelzen.
fault-risk = Das Risiko, damit innerhalb von { $turns } Zügen zu verlieren, beträgt { $odds }, beim besseren Zug { $other }.

merit-only-move = Das ist der einzig mögliche Zug.
merit-makes-goal = Damit entsteht die { $goal }.
merit-left-corner = So bleibt die { $tile } in ihrer Ecke.
merit-forced-out = So bleibt eher ein Folgezug übrig, der die { $tile } in ihrer Ecke hält.
merit-opened-row =
    { $line ->
        [column] So bleibt die Spalte mit der { $tile } voll.
       *[row] So bleibt die Zeile mit der { $tile } voll.
    }
merit-missed-chain = Damit beginnt eine Verschmelzungskette: Eine neue { $tile } landet neben einer anderen.
merit-buried-tile = So wird die { $tile } nicht zwischen größeren Steinen eingeklemmt.
merit-split-pair = So kommen zwei Steine mit der { $tile } zusammen.
merit-missed-corner = So kommt die { $tile } in eine Ecke.
merit-no-merge = So bleiben Steine, die sich im nächsten Zug verschmelzen lassen.
merit-risk = Das ist sicherer: Das Risiko, innerhalb von { $turns } Zügen zu verlieren, beträgt { $odds } statt { $other }.
merit-all-alike = Die Züge sind hier etwa gleich gut.
merit-chance = Das bietet die beste Chance auf die { $goal }: { $odds }.
merit-points = Das bringt voraussichtlich die meisten Punkte.
merit-safest = Kein Zug ist sicherer.

move-safe = sicher
hint-chance = Die Chance auf die { $goal } liegt danach bei { $odds }.
hint-because = { $direction }: { $reason }

better-by-points = { $direction } war besser: Der gespielte Zug hat etwa { $percent } der noch zu erwartenden Punkte verschenkt.
better-in-games = Nach { $direction } schaffst du die { $goal } in etwa { $more } von { $games } Spielen, nach { $played } in { $fewer }.
better-by-risk = { $direction } war sicherer.
rating = Wertung { $rating }
safety = Sicherheit { $rating }
level-beginner = Anfänger
level-casual = Hobbyspieler
level-steady = Solide
level-strong = Stark
level-expert = Experte
rating-few-moves = Zu wenige Züge für eine Wertung
rating-risk-only = Bei dieser Größe werden nur Risiken bewertet
turning-points = Wendepunkte
move-number = Zug { $number }
next-mark = Nächster markierter Zug
review-details = Details
try-from-move = Ab Zug { $number } neu versuchen
graph-of-goal = Chance auf die { $goal }
graph-of-goals = Chance auf den jeweils nächsten Stein
chance-here = Die Chance auf die { $goal } liegt hier bei { $odds }.
review-lost = Es gibt keinen Zug mehr. Der teuerste Wendepunkt war Zug { $number }.
review-no-turning-point = Kein einzelner Zug hat dieses Spiel gekippt.
review-worn-down = Was es zermürbt hat: { $fault }.
fair-gamble = Zug { $number } ging ein Risiko von { $odds } ein. Das war richtig, ging aber schief.
luck-kind = Die neuen Steine fielen in diesem Spiel günstig.
luck-even = Glück und Pech hielten sich die Waage.
luck-unkind = Die neuen Steine fielen in diesem Spiel ungünstig.
habit-title = Eine Gewohnheit zum Üben
habit-left-corner = Halte deinen größten Stein in einer Ecke und meide jeden Zug, der ihn herausholt.
habit-forced-out = Prüfe vor dem Ziehen, ob dir danach noch ein Zug bleibt, der deine Ecke hält.
habit-opened-row = Halte die Zeile mit deinem größten Stein voll, damit er nicht verrutschen kann.
habit-missed-chain = Suche Steine, die nach dem Verschmelzen gleich weiter verschmelzen können, und nimm sie zuerst.
habit-buried-tile = Halte kleine Steine von großen fern, auf der freien Seite des Bretts.
habit-split-pair = Sind zwei große Steine gleich, bring sie vor allem anderen zusammen.
habit-missed-corner = Ist dein größter Stein nicht in seiner Ecke, bring ihn bei der ersten Gelegenheit in eine.
habit-less-room = Wird es eng auf dem Brett, wähle den Zug, der die meisten Felder frei macht.
habit-no-merge = Wird es eng auf dem Brett, wähle einen Zug, nach dem sich noch etwas verschmelzen lässt.
habit-risk = Ist das Brett fast voll, stell dir vor dem Zug jeden möglichen neuen Stein vor.
habit-strong-corner = Bevor ein Verschmelzen deine Hauptzeile öffnet, plane die zwei Züge, die sie wieder füllen.
habit-strong-order = Halte auch die zweite Zeile geordnet, sodass ihr größter Stein neben dem Ende der ersten liegt.
habit-strong-room = Wird es eng, zähle zwei Züge voraus, welche neuen Steine jeder Zug übersteht.
habit-none = Der Coach hat keine Schwäche gefunden, an der du arbeiten müsstest. Spiel weiter so.

name-left-corner = Ecke verlassen
name-forced-out = Aus der Ecke gedrängt werden
name-opened-row = Volle Zeile öffnen
name-missed-chain = Verschmelzungskette verpassen
name-buried-tile = Kleinen Stein einklemmen
name-split-pair = Große Paare getrennt lassen
name-missed-corner = Nicht in eine Ecke zurückkehren
name-less-room = Brett zustellen
name-no-merge = Nichts zum Verschmelzen lassen
name-risk = Unnötiges Risiko eingehen

method-chance = Die Chance ist deine eigene: die von simulierten Spielern deiner Stärke. Diese ergibt sich aus deinen letzten Spielen oder sonst aus diesem. Die Chance ist eine Schätzung. Das Risiko, in wenigen Zügen zu verlieren, ist exakt.
method-marks = Ein Zug, der 10 % vom Wert des besten verschenkt, ist eine Ungenauigkeit, bei 20 % ein Fehler und bei 40 % ein Patzer. Wendepunkte sind die teuersten dieser Züge, bestätigt durch Ausspielen beider Züge.
method-rating = Die Wertung vergleicht den Schaden deiner Züge mit dem, den zufällige Züge in denselben Stellungen angerichtet hätten. In einem beendeten 4×4-Spiel zählt die Punktzahl ebenso viel. Zufälliges Spiel erhält etwa 0.
method-other-sizes = Die Chancen sind für 4x4 bekannt und für Bretter, die dort hineinpassen. Auf allen anderen wird nur ein unnötiges Risiko zu verlieren markiert.
