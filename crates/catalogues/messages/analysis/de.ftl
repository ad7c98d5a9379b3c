### German, with du. Model-written. Review is already Analyse, so to analyse a position = untersuchen; line
### = Variante; locked = gesperrt.

analyse-position = Stellung untersuchen
analyse = Untersuchen
analysis-board = Analysebrett

analysis-title = Analysebrett
analysis-set-up = Aufbauen
analysis-done = Fertig
analysis-close = Analysebrett schließen
analysis-opened = Analysebrett. Mit den Pfeiltasten probierst du Züge aus, Esc schließt es.
analysis-closed = Analysebrett geschlossen.
analysis-sentence = { $words }.

analysis-chance-of = Chance auf { $tile }
analysis-exact = Exakt, bei perfektem Spiel
analysis-estimate = Geschätzt, bei gutem Spiel
analysis-no-estimate = Hier gibt es keine Schätzung
analysis-thinking = Coach rechnet …
analysis-locked = Steine ab { $tile } sind gesperrt.
analysis-formation = 32768er verschmelzen nie.
analysis-makes = Ergibt die { $tile }.
analysis-shifts-lock = Verschiebt einen gesperrten Stein.
analysis-made = Die { $tile } ist geschafft.
analysis-shifted-lock = Das hat einen gesperrten Stein verschoben.
analysis-no-move = Kein Zug ist möglich: Das Brett ist voll, und nichts verschmilzt.
analysis-no-tiles = Auf dem Brett liegen keine Steine. Setze mindestens einen.

analysis-to-start = Zum Anfang
analysis-move-number = Zug { $number }
analysis-at-start = Das ist der Anfang der Variante.
analysis-at-end = Das ist das Ende der Variante.
analysis-roll-again = Neu würfeln
analysis-tile-odds = Chancen je Feld
analysis-new-tile = Neuer Stein
analysis-random = Zufall
analysis-worst = Schlimmster
analysis-by-hand = Von Hand
analysis-place-tile = Wähle ein Feld für den neuen Stein.
analysis-map-exact = Die exakte Chance auf { $tile } nach jedem neuen Stein.
analysis-map-estimate = Die geschätzte Chance auf { $tile } nach jedem neuen Stein.
analysis-map-risk = Das Risiko, nach jedem neuen Stein innerhalb von { $turns } Zügen zu verlieren.
analysis-place-worst = Schlimmsten setzen
analysis-is-worst = Der schlimmste.
analysis-lines = Varianten: { $count }
analysis-no-lines = Mach einen Zug. Gehst du zurück und machst einen anderen, beginnt eine neue Variante.
analysis-line-from = Ab Zug { $number }
analysis-delete-line = Variante { $number } löschen
analysis-line-deleted = Variante gelöscht.
analysis-full = Eine Analyse fasst höchstens { $most } Züge. Lösche eine Variante, um weiterzumachen.

analysis-solve = Lösen
analysis-listing = Gefundene Stellungen: { $count }
analysis-valuing = Chancen werden berechnet: { $percent }
analysis-solved = Gelöst. Die Zahlen sind exakt.
analysis-too-large = Es sind zu viele Stellungen, um das zu lösen.
analysis-offer = Exakte Chance auf { $goal }
analysis-offer-locked = Exakte Chance auf { $goal }, ab { $lock } gesperrt
analysis-goal-and-lock = Ziel und Sperre
analysis-goal = Zielstein
analysis-lock = Steine sperren ab
analysis-no-lock = Keine Sperre
analysis-lock-help = Ein Zug, der einen gesperrten Stein verschiebt, scheitert. Je mehr gesperrt ist, desto weniger Stellungen sind zu lösen.
analysis-large-tiles = 32768er
analysis-never-merge = Verschmelzen nie
analysis-merge = Verschmelzen

analysis-play-out = Ausspielen
analysis-show-figures = Zahlen zeigen
analysis-drill-intro = Schaffe die { $tile }. Jeder Zug wird mit perfektem Spiel verglichen.
analysis-perfect = { $direction }: perfekt.
analysis-imperfect = { $direction }: { $chance }. Am besten: { $best }, { $bestchance }.
analysis-tally = Perfekte Züge: { $perfect } von { $moves }. Chance bewahrt: { $kept }.

analysis-set-up-help = Wähle einen Wert und tippe auf Felder.
analysis-set-up-keys = Mit der Tastatur: Pfeiltasten wählen ein Feld, die Eingabetaste setzt den Wert. Bild auf verdoppelt einen Stein, Bild ab halbiert ihn, Entf leert das Feld.
analysis-set-up-digits = Oder tippe die Zahlen ein, mit der Leertaste zwischen den Feldern und 0 für ein leeres.
analysis-value = Wert zum Setzen
analysis-erase = Radieren
analysis-clear = Leeren
analysis-turn = Drehen
analysis-mirror = Spiegeln
analysis-rows = Zeilen
analysis-columns = Spalten
analysis-code = Brettcode

analysis-earlier = Frühere Analysen
analysis-deleted = Analyse gelöscht.
analysis-link-not-copied = Der Browser hat den Link nicht kopiert: { $link }
analysis-newer = Die gespeicherten Analysen stammen aus einer neueren Version und bleiben unverändert. Diese hier wird nicht gespeichert.
analysis-damaged = Die gespeicherten Analysen sind in Zeile { $line } beschädigt und wurden beiseitegelegt.

cause-goal = Das Ziel „{ $found }“ ist kein Stein ab 4, wie etwa 256
cause-lock = Die Sperre „{ $found }“ ist kein Stein ab 8, wie etwa 1024
cause-goal-above-lock = Das Ziel liegt über der Sperre, dafür müsste sich also ein gesperrter Stein bewegen
cause-analysis-not-alone = „{ $name }“ passt nicht zu analyse
