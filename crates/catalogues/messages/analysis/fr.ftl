### French, with vous and no-break spaces. Model-written. Review is already analyse, so analysis = étude,
### étudier; line = variante; locked = verrouillée.

analyse-position = Étudier cette position
analyse = Étudier
analysis-board = Grille d’étude

analysis-title = Étude
analysis-set-up = Composer
analysis-done = Terminé
analysis-close = Fermer l’étude
analysis-opened = Grille d’étude. Les flèches essaient des coups, et Échap la ferme.
analysis-closed = Étude fermée.
analysis-sentence = { $words }.

analysis-chance-of = Chances de { $tile }
analysis-exact = Exactes, en jeu parfait
analysis-estimate = Estimées, en jouant bien
analysis-no-estimate = Pas d’estimation ici
analysis-thinking = Réflexion…
analysis-locked = Les tuiles de { $tile } et plus sont verrouillées.
analysis-formation = Les tuiles 32768 ne fusionnent jamais.
analysis-makes = Forme le { $tile }.
analysis-shifts-lock = Déplace une tuile verrouillée.
analysis-made = Le { $tile } est formé.
analysis-shifted-lock = Ce coup a déplacé une tuile verrouillée.
analysis-no-move = Aucun coup n’est possible : la grille est pleine et rien ne fusionne.
analysis-no-tiles = La grille n’a aucune tuile. Placez-en au moins une.

analysis-to-start = Revenir au début
analysis-move-number = Coup { $number }
analysis-at-start = C’est le début de la variante.
analysis-at-end = C’est la fin de la variante.
analysis-roll-again = Retirer au sort
analysis-tile-odds = Chances par case
analysis-new-tile = Nouvelle tuile
analysis-random = Au hasard
analysis-worst = La pire
analysis-by-hand = À la main
analysis-place-tile = Choisissez une case pour la nouvelle tuile.
analysis-map-exact = Les chances exactes de { $tile } après chaque nouvelle tuile.
analysis-map-estimate = Les chances estimées de { $tile } après chaque nouvelle tuile.
analysis-map-risk = Le risque de perdre en { $turns } coups ou moins après chaque nouvelle tuile.
analysis-place-worst = Placer la pire
analysis-is-worst = La pire.
analysis-lines = Variantes : { $count }
analysis-no-lines = Jouez un coup. Revenez en arrière et jouez-en un autre pour commencer une variante.
analysis-line-from = À partir du coup { $number }
analysis-delete-line = Supprimer la variante { $number }
analysis-line-deleted = Variante supprimée.
analysis-full = Une étude contient au plus { $most } coups. Supprimez une variante pour continuer.

analysis-solve = Résoudre
analysis-listing = Positions trouvées : { $count }
analysis-valuing = Calcul des chances : { $percent }
analysis-solved = Résolu. Les chiffres sont exacts.
analysis-too-large = Il y a trop de positions pour résoudre cela.
analysis-offer = Chances exactes de { $goal }
analysis-offer-locked = Chances exactes de { $goal }, avec { $lock } et plus verrouillées
analysis-goal-and-lock = Objectif et verrou
analysis-goal = Tuile à former
analysis-lock = Verrouiller dès
analysis-no-lock = Aucun verrou
analysis-lock-help = Un coup qui déplace une tuile verrouillée échoue. Plus il y a de tuiles verrouillées, moins il reste de positions à résoudre.
analysis-large-tiles = Tuiles 32768
analysis-never-merge = Sans fusion
analysis-merge = Avec fusion

analysis-play-out = Jouer la finale
analysis-show-figures = Montrer les chiffres
analysis-drill-intro = Formez le { $tile }. Chaque coup est comparé au jeu parfait.
analysis-perfect = { $direction } : parfait.
analysis-imperfect = { $direction } : { $chance }. Meilleur coup : { $best }, { $bestchance }.
analysis-tally = Coups parfaits : { $perfect } sur { $moves }. Chances conservées : { $kept }.

analysis-set-up-help = Choisissez une valeur, puis touchez des cases.
analysis-set-up-keys = Au clavier : les flèches choisissent une case, et Entrée y place la valeur. Page précédente double une tuile, Page suivante la divise par deux, et Suppr vide la case.
analysis-set-up-digits = Ou tapez chaque nombre, avec Espace entre les cases et 0 pour une case vide.
analysis-value = Valeur à placer
analysis-erase = Effacer
analysis-clear = Vider
analysis-turn = Tourner
analysis-mirror = Miroir
analysis-rows = Lignes
analysis-columns = Colonnes
analysis-code = Code de grille

analysis-earlier = Études précédentes
analysis-deleted = Étude supprimée.
analysis-link-not-copied = Le navigateur n’a pas copié le lien : { $link }
analysis-newer = Les études enregistrées viennent d’une version plus récente et restent intactes. Celle-ci ne sera pas enregistrée.
analysis-damaged = Les études enregistrées sont endommagées à la ligne { $line } et ont été mises de côté.

cause-goal = l’objectif « { $found } » n’est pas une tuile de 4 ou plus, comme 256
cause-lock = le verrou « { $found } » n’est pas une tuile de 8 ou plus, comme 1024
cause-goal-above-lock = l’objectif dépasse le verrou : le former déplacerait une tuile verrouillée
cause-analysis-not-alone = « { $name } » ne se combine pas avec analyse
