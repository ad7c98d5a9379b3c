### German, with du. Model-written.
### Glossary: tile = Stein; board = Brett; merge = verschmelzen; move = Zug; score = Punkte;
### best score = Rekord; undo = Zug zurück, zurücknehmen; hint = Tipp; coach = Coach; review = Analyse;
### replay = Replay; daily = Tagesspiel (button: Täglich); seed = Seed; practice = Übung;
### autoplay = Autoplay; backup = Backup; assisted = mit Hilfe.

language-direction = ltr
language-name = Deutsch
fault-title = Das Spiel läuft nicht
fault-reload = Neu laden
fault-from-file = Browser starten dieses Spiel nicht aus einer Datei. Richte im Spielordner einen Server ein, etwa mit „python3 -m http.server“, und öffne die angezeigte Adresse.
fault-no-wasm = Das Spiel braucht WebAssembly, das in diesem Browser fehlt oder ausgeschaltet ist. Schalte es ein oder aktualisiere den Browser und lade dann neu.
fault-not-downloaded = Das Spiel konnte nicht geladen werden. Prüfe die Verbindung und lade neu.
fault-panic = Das Spiel wurde wegen eines Fehlers beendet. Dein Spielstand ist sicher: Lade neu, um weiterzuspielen.

fault-sandboxed = Die Seite um diesen Frame blockiert einen Teil des Spiels. Ihre Sandbox braucht allow-same-origin.
title = 2048
description = 2048 im Browser: offline, barrierefrei, mit Zugrücknahme, Replays, 3D-Brett und Coach

score = Punkte
best = Rekord
kind-practice = Übung: zählt nicht
kind-imported = Import: zählt nicht
kind-autoplay = Autoplay: zählt nicht
kind-race = Zeitrennen
kind-challenge = Duell
daily = Täglich
back-to-my-game = Zu meinem Spiel

new-game = Neues Spiel
undo = Zug zurück
redo = Zug vor
hint = Tipp
menu = Menü

move-up = Nach oben
move-down = Nach unten
move-left = Nach links
move-right = Nach rechts
tip-swipe = Wische, und verschmilz gleiche Zahlen bis zur 2048.
tip-keys = Schiebe mit den Pfeiltasten, und verschmilz gleiche Zahlen bis zur 2048.
first-tile = Deine erste { $tile }!

you-win = Gewonnen!
game-over = Spiel vorbei
new-record = Neuer Rekord!
no-move-after-win = Kein Zug mehr möglich.
highest-tile = Höchster Stein
moves = Züge
time = Zeit
keep-going = Weiterspielen
try-again = Noch mal
review = Analyse
share = Teilen

dismiss = Ausblenden
retry = Erneut versuchen
reload-to-update = Neu laden
take-back = Zurückholen
game-put-away = Dein letztes Spiel liegt unter „Meine Spiele“.
daily-left = Das ist dein eigenes Spiel. Das Tagesspiel findest du im Menü.
side-game-left = Zurück in deinem eigenen Spiel.
played-elsewhere = Dieses Spiel wurde in einem anderen Tab fortgesetzt.
replaced-elsewhere = Ein anderer Tab hat das Spiel gewechselt. Das vorige liegt unter „Meine Spiele“.
storage-blocked = Speichern ist blockiert. Das Spiel bleibt nur erhalten, bis du die Seite schließt.
storage-full = Der Speicher ist voll, das Spiel wird nicht gespeichert. Spiel ruhig weiter: Sobald Platz ist, klappt es wieder.
save-is-newer = Ein Spielstand stammt aus einer neueren Version und bleibt unverändert. Geh online und lade neu, um das Spiel zu aktualisieren.
save-is-damaged = Der Spielstand ist beschädigt und wurde beiseitegelegt.
game-too-long = Dieses Spiel hat die Grenze von 1.000.000 Zügen erreicht.
link-refused = Der Link ließ sich nicht öffnen.
downloading = Wird geladen … { $percent } %
part-not-downloaded = Ein Teil des Spiels konnte nicht geladen werden.
language-not-downloaded = Eine Sprache konnte nicht geladen werden, daher ist das Spiel auf Deutsch.

board = Brett. Ziehe mit den Pfeiltasten.
board-with-letters = Brett. Ziehe mit den Pfeiltasten. B liest das Brett vor, 1 bis 8 eine Zeile.
tiles = Steine
empty-cell = leer
up = Nach oben
down = Nach unten
left = Nach links
right = Nach rechts
moved = { $direction }.
merged = Verschmolzen zu { $tiles }.
new-tile = Neue { $tile } in Zeile { $row }, Spalte { $column }.
undid =
    { $direction ->
        [up] Zug nach oben zurückgenommen.
        [down] Zug nach unten zurückgenommen.
        [left] Zug nach links zurückgenommen.
       *[right] Zug nach rechts zurückgenommen.
    }
nothing-moves =
    { $direction ->
        [up] Nach oben geht nichts.
        [down] Nach unten geht nichts.
        [left] Nach links geht nichts.
       *[right] Nach rechts geht nichts.
    }
nothing-to-undo = Kein Zug zum Zurücknehmen.
nothing-to-redo = Kein Zug zum Wiederholen.
undo-is-off = Rückgängig ist ausgeschaltet.
win-waits = Du hast gewonnen. Wähle „Weiterspielen“ oder „Neues Spiel“.
no-move-left = Spiel vorbei. Kein Zug mehr möglich.
spoken-new-game = Neues Spiel.
spoken-keep-going = Weiter geht’s. Du kannst wieder ziehen.
spoken-win = Gewonnen! Du hast die { $tile } geschafft.
spoken-end = Spiel vorbei. Punkte: { $score }.
spoken-score = Punkte: { $score }.
spoken-row = Zeile { $row }: { $cells }.
spoken-cell = Zeile { $row }, Spalte { $column }: { $tile }.
no-such-row = Das Brett endet bei Zeile { $rows }.

back = Zurück
close = Schließen
this-game = Dieses Spiel
other-boards = Andere Felder
no-move-yet = Mach erst einen Zug.
menu-learn = Lernen
menu-my-games = Meine Spiele
menu-settings = Einstellungen
daily-begins = Tagesspiel vom { $date }: dieselben Steine für alle.
how-to-play = Anleitung
replay = Replay
autoplay = Autoplay
past-games = Verlauf
statistics = Statistik
import-and-backup = Import und Backup
language = Sprache
translated-by-a-model = Die Übersetzungen stammen von einem Sprachmodell.

setting-board = Brett
setting-theme = Design
setting-palette = Farben
setting-animation = Animation
setting-buttons = Richtungsknöpfe
setting-swipe = Wischbereich
setting-letters = Buchstabentasten
setting-sound = Ton
setting-vibration = Vibration
choice-flat = Flach
choice-blocks = 3D
choice-system = System
choice-light = Hell
choice-dark = Dunkel
choice-warm = Warm
choice-classic = Klassisch
choice-colour-blind = Farbenblind
choice-black = Schwarz
choice-off = Aus
choice-on = An
choice-auto = Auto
choice-fast = Schnell
choice-normal = Normal
choice-board = Brett
choice-screen = Überall

help-example = Zwei Steine mit einer 2 rutschen zusammen und verschmelzen zu einer 4. Eine neue 2 erscheint.
help-push-by-keys = Drücke eine Pfeiltaste oder wische, um alle Steine zu schieben.
help-push-by-swipes = Wische, um alle Steine zu schieben.
help-rules = Zwei Steine mit derselben Zahl verschmelzen, und ein neuer erscheint. Schaffst du die { $goal }, hast du gewonnen und kannst weiterspielen. Das Spiel endet, wenn sich nichts mehr bewegen lässt.
help-saving = Das Spiel wird nach jedem Zug gespeichert.
help-keys = Tastatur
key-column-action = Aktion
key-column-keys = Tasten
key-move = Ziehen
keys-move = Pfeiltasten, WASD oder HJKL
keys-undo = U, Rücktaste, Strg+Z oder ⌘Z
keys-redo = Strg+Y, Strg+Umschalt+Z oder ⇧⌘Z
key-restart = Neues Spiel, wenn dieses vorbei ist
keys-restart = R
key-hint = Coach fragen
keys-hint = C
key-read-board = Brett vorlesen
keys-read-board = B
key-read-row = Zeile vorlesen
keys-read-row = 1 bis 8
key-step = Replay Zug für Zug ansehen
keys-step = Pfeiltasten links und rechts
key-close = Dialog oder Replay schließen
keys-close = Esc
key-help = Diese Seite
keys-help = ?
help-screen-reader = Mit Screenreader
help-screen-reader-text = Setze den Fokus auf das Brett, um mit der Tastatur zu spielen. Jeder Zug wird angesagt, und die Tabelle „Steine“ lässt sich Zelle für Zelle lesen. Um im Lesemodus zu spielen, schalte im Menü die Richtungsknöpfe ein.
help-credit = Nach dem Spiel 2048 von Gabriele Cirulli. Alles, was du hier tust, bleibt auf diesem Gerät.

looking = Suche läuft …
no-games = Noch keine Spiele. Hier landet jedes Spiel, das du spielst.
games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
move-count =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
moves-in =
    { $count ->
        [one] { $count } Zug in { $time }
       *[other] { $count } Züge in { $time }
    }
size = Größe
kind = Art
sort-by = Sortierung
all-sizes = Alle Größen
all-kinds = Alle Arten
filter-own = Eigene
filter-practice = Übung
filter-imported = Importiert
newest-first = Nach Datum
highest-first = Nach Punkten
tag-current = aktuell
tag-won = gewonnen
tag-daily = Tagesspiel
tag-practice = Übung
tag-imported = importiert
tag-autoplayed = Autoplay
tag-assisted = mit Hilfe
resume = Fortsetzen
watch = Ansehen
delete = Löschen
show-more = Mehr anzeigen
games-deleted =
    { $count ->
        [1] Spiel gelöscht.
        [one] { $count } Spiel gelöscht.
       *[other] { $count } Spiele gelöscht.
    }
restore-deleted = Spiel wiederherstellen
game-restored = Spiel wiederhergestellt.
not-done = Das hat nicht geklappt: { $cause }.
game-not-opened = Das Spiel ließ sich nicht öffnen: { $cause }.
games-missing = Ältere Spiele fehlen: { $cause }.

no-games-at-size = Noch keine Spiele in dieser Größe.
games-played = Spiele
win-rate = Siegquote
best-score = Rekord
reset-best = Rekord zurücksetzen
best-was-reset = Rekord zurückgesetzt.
best-from-elsewhere = Dein Rekord von { $score } stammt aus einem gelöschten oder anderswo gespielten Spiel.
scores-over-time = Punkteentwicklung
small-dots = Kleine Kreise: mit Hilfe
chart-of-scores =
    { $count ->
        [one] Punkte aus { $count } Spiel vom { $first } bis zum { $last }, Höchstwert { $top }
       *[other] Punkte aus { $count } Spielen vom { $first } bis zum { $last }, Höchstwert { $top }
    }
unassisted-records = Rekorde ohne Hilfe
assisted-records = Rekorde mit Hilfe
record-score = Rekord: { $score }
column-tile = Stein
column-fastest = Bestzeit
column-fewest = Wenigste Züge
statistics-rules = Zeitrennen, Duelle, Übungen, importierte Spiele und Autoplay zählen nicht. Die Siegquote bezieht sich auf gewonnene und verlorene Spiele. Was du in einem Spiel vor dem ersten Tipp oder dem ersten zurückgenommenen Zug erreichst, gilt als ohne Hilfe geschafft.

share-picture = Bild teilen
save-picture = Bild speichern
send-result = Ergebnis senden
links-and-files = Links und Dateien
shared-game = 2048 auf { $size }
shared-daily = 2048-Tagesspiel vom { $date }
shared-score = Punkte: { $score }
shared-tile = höchster Stein: { $tile }
shared-autoplayed = mit Zügen vom Coach
shared-assisted = mit Tipps oder Zugrücknahme
link-to-position = Link zu dieser Stellung
position-for-page = Diese Stellung für eine Webseite
click-to-play = Zum Spielen klicken
not-saved-here = Ungespeichert
open-full-game = Ganzes Spiel öffnen
link-to-move = Link zu diesem Zug
link-to-replay = Link zum ganzen Replay
too-long-for-link = Dieses Spiel ist zu lang für einen Link. Speichere es als Datei.
copied = Kopiert.
not-copied = Der Browser hat das Kopieren verweigert. Kopiere den Text aus dem Feld.
what-was-copied = Kopierter Text
game-file = Spieldatei (.txt)
verse-file = 2048verse-Replay (.vrs)
file-saved = Als { $name } gespeichert.
file-sent = Suche { $name } in deinen Downloads.
file-not-saved = Der Browser hat das Speichern der Datei verweigert.

import = Import
import-what = Ein Brett als Zahlen oder Code, ein Link, ein Backup oder ein Spiel von hier, aus dem Original-2048, 2048verse, 2048-next, andstatus oder GNOME. Du kannst all das auch aufs Brett ziehen oder dort einfügen. Mehrere Dateien landen im Verlauf.
choose-files = Datei auswählen
text-to-import = Text zum Importieren
paste-here = Oder Text hier einfügen
import-text = Text importieren
paste-first = Füge zuerst etwas in das Feld ein.
backup = Backup
backup-why = Ein Backup enthält alles. Der Import ergänzt, was schon da ist. Browser können die Daten einer Website löschen, Safari nach einer Woche ohne Besuch.
browser-may-erase = Dieser Browser kann deine Spiele löschen, wenn du länger wegbleibst.
home-screen-is-empty = Auf dem Home-Bildschirm startet die App leer, bis du ein Backup importierst.
save-backup = Backup speichern
gathering = Deine Spiele werden gesammelt …
backup-lacks-games = Im Backup fehlen ältere Spiele: { $cause }.
reading = Wird gelesen … { $percent }
reading-file = Datei { $number } von { $total } wird gelesen …
restoring = Wird wiederhergestellt … { $percent }
refused =
    { $source ->
        [file] Die Datei ließ sich nicht öffnen: { $cause }.
        [link] Der Link ließ sich nicht öffnen: { $cause }.
       *[text] Der Text ließ sich nicht öffnen: { $cause }.
    }
no-such-language = Der Link ließ sich nicht öffnen: Das Spiel kennt die Sprache „{ $tag }“ nicht.
save-damaged-by = Der Spielstand ist beschädigt und wurde beiseitegelegt: { $cause }.
opened-game-file = Spieldatei geöffnet.
opened-seed = Spiel aus einem Seed gestartet.
opened-board-code = Stellung aus einem Brettcode geöffnet.
opened-tile-values = Stellung aus Steinwerten geöffnet.
opened-replay-link = Replay-Link geöffnet.
opened-verse = Replay aus 2048verse geöffnet.
opened-next = Replay aus 2048-next geöffnet.
opened-andstatus = Spiel aus andstatus geöffnet.
opened-gnome = Spielstand aus GNOME 2048 geöffnet.
opened-original = Spielstand aus dem Originalspiel geöffnet.
read-as-values = Als Steinwerte lesen
read-as-code = Als Code lesen
imported-moves =
    { $count ->
        [one] { $count } Zug importiert.
       *[other] { $count } Züge importiert.
    }
imported-best = Auch der Rekord von { $score } wurde übernommen.
imported-only-best = Im Original lief gerade kein Spiel. Der Rekord von { $score } wurde übernommen.
restored =
    { $count ->
        [one] { $count } Spiel wiederhergestellt.
       *[other] { $count } Spiele wiederhergestellt.
    }
restored-some =
    { $count ->
        [one] { $count } Spiel wiederhergestellt, { $known } schon vorhanden.
       *[other] { $count } Spiele wiederhergestellt, { $known } schon vorhanden.
    }
damaged-game = Spiel { $number } aus dem Backup wurde übersprungen: { $cause }.
more-damaged-games = Weitere übersprungene Spiele: { $count }.
backup-incomplete = Ein Teil des Backups fehlt oder ist beschädigt.
game-held-back = Dein laufendes Spiel bleibt; das aus dem Backup liegt unter „Meine Spiele“.
settings-kept = Die Einstellungen hier bleiben.
analyses-restored = Wiederhergestellte Analysen: { $count }.
restore-stopped = Die Wiederherstellung wurde abgebrochen: { $cause }.
games-added =
    { $count ->
        [one] { $count } Spiel hinzugefügt.
       *[other] { $count } Spiele hinzugefügt.
    }
games-known = Schon vorhanden: { $count }.
file-refused = „{ $name }“ wurde übersprungen: { $cause }.
more-files-refused = Weitere übersprungene Dateien: { $count }.

play = Abspielen
pause = Pause
step-back = Voriger Zug
step-forward = Nächster Zug
speed = Tempo
as-played = Echtzeit
moves-a-second = { $count } Züge/s
share-replay = Replay teilen
close-replay = Replay schließen
position-in-game = Stelle im Spiel
replay-place =
    { $total ->
        [one] { $shown } von { $total } Zug
       *[other] { $shown } von { $total } Zügen
    }
play-from-here = Ab hier spielen
replay-opened =
    { $count ->
        [one] Replay mit { $count } Zug. Mit den Pfeiltasten links und rechts gehst du es durch, mit Escape schließt du es.
       *[other] Replay mit { $count } Zügen. Mit den Pfeiltasten links und rechts gehst du es durch, mit Escape schließt du es.
    }
replay-closed = Replay geschlossen. Zurück in deinem Spiel.
replay-start = Hier beginnt das Spiel.
replay-end = Hier endet das Spiel.
before-move =
    { $direction ->
        [up] Vor dem Zug nach oben.
        [down] Vor dem Zug nach unten.
        [left] Vor dem Zug nach links.
       *[right] Vor dem Zug nach rechts.
    }

coach-playing = Der Coach spielt
counts-as-hint = Rat zu einem offenen Spiel zählt als Tipp.
stop = Stopp
speed-slow = Langsam
speed-steady = Mittel
speed-fast = Schnell
speed-flat-out = Vollgas
autoplay-started = Der Coach spielt eine Kopie deines Spiels weiter. Eine beliebige Taste stoppt ihn.
autoplay-stopped = Autoplay gestoppt.
coach-not-downloaded = Der Coach ist nicht verfügbar: Er konnte nicht geladen werden.
coach-data-damaged = Der Coach ist nicht verfügbar: Seine Daten sind beschädigt.
coach-stopped = Der Coach ist nicht verfügbar: Er wurde unerwartet beendet.
blocks-not-downloaded = Du siehst das flache Brett, weil das 3D-Brett nicht geladen werden konnte.
blocks-need-webgl = Du siehst das flache Brett, weil das 3D-Brett WebGL2 braucht.
blocks-lost = Du siehst das flache Brett, weil der Browser die 3D-Grafik abgeschaltet hat.

move-best = am besten
move-as-good = auch gut
move-weaker = schwächer
move-bad = schlecht
move-very-bad = miserabel
move-blocked = blockiert
move-risk = { $odds } Risiko
odds-under = unter { $percent }
odds-over = über { $percent }
hint-is =
    { $direction ->
        [up] Tipp: nach oben.
        [down] Tipp: nach unten.
        [left] Tipp: nach links.
       *[right] Tipp: nach rechts.
    }
hint-other-move = { $direction } ist { $grade }.
hint-risk = Das Risiko, damit innerhalb von { $turns } Zügen zu verlieren, beträgt { $odds }.

reviewing = Analyse läuft
cancel = Abbrechen
try-from-here = Ab hier neu versuchen
inaccuracies =
    { $count ->
        [one] { $count } Ungenauigkeit
       *[other] { $count } Ungenauigkeiten
    }
mistakes =
    { $count ->
        [one] { $count } Fehler
       *[other] { $count } Fehler
    }
blunders =
    { $count ->
        [one] { $count } Patzer
       *[other] { $count } Patzer
    }
move-up-was = Nach oben
move-down-was = Nach unten
move-left-was = Nach links
move-right-was = Nach rechts
graded-move =
    { $fault ->
        [blunder] Zug { $number }: { $direction } war ein Patzer.
        [mistake] Zug { $number }: { $direction } war ein Fehler.
       *[inaccuracy] Zug { $number }: { $direction } war eine Ungenauigkeit.
    }
review-done = Analyse: { $figures }.
review-unplayed = Es gibt keinen Zug zu analysieren.
review-faultless = Der Coach hat nichts auszusetzen.

cause-too-large = Der Inhalt ist größer als 100 MB
cause-too-much-text = Das ist größer als 512 KB, und in den ersten 64 KB beginnt kein Spiel und kein Backup
cause-word-or-moves = „{ $found }“ am Ende kann ein Wort oder eine Zugfolge sein. Entferne es oder die Lücke davor
cause-empty = Es steht nichts darin
cause-unrecognised = Das ist kein Replay, Spielstand, Brett, Link oder Backup
cause-unreadable-file = Der Browser konnte den Inhalt nicht lesen
cause-only-position = Das ist eine Stellung ohne Züge, öffne sie also einzeln
cause-rich-text = Das ist formatierter Text (RTF); speichere ihn als reinen Text
cause-image = Das ist ein Bild
cause-archive = Das ist ein Archiv; entpacke es zuerst
cause-document = Das ist ein PDF oder ein Office-Dokument
cause-recording = Das ist ein Video oder eine Audiodatei
cause-web-page = Das ist eine Webseite
cause-link-without-game = Der Link enthält weder Brett noch Seed noch Replay
cause-several-games = Darin steckt mehr als ein Spiel
cause-best-score-only = Darin steht ein Rekord, aber kein Spiel
cause-newer = Der Inhalt stammt aus einer neueren Version (Format { $version })
cause-other-rules = Es wurde nach anderen Regeln gespielt („{ $name }“)
cause-cut-short = Das Ende fehlt
cause-altered = Der Inhalt wurde nach dem Kopieren verändert
cause-inconsistent = Die Züge passen nicht zu Brett und Punktestand
cause-missing-part = Ein Teil der Züge fehlt
cause-damaged-header = Die Kopfdaten sind beschädigt
cause-damaged-start = Die Startsteine fehlen oder sind beschädigt
cause-damaged-move = Zug { $number } ist nicht lesbar
cause-damaged-field = Der Eintrag „{ $name }“ ist nicht lesbar
cause-damaged-cell = Der Stein in Zeile { $row }, Spalte { $column } ist nicht lesbar
cause-damaged-character = Der Inhalt ist bei Zeichen { $number } beschädigt
cause-damaged-text = Der Inhalt ist in Zeile { $line }, Spalte { $column } beschädigt
cause-no-tiles = Auf dem Brett liegen keine Steine
cause-too-long = Das Spiel hat mehr als 1.000.000 Züge
cause-slides-nothing = Zug { $number } bewegt nichts
cause-spawn-off-board = Zug { $number } setzt den neuen Stein neben das Brett
cause-spawn-on-tile = Zug { $number } setzt den neuen Stein auf einen anderen
cause-not-a-tile = „{ $found }“ ist kein Stein
cause-uneven-row = Zeile { $row } ist nicht so lang wie die erste
cause-cell-count =
    { $cells ->
        [one] Das Brett hat { $cells } Feld, was zu keiner Größe passt
       *[other] Das Brett hat { $cells } Felder, was zu keiner Größe passt
    }
cause-not-square =
    { $cells ->
        [one] Der Brettcode hat { $cells } Feld, was kein Quadrat ergibt, und die Größe fehlt
       *[other] Der Brettcode hat { $cells } Felder, was kein Quadrat ergibt, und die Größe fehlt
    }
cause-wrong-length =
    { $cells ->
        [one] Der Brettcode hat { $cells } Feld, { $size } hat aber { $area }
       *[other] Der Brettcode hat { $cells } Felder, { $size } hat aber { $area }
    }
cause-size = „{ $found }“ ist keine gültige Größe; erlaubt sind Zeilen x Spalten, von 2x2 bis 8x8
cause-seed = Der Seed „{ $found }“ ist keine ganze Zahl von 0 bis { $most }
cause-view = Die Ansicht „{ $found }“ ist weder 3d noch flat
cause-unknown-parameter = „{ $name }“ ist nicht seed, board, size, replay, race, beat, analyse, view oder lang
cause-repeated-parameter = „{ $name }“ kommt doppelt vor
cause-replay-not-alone = Ein Replay bringt Seed, Brett und Größe schon mit
cause-no-database = Der Browser erlaubt keinen Zugriff auf seine Datenbank
cause-database-full = Die Datenbank des Browsers ist voll oder hat die Änderung abgelehnt
cause-unreadable-games =
    { $count ->
        [one] { $count } Spiel ist beschädigt oder stammt aus einer neueren Version
       *[other] { $count } Spiele sind beschädigt oder stammen aus einer neueren Version
    }
cause-no-longer-stored = Die Daten sind nicht mehr gespeichert
