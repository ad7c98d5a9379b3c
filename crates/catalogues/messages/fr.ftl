### French, with vous and no-break spaces. Model-written. WASD goes by position, so it is ZQSD on AZERTY.
### Glossary: tile = tuile; board = grille; merge = fusionner; move = coup; score = score;
### best score = record; undo = annuler; hint = indice; coach = coach; review = analyse, analyser;
### replay = replay; daily = partie du jour; seed = graine; practice = essai;
### autoplay = jeu auto; backup = sauvegarde (a saved game is enregistrée); assisted = avec aide.

language-direction = ltr
language-name = Français
fault-title = Le jeu ne peut pas fonctionner
fault-reload = Recharger
fault-from-file = Les navigateurs ne lancent pas ce jeu depuis un fichier. Démarrez un serveur dans son dossier, par exemple avec « python3 -m http.server », puis ouvrez l’adresse affichée.
fault-no-wasm = Ce jeu a besoin de WebAssembly, désactivé ou absent dans ce navigateur. Activez-le ou mettez le navigateur à jour, puis rechargez la page.
fault-not-downloaded = Impossible de télécharger le jeu. Vérifiez la connexion, puis rechargez la page.
fault-panic = Le jeu s’est arrêté à cause d’une erreur. Votre partie enregistrée est intacte : rechargez pour continuer.

fault-sandboxed = La page qui contient ce cadre bloque une partie du jeu. Son sandbox a besoin de allow-same-origin.
title = 2048
description = 2048 dans le navigateur : hors ligne, accessible, avec annulation, replays, grille 3D et coach

score = Score
best = Record
kind-practice = Essai : non compté
kind-imported = Import : non compté
kind-autoplay = Jeu auto : non compté
kind-race = Course
kind-challenge = Défi
daily = Du jour
back-to-my-game = Retour à ma partie

new-game = Nouvelle partie
undo = Annuler
redo = Rétablir
hint = Indice
menu = Menu

move-up = Jouer vers le haut
move-down = Jouer vers le bas
move-left = Jouer à gauche
move-right = Jouer à droite
tip-swipe = Faites glisser et fusionnez les mêmes nombres jusqu’à 2048.
tip-keys = Avec les flèches, fusionnez les mêmes nombres jusqu’à 2048.
first-tile = Votre premier { $tile } !

you-win = Gagné !
game-over = Partie terminée
new-record = Nouveau record !
no-move-after-win = Plus aucun coup possible.
highest-tile = Tuile max.
moves = Coups
time = Temps
keep-going = Continuer
try-again = Rejouer
review = Analyser
share = Partager

dismiss = Masquer
retry = Réessayer
reload-to-update = Recharger
take-back = Récupérer
game-put-away = Votre dernière partie est dans Mes parties.
daily-left = Voici votre partie. Celle du jour est dans le menu.
side-game-left = Retour à votre partie.
played-elsewhere = Cette partie s’est poursuivie dans un autre onglet.
replaced-elsewhere = Un autre onglet a changé de partie. La précédente est dans Mes parties.
storage-blocked = Stockage bloqué : impossible d’enregistrer la partie. Elle sera perdue à la fermeture de la page.
storage-full = Stockage plein : impossible d’enregistrer la partie. Continuez à jouer, l’enregistrement reprendra dès qu’il y aura de la place.
save-is-newer = Une partie enregistrée vient d’une version plus récente et reste intacte. Une fois en ligne, rechargez pour mettre le jeu à jour.
save-is-damaged = La partie enregistrée est endommagée et a été mise de côté.
game-too-long = Cette partie a atteint la limite d’un million de coups.
link-refused = Impossible d’ouvrir ce lien.
downloading = Téléchargement… { $percent } %
part-not-downloaded = Un élément du jeu n’a pas pu être téléchargé.
language-not-downloaded = Une langue n’a pas pu être téléchargée : le jeu est donc en français.

board = Grille. Jouez avec les flèches.
board-with-letters = Grille. Jouez avec les flèches. B lit la grille, 1 à 8 lisent une ligne.
tiles = Tuiles
empty-cell = vide
up = Vers le haut
down = Vers le bas
left = À gauche
right = À droite
moved = { $direction }.
merged = Fusion : { $tiles }.
new-tile = Nouveau { $tile }, ligne { $row }, colonne { $column }.
undid =
    { $direction ->
        [up] Coup vers le haut annulé.
        [down] Coup vers le bas annulé.
        [left] Coup vers la gauche annulé.
       *[right] Coup vers la droite annulé.
    }
nothing-moves =
    { $direction ->
        [up] Rien ne bouge vers le haut.
        [down] Rien ne bouge vers le bas.
        [left] Rien ne bouge vers la gauche.
       *[right] Rien ne bouge vers la droite.
    }
nothing-to-undo = Rien à annuler.
nothing-to-redo = Rien à rétablir.
undo-is-off = L’annulation est désactivée.
win-waits = Vous avez gagné. Choisissez Continuer ou Nouvelle partie.
no-move-left = Partie terminée. Plus aucun coup possible.
spoken-new-game = Nouvelle partie.
spoken-keep-going = La partie continue. À vous de jouer.
spoken-win = Gagné ! Vous avez atteint { $tile }.
spoken-end = Partie terminée. Score : { $score }.
spoken-score = Score : { $score }.
spoken-row = Ligne { $row } : { $cells }.
spoken-cell = Ligne { $row }, colonne { $column } : { $tile }.
no-such-row = La grille s’arrête à la ligne { $rows }.

back = Retour
close = Fermer
this-game = Cette partie
other-boards = Autres grilles
no-move-yet = Jouez d’abord un coup.
menu-learn = Apprendre
menu-my-games = Mes parties
menu-settings = Réglages
daily-begins = Partie du jour ({ $date }) : les mêmes tuiles pour tout le monde.
how-to-play = Comment jouer
replay = Replay
autoplay = Jeu auto
past-games = Historique
statistics = Statistiques
import-and-backup = Import et sauvegarde
language = Langue
translated-by-a-model = Les traductions ont été rédigées par un modèle de langage.

setting-board = Grille
setting-theme = Thème
setting-palette = Couleurs
setting-animation = Animation
setting-buttons = Boutons de direction
setting-swipe = Zone tactile
setting-letters = Touches de lettres
setting-sound = Son
setting-vibration = Vibrations
choice-flat = 2D
choice-blocks = 3D
choice-system = Système
choice-light = Clair
choice-dark = Sombre
choice-warm = Chaudes
choice-classic = Classiques
choice-colour-blind = Daltonisme
choice-black = Noir
choice-off = Non
choice-on = Oui
choice-auto = Auto
choice-fast = Rapide
choice-normal = Normale
choice-board = Grille
choice-screen = Tout l’écran

help-example = Deux tuiles 2 se rejoignent et fusionnent en un 4, puis un nouveau 2 apparaît.
help-push-by-keys = Appuyez sur une flèche ou balayez l’écran pour pousser toutes les tuiles.
help-push-by-swipes = Balayez l’écran pour pousser toutes les tuiles.
help-rules = Deux tuiles de même valeur fusionnent, et une nouvelle apparaît. Atteignez { $goal } pour gagner, puis continuez sur votre lancée. La partie se termine quand plus rien ne peut bouger.
help-saving = La partie est enregistrée après chaque coup.
help-keys = Clavier
key-column-action = Action
key-column-keys = Touches
key-move = Jouer un coup
keys-move = Flèches, ZQSD (WASD en QWERTY) ou HJKL
keys-undo = U, Retour arrière, Ctrl+Z ou ⌘Z
keys-redo = Ctrl+Y, Ctrl+Maj+Z ou ⇧⌘Z
key-restart = Nouvelle partie, une fois celle-ci finie
keys-restart = R
key-hint = Demander au coach
keys-hint = C
key-read-board = Écouter la grille
keys-read-board = B
key-read-row = Écouter une ligne
keys-read-row = 1 à 8
key-step = Voir un replay coup par coup
keys-step = Flèches gauche et droite
key-close = Fermer une fenêtre ou un replay
keys-close = Échap
key-help = Cette page
keys-help = ?
help-screen-reader = Avec un lecteur d’écran
help-screen-reader-text = Placez le focus sur la grille pour jouer au clavier. Chaque coup est annoncé, et le tableau Tuiles se lit case par case. Pour jouer en mode navigation, activez les boutons de direction dans le menu.
help-credit = D’après le 2048 de Gabriele Cirulli. Rien de ce que vous faites ici ne quitte cet appareil.

looking = Recherche…
no-games = Aucune partie pour l’instant. Toutes vos parties seront conservées ici.
games =
    { $count ->
        [one] { $count } partie
        [many] { $count } de parties
       *[other] { $count } parties
    }
move-count =
    { $count ->
        [one] { $count } coup
        [many] { $count } de coups
       *[other] { $count } coups
    }
moves-in =
    { $count ->
        [one] { $count } coup en { $time }
        [many] { $count } de coups en { $time }
       *[other] { $count } coups en { $time }
    }
size = Taille
kind = Type
sort-by = Trier
all-sizes = Toutes tailles
all-kinds = Tous types
filter-own = Les miennes
filter-practice = Essais
filter-imported = Importées
newest-first = Par date
highest-first = Par score
tag-current = en cours
tag-won = gagnée
tag-daily = du jour
tag-practice = essai
tag-imported = importée
tag-autoplayed = jeu auto
tag-assisted = avec aide
resume = Reprendre
watch = Revoir
delete = Supprimer
show-more = Afficher plus
games-deleted =
    { $count ->
        [1] Partie supprimée.
        [one] { $count } partie supprimée.
        [many] { $count } de parties supprimées.
       *[other] { $count } parties supprimées.
    }
restore-deleted = Restaurer la partie supprimée
game-restored = Partie restaurée.
not-done = Cela n’a pas fonctionné : { $cause }.
game-not-opened = Impossible d’ouvrir cette partie : { $cause }.
games-missing = Il manque d’anciennes parties : { $cause }.

no-games-at-size = Pas encore de partie de cette taille.
games-played = Parties
win-rate = Victoires
best-score = Record
reset-best = Remettre le record à zéro
best-was-reset = Record remis à zéro.
best-from-elsewhere = Votre record, { $score }, vient d’une partie supprimée ou jouée ailleurs.
scores-over-time = Évolution des scores
small-dots = Petits points : avec aide
chart-of-scores =
    { $count ->
        [one] Score de { $count } partie, du { $first } au { $last }, jusqu’à { $top }
        [many] Scores de { $count } de parties, du { $first } au { $last }, jusqu’à { $top }
       *[other] Scores de { $count } parties, du { $first } au { $last }, jusqu’à { $top }
    }
unassisted-records = Records sans aide
assisted-records = Records avec aide
record-score = Record : { $score }
column-tile = Tuile
column-fastest = Meilleur temps
column-fewest = Minimum de coups
statistics-rules = Les courses, les défis, les essais, les parties importées et le jeu auto ne comptent pas. Le taux de victoires porte sur les parties gagnées ou perdues. Dans une partie, tout ce qui précède la première annulation ou le premier indice compte comme réussi sans aide.

share-picture = Partager l’image
save-picture = Enregistrer l’image
send-result = Envoyer le résultat
links-and-files = Liens et fichiers
shared-game = 2048 en { $size }
shared-daily = 2048, partie du jour ({ $date })
shared-score = Score : { $score }
shared-tile = meilleure tuile : { $tile }
shared-autoplayed = avec des coups du coach
shared-assisted = avec annulations ou indices
link-to-position = Lien vers cette position
position-for-page = Cette position pour une page web
click-to-play = Cliquez pour jouer
not-saved-here = Non enregistré
open-full-game = Ouvrir le jeu complet
link-to-move = Lien vers ce coup
link-to-replay = Lien vers le replay complet
too-long-for-link = Cette partie est trop longue pour un lien. Enregistrez-la dans un fichier.
copied = Copié.
not-copied = Le navigateur a refusé la copie. Copiez le texte depuis le champ.
what-was-copied = Texte copié
game-file = Fichier de partie (.txt)
verse-file = Replay 2048verse (.vrs)
file-saved = Enregistré sous { $name }.
file-sent = Cherchez { $name } dans vos téléchargements.
file-not-saved = Le navigateur a refusé d’enregistrer le fichier.

import = Importer
import-what = Une grille (en nombres ou en code), un lien, une sauvegarde ou une partie venant d’ici, du 2048 original, de 2048verse, 2048-next, andstatus ou GNOME. Vous pouvez aussi les déposer ou les coller sur la grille. S’il y a plusieurs fichiers, ils vont dans l’Historique.
choose-files = Choisir un fichier
text-to-import = Texte à importer
paste-here = Ou collez du texte ici
import-text = Importer le texte
paste-first = Collez d’abord quelque chose dans le champ.
backup = Sauvegarde
backup-why = La sauvegarde contient tout. À l’import, elle complète ce que vous avez. Les navigateurs peuvent effacer les données d’un site, Safari après une semaine sans visite.
browser-may-erase = Ce navigateur peut effacer vos parties après une absence.
home-screen-is-empty = Sur l’écran d’accueil, l’app démarre vide tant que vous n’importez pas de sauvegarde.
save-backup = Créer une sauvegarde
gathering = Préparation de vos parties…
backup-lacks-games = Il manque d’anciennes parties dans la sauvegarde : { $cause }.
reading = Lecture… { $percent }
reading-file = Lecture du fichier { $number } sur { $total }…
restoring = Restauration… { $percent }
refused =
    { $source ->
        [file] Impossible d’ouvrir ce fichier : { $cause }.
        [link] Impossible d’ouvrir ce lien : { $cause }.
       *[text] Impossible d’ouvrir ce texte : { $cause }.
    }
no-such-language = Impossible d’ouvrir ce lien : le jeu ne propose pas la langue « { $tag } ».
save-damaged-by = La partie enregistrée est endommagée et a été mise de côté : { $cause }.
opened-game-file = Fichier de partie ouvert.
opened-seed = Partie lancée à partir de sa graine.
opened-board-code = Position ouverte à partir d’un code de grille.
opened-tile-values = Position ouverte à partir des valeurs des tuiles.
opened-replay-link = Lien de replay ouvert.
opened-verse = Replay 2048verse ouvert.
opened-next = Replay 2048-next ouvert.
opened-andstatus = Partie andstatus ouverte.
opened-gnome = Partie GNOME 2048 ouverte.
opened-original = Partie du jeu original ouverte.
read-as-values = Lire comme des valeurs
read-as-code = Lire comme un code
imported-moves =
    { $count ->
        [one] { $count } coup importé.
        [many] { $count } de coups importés.
       *[other] { $count } coups importés.
    }
imported-best = Son record, { $score }, a aussi été importé.
imported-only-best = Le jeu original n’avait aucune partie en cours. Son record, { $score }, a été importé.
restored =
    { $count ->
        [one] { $count } partie restaurée.
        [many] { $count } de parties restaurées.
       *[other] { $count } parties restaurées.
    }
restored-some =
    { $count ->
        [one] { $count } partie restaurée ; déjà présentes : { $known }.
        [many] { $count } de parties restaurées ; déjà présentes : { $known }.
       *[other] { $count } parties restaurées ; déjà présentes : { $known }.
    }
damaged-game = La partie { $number } de la sauvegarde a été ignorée : { $cause }.
more-damaged-games = Autres parties ignorées : { $count }.
backup-incomplete = La sauvegarde est incomplète ou en partie endommagée.
game-held-back = Votre partie en cours reste ; celle de la sauvegarde est dans Mes parties.
settings-kept = Les réglages d’ici sont conservés.
analyses-restored = Études restaurées : { $count }.
restore-stopped = La restauration s’est interrompue : { $cause }.
games-added =
    { $count ->
        [one] { $count } partie ajoutée.
        [many] { $count } de parties ajoutées.
       *[other] { $count } parties ajoutées.
    }
games-known = Déjà présentes : { $count }.
file-refused = « { $name } » a été ignoré : { $cause }.
more-files-refused = Autres fichiers ignorés : { $count }.

play = Lecture
pause = Pause
step-back = Coup précédent
step-forward = Coup suivant
speed = Vitesse
as-played = Temps réel
moves-a-second =
    { $count ->
        [one] { $count } coup/s
        [many] { $count } de coups/s
       *[other] { $count } coups/s
    }
share-replay = Partager ce replay
close-replay = Fermer le replay
position-in-game = Position dans la partie
replay-place =
    { $total ->
        [one] Coup { $shown } sur { $total }
       *[other] Coup { $shown } sur { $total }
    }
play-from-here = Jouer à partir d’ici
replay-opened =
    { $count ->
        [one] Replay de { $count } coup. Parcourez-le avec les flèches gauche et droite, fermez-le avec Échap.
        [many] Replay de { $count } de coups. Parcourez-le avec les flèches gauche et droite, fermez-le avec Échap.
       *[other] Replay de { $count } coups. Parcourez-le avec les flèches gauche et droite, fermez-le avec Échap.
    }
replay-closed = Replay fermé. Retour à votre partie.
replay-start = C’est le début de la partie.
replay-end = C’est la fin de la partie.
before-move =
    { $direction ->
        [up] Avant le coup vers le haut.
        [down] Avant le coup vers le bas.
        [left] Avant le coup vers la gauche.
       *[right] Avant le coup vers la droite.
    }

coach-playing = Le coach joue
counts-as-hint = Un conseil sur une partie en cours compte comme un indice.
stop = Arrêter
speed-slow = Lente
speed-steady = Moyenne
speed-fast = Rapide
speed-flat-out = À fond
autoplay-started = Le coach joue sur une copie de la partie. Appuyez sur une touche pour l’arrêter.
autoplay-stopped = Jeu auto arrêté.
coach-not-downloaded = Le coach est indisponible : son téléchargement a échoué.
coach-data-damaged = Le coach est indisponible : ses données sont endommagées.
coach-stopped = Le coach est indisponible : il s’est arrêté de façon inattendue.
blocks-not-downloaded = La grille passe en 2D, car la 3D n’a pas pu être téléchargée.
blocks-need-webgl = La grille passe en 2D, car la 3D nécessite WebGL2.
blocks-lost = La grille passe en 2D, car le navigateur a coupé l’affichage 3D.

move-best = optimal
move-as-good = aussi bon
move-weaker = moins bon
move-bad = mauvais
move-very-bad = désastreux
move-blocked = bloqué
move-risk = risque : { $odds }
odds-under = moins de { $percent }
odds-over = plus de { $percent }
hint-is =
    { $direction ->
        [up] Indice : vers le haut.
        [down] Indice : vers le bas.
        [left] Indice : à gauche.
       *[right] Indice : à droite.
    }
hint-other-move = { $direction }, c’est { $grade }.
hint-risk = Le risque de perdre en { $turns } coups ou moins est de { $odds }.

reviewing = Analyse en cours
cancel = Interrompre
try-from-here = Rejouer à partir d’ici
inaccuracies =
    { $count ->
        [one] { $count } imprécision
        [many] { $count } d’imprécisions
       *[other] { $count } imprécisions
    }
mistakes =
    { $count ->
        [one] { $count } erreur
        [many] { $count } d’erreurs
       *[other] { $count } erreurs
    }
blunders =
    { $count ->
        [one] { $count } gaffe
        [many] { $count } de gaffes
       *[other] { $count } gaffes
    }
move-up-was = vers le haut
move-down-was = vers le bas
move-left-was = à gauche
move-right-was = à droite
graded-move =
    { $fault ->
        [blunder] Coup { $number } : jouer { $direction } était une gaffe.
        [mistake] Coup { $number } : jouer { $direction } était une erreur.
       *[inaccuracy] Coup { $number } : jouer { $direction } était une imprécision.
    }
review-done = Analyse : { $figures }.
review-unplayed = Aucun coup à analyser.
review-faultless = Le coach n’a rien à redire.

cause-too-large = sa taille dépasse 100 Mo
cause-too-much-text = le contenu dépasse 512 Ko, et aucune partie ni sauvegarde ne commence dans ses 64 premiers Ko
cause-word-or-moves = « { $found } », à la fin, peut être un mot ou des coups. Supprimez ce texte ou le blanc qui le précède
cause-empty = son contenu est vide
cause-unrecognised = ce n’est ni un replay, ni une partie enregistrée, ni une grille, ni un lien, ni une sauvegarde
cause-unreadable-file = le navigateur n’a pas pu lire son contenu
cause-only-position = c’est une position sans aucun coup, à ouvrir séparément
cause-rich-text = c’est du texte enrichi (RTF) ; enregistrez-le en texte brut
cause-image = c’est une image
cause-archive = c’est une archive ; décompressez-la d’abord
cause-document = c’est un PDF ou un document bureautique
cause-recording = c’est une vidéo ou un fichier audio
cause-web-page = c’est une page web
cause-link-without-game = le lien ne contient ni grille, ni graine, ni replay
cause-several-games = on y trouve plusieurs parties
cause-best-score-only = on y trouve un record, mais aucune partie
cause-newer = son contenu vient d’une version plus récente (format { $version })
cause-other-rules = la partie a été jouée avec d’autres règles (« { $name } »)
cause-cut-short = il manque la fin
cause-altered = son contenu a été modifié après la copie
cause-inconsistent = les coups ne correspondent pas à la grille et au score
cause-missing-part = il manque certains coups
cause-damaged-header = son en-tête est endommagé
cause-damaged-start = les tuiles de départ sont absentes ou endommagées
cause-damaged-move = le coup { $number } est illisible
cause-damaged-field = le champ « { $name } » est illisible
cause-damaged-cell = la tuile en ligne { $row }, colonne { $column } est illisible
cause-damaged-character = il y a une erreur au caractère { $number }
cause-damaged-text = il y a une erreur à la ligne { $line }, colonne { $column }
cause-no-tiles = la grille n’a aucune tuile
cause-too-long = la partie dépasse un million de coups
cause-slides-nothing = le coup { $number } ne déplace rien
cause-spawn-off-board = le coup { $number } place sa nouvelle tuile hors de la grille
cause-spawn-on-tile = le coup { $number } place sa nouvelle tuile sur une autre
cause-not-a-tile = « { $found } » n’est pas une tuile
cause-uneven-row = la ligne { $row } n’a pas la même longueur que la première
cause-cell-count =
    { $cells ->
        [one] la grille a { $cells } case, ce qui ne correspond à aucune taille
        [many] la grille a { $cells } de cases, ce qui ne correspond à aucune taille
       *[other] la grille a { $cells } cases, ce qui ne correspond à aucune taille
    }
cause-not-square =
    { $cells ->
        [one] le code de grille a { $cells } case, ce qui ne fait pas un carré, et aucune taille n’est indiquée
        [many] le code de grille a { $cells } de cases, ce qui ne fait pas un carré, et aucune taille n’est indiquée
       *[other] le code de grille a { $cells } cases, ce qui ne fait pas un carré, et aucune taille n’est indiquée
    }
cause-wrong-length =
    { $cells ->
        [one] le code de grille a { $cells } case, alors qu’une grille { $size } en a { $area }
        [many] le code de grille a { $cells } de cases, alors qu’une grille { $size } en a { $area }
       *[other] le code de grille a { $cells } cases, alors qu’une grille { $size } en a { $area }
    }
cause-size = « { $found } » n’est pas une taille valide, indiquez lignes x colonnes, de 2x2 à 8x8
cause-seed = la graine « { $found } » n’est pas un nombre entier entre 0 et { $most }
cause-view = la vue « { $found } » n’est ni 3d ni flat
cause-unknown-parameter = « { $name } » n’est ni seed, ni board, ni size, ni replay, ni race, ni beat, ni analyse, ni view, ni lang
cause-repeated-parameter = « { $name } » apparaît deux fois
cause-replay-not-alone = un replay a déjà sa graine, sa grille et sa taille
cause-no-database = le navigateur ne donne pas accès à sa base de données
cause-database-full = la base de données du navigateur est pleine ou a refusé la modification
cause-unreadable-games =
    { $count ->
        [one] { $count } partie est endommagée ou vient d’une version plus récente
        [many] { $count } de parties sont endommagées ou viennent d’une version plus récente
       *[other] { $count } parties sont endommagées ou viennent d’une version plus récente
    }
cause-no-longer-stored = ses données ne sont plus enregistrées
