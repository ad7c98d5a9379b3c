### Model-written. The glossary is in ../fr.ftl.

lessons = Leçons
lesson-corner = Le coin
lesson-row = La ligne pleine
lesson-chain = La chaîne
lesson-direction = La direction à éviter
lesson-rescue = Le sauvetage
lesson-second-row = La deuxième ligne
lesson-turn = Le virage du serpent
lesson-recovery = Le coin perdu
rule-corner = Gardez votre plus grande tuile dans un coin.
rule-row = Gardez pleine la ligne de cette tuile, pour qu’elle ne glisse pas.
rule-chain = Gardez les grandes tuiles dans l’ordre, pour qu’une fusion mène à la suivante.
rule-direction = Ne poussez pas à l’opposé de vos grandes tuiles, et gardez un autre coup en réserve.
rule-rescue = Reprenez vite un coin perdu, et anticipez quand la grille est pleine.
rule-second-row = Rangez la deuxième ligne dans l’autre sens, depuis le petit bout de la première.
rule-turn = Dans la deuxième ligne, fusionnez vers le bout où le serpent tourne.
rule-recovery = Reprenez aussitôt un coin vide, et faites grandir une tuile qui y est coincée.
lesson-done = Leçon terminée.
missed-positions = Positions manquées
positions-due =
    { $count ->
        [one] { $count } position à revoir aujourd’hui.
       *[other] { $count } positions à revoir aujourd’hui.
    }
positions-tomorrow =
    { $count ->
        [one] { $count } position revient demain.
       *[other] { $count } positions reviennent demain.
    }
practise-now = S’entraîner
delete-positions = Supprimer les positions manquées
positions-deleted = Positions manquées supprimées.
restore-positions = Les rétablir
positions-restored = Positions manquées restaurées.
practice-damaged = Données d’entraînement endommagées et écartées : { $count }.
next-milestone = Prochain palier
game-rating = Note de jeu
puzzle-rating = Niveau en énigmes
puzzles = Énigmes
daily-puzzle = Énigme du jour
puzzle-number = Énigme { $number }
puzzle-make = Faites un { $tile } en { $moves }, quelles que soient les tuiles.
puzzle-keep = Survivez : gardez le { $tile } dans son coin pendant { $moves }, quelles que soient les tuiles.
puzzle-out-of-reach = Avec les pires tuiles, le { $tile } est alors hors de portée.
puzzle-forced-out = Les pires tuiles chassent alors le { $tile } de son coin.
puzzle-game-over = Les pires tuiles mettent alors fin à la partie.
puzzle-solved = Résolu.
puzzle-rating-is = Votre niveau en énigmes : { $rating }
cause-no-such-puzzle = la dernière énigme porte le numéro { $last }
stages = Étapes
stage = Étape
stage-snake = Serpent
stage-title = { $name } : former { $tile }
endings-explained = Dans les finales des experts, les cases marquées ne doivent pas bouger. 442 compte les cases libres de chaque ligne, et L3 est leur forme.
stage-task = Jouez jusqu’au { $tile }. Le coach annule un coup désastreux.
stage-task-locked = Faites un { $tile } sans bouger les tuiles entourées.
stage-passed = Réussi.
stage-passed-with-help = Réussi, avec de l’aide.
stage-tally = Sans aide : { $alone } sur { $tries }
taken-back = { $direction } : coup annulé.
fault-crowded = Il laisse trop peu de place.
insist = Jouer quand même
setting-coach = Le coach veille
claim-game = C’était ma partie

offer-lessons = De courtes leçons et des énigmes mènent plus loin.
learn-from-mistakes = Apprendre de vos erreurs
your-mistakes = Vos erreurs
exercise-place = { $number } sur { $total }
exercise-begins = { $title }.
exercise-closed = Retour à votre partie.
answer-right = { $direction } : exact.
answer-wrong = { $direction } : pas tout à fait.
show-the-move = Montrer le coup
exercise-next = Suivant
back-to-review = Retour à l’analyse
exercise-done = Terminer

ask-mistake = Le coup { $number } de la partie était { $direction }, la flèche rouge. Trouvez mieux.
make-the-move = Jouez ce coup pour continuer.
try-another-move = Essayez un autre coup.
same-as-in-game = C’était le coup de la partie. Essayez-en un autre.
worse-by-chance = Ce coup laisse { $odds } de chances d’atteindre { $goal }, alors que { $other } étaient possibles.
worse-by-share = Ce coup perd environ { $percent } de ce que vaut le meilleur.
the-coachs-move = C’est aussi le coup du coach.
nearly-as-good = Ce coup vaut à peu près celui du coach.
against-the-game = Les chances d’atteindre { $goal } sont de { $odds }, contre { $other } après le coup de la partie.
found-at-first-try = Vous en avez trouvé { $found } sur { $total } du premier coup.

task-keep-corner = Dans un coin, votre plus grande tuile ne gêne pas les petites. Jouez un coup qui laisse le { $tile } à sa place.
task-keep-corner-again = Cette fois, rien ne bouge à gauche. Quel coup laisse quand même le { $tile } dans son coin ?
task-merge-in-corner = Fusionnez les deux { $tile } pour que le résultat arrive dans le même coin.
task-fill-row = La ligne du bas a un trou : pousser à droite sortirait le { $tile } de son coin. Comblez le trou.
task-use-full-row = Rien ne bouge à gauche ni vers le bas. Mais la ligne du bas est pleine et sans paire, donc un coup est sûr. Lequel ?
task-line-up = En bas, chaque tuile vaut la moitié de la précédente : un { $tile } de plus les fusionnerait toutes. Amenez le { $tile } isolé au-dessus de son jumeau.
task-drop-into-row = Les voilà alignés. Fusionnez les deux { $tile } dans la ligne du bas.
task-merge-along-row = Cela a formé la paire suivante. Fusionnez les deux { $tile } vers le coin.
task-avoid-up = Quand vos grandes tuiles sont en bas, évitez de monter, même si le { $tile } reste en place. Gardez toute la ligne en bas.
task-keep-a-move = Si rien ne bouge à gauche, à droite ni vers le bas, il faut monter. Un coup ici prend ce risque. Trouvez le coup sûr.
task-free-corner = Une petite tuile a pris le coin du { $tile }. Les autres colonnes sont pleines : pour une fois, monter est sans danger. Libérez le coin.
task-return-to-corner = Le coin est libre. Remettez-y le { $tile } avant qu’une nouvelle tuile ne le prenne.
task-make-room = La grille est pleine. Un seul coup vous en garantit un autre. Avant de jouer, imaginez chaque résultat et la nouvelle tuile.
task-hold-second-row = Le { $tile } est le prochain maillon de la chaîne : sa place est au-dessus du petit bout de la ligne. Gardez-le là.
task-merge-to-turn = La chaîne tourne au bord droit. Fusionnez les deux { $tile } pour que le résultat arrive au-dessus de sa jumelle.
task-feed-corner = Un { $tile } est coincé dans le coin. S’il ne peut pas sortir, faites-le grandir.

then-corner-kept = Le { $tile } reste dans son coin, et le reste de la grille est libre pour fusionner.
then-merged-in-corner = Le nouveau { $tile } est dans le coin : vous pouvez continuer à construire à côté.
then-row-filled = La ligne est pleine et sans paire : elle ne bouge plus, ni à gauche ni à droite.
then-row-held = La ligne pleine est restée en place, et seules les tuiles du dessus ont bougé.
then-chain-merged = Quatre fusions de suite ont changé toute la ligne en un seul { $tile }.
then-move-kept = Où que la nouvelle tuile soit apparue, vous auriez un autre coup que monter.
then-back-in-corner = Le { $tile } est de retour dans son coin. Il y faut un peu de chance, alors essayez tant qu’il reste de la place.
then-room-made = Où que la nouvelle tuile soit apparue, il y aurait ensuite une paire à fusionner.
then-second-row-held = Le { $tile } reste là où il peut rejoindre la chaîne.
then-above-twin = Le nouveau { $tile } est au-dessus de sa jumelle : descendre lance la chaîne.
then-corner-fed = Le coin contient maintenant un { $tile }. Plus il grandit, moins il gêne.
then-left-corner = Le { $tile } a quitté son coin, et une nouvelle tuile a pris sa place.
then-merged-elsewhere = Le nouveau { $tile } est arrivé hors du coin, et une petite tuile s’y est glissée.
then-row-open = La ligne a toujours son trou : le { $tile } peut encore glisser hors du coin.
then-not-in-line = Les deux { $tile } ne sont pas alignés, donc la chaîne ne peut pas commencer.
then-lifted = Le { $tile } a quitté la ligne du bas, et une nouvelle tuile s’est glissée dessous.
then-only-up = La nouvelle tuile a comblé le dernier trou de sa ligne. Il ne reste qu’à monter, ce qui sort votre plus grande tuile de son coin.
then-corner-taken = Une petite tuile occupe le coin, et le { $tile } reste dehors.
then-game-over = La nouvelle tuile a rempli la dernière case, et rien ne peut fusionner. La partie serait finie.
then-second-row-left = Le { $tile } a glissé, et une nouvelle tuile le coupe de la chaîne.

rating-over-time = Évolution de la note
no-ratings = Aucune partie n’est encore notée. Le coach note vos parties et les parties du jour d’au moins 50 coups, jouées sans annulation ni indice.
rate-games =
    { $count ->
        [one] Noter { $count } partie
       *[other] Noter { $count } parties
    }
games-rated = Parties notées : { $count }.
mean-of-recent =
    { $count ->
        [one] D’après { $count } partie notée
       *[other] La moyenne de vos { $count } dernières parties notées
    }
dots-are-games = Points : parties. Ligne : moyenne.
chart-of-ratings = Votre note moyenne est passée de { $from } le { $first } à { $to } le { $last }
fault-count =
    { $count ->
        [one] { $count } coup signalé dans vos parties récentes
       *[other] { $count } coups signalés dans vos parties récentes
    }
take-lesson = Leçon : { $title }
