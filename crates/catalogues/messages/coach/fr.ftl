fault-left-corner = Ce coup sort le { $tile } de son coin, et une nouvelle tuile peut prendre sa place.
fault-forced-out = Après ce coup, il y a { $odds } de risque que tous les coups possibles sortent le { $tile } de son coin.
fault-opened-row =
    { $line ->
        [column] Ce coup ouvre une brèche dans la colonne pleine où se trouve le { $tile }.
       *[row] Ce coup ouvre une brèche dans la ligne pleine où se trouve le { $tile }.
    }
fault-missed-chain = Ce coup manque des fusions en chaîne : un nouveau { $tile } aurait pu arriver à côté d’un autre.
fault-buried-tile = Ce coup enferme le { $tile } entre des tuiles bien plus grandes, où il ne peut pas fusionner.
fault-split-pair = Ce coup laisse séparées deux tuiles { $tile } qui auraient pu se rejoindre.
fault-missed-corner = Ce coup manque l’occasion de placer le { $tile } dans un coin.
fault-less-room =
    { $count ->
        [one] Ce coup ne laisse que { $count } case vide, alors qu’il aurait pu y en avoir { $most } (avant la nouvelle tuile).
        [many] Ce coup ne laisse que { $count } de cases vides, alors qu’il aurait pu y en avoir { $most } (avant la nouvelle tuile).
       *[other] Ce coup ne laisse que { $count } cases vides, alors qu’il aurait pu y en avoir { $most } (avant la nouvelle tuile).
    }
fault-no-merge = Ce coup laisse une grille encombrée, sans deux tuiles qui puissent fusionner.
fault-risk = Le risque de perdre en { $turns } coups ou moins est de { $odds }, contre { $other } avec le meilleur coup.

merit-only-move = C’est le seul coup possible.
merit-makes-goal = Ce coup forme le { $goal }.
merit-left-corner = Ce coup garde le { $tile } dans son coin.
merit-forced-out = Ce coup aide à conserver un coup suivant qui garde le { $tile } dans son coin.
merit-opened-row =
    { $line ->
        [column] Ce coup garde pleine la colonne du { $tile }.
       *[row] Ce coup garde pleine la ligne du { $tile }.
    }
merit-missed-chain = Ce coup lance des fusions en chaîne : un nouveau { $tile } arrive à côté d’un autre.
merit-buried-tile = Ce coup évite que le { $tile } soit enfermé entre des tuiles plus grandes.
merit-split-pair = Ce coup réunit deux tuiles { $tile }.
merit-missed-corner = Ce coup place le { $tile } dans un coin.
merit-no-merge = Ce coup laisse des tuiles qui peuvent fusionner au coup suivant.
merit-risk = Ce coup est plus sûr : le risque de perdre en { $turns } coups ou moins est de { $odds }, au lieu de { $other }.
merit-all-alike = Ici, les coups se valent à peu près.
merit-chance = Ce coup donne les meilleures chances d’atteindre { $goal } : { $odds }.
merit-points = C’est le coup qui devrait rapporter le plus de points.
merit-safest = Aucun coup n’est plus sûr.

move-safe = sûr
hint-chance = Après ce coup, les chances d’atteindre { $goal } sont de { $odds }.
hint-because = { $direction } : { $reason }

better-by-points = { $direction }, c’était mieux : le coup joué a coûté environ { $percent } des points encore à venir.
better-in-games = Vous feriez { $goal } environ { $more } fois sur { $games } après { $direction }, et { $fewer } après { $played }.
better-by-risk = { $direction }, c’était plus sûr.
rating = Note : { $rating }
safety = Sécurité : { $rating }
level-beginner = Débutant
level-casual = Amateur
level-steady = Régulier
level-strong = Confirmé
level-expert = Expert
rating-few-moves = Trop peu de coups pour juger
rating-risk-only = Sur cette taille, seuls les risques sont jugés
turning-points = Tournants de la partie
move-number = Coup { $number }
next-mark = Coup signalé suivant
review-details = Détails
try-from-move = Réessayer depuis le coup { $number }
graph-of-goal = Chances d’atteindre { $goal }
graph-of-goals = Chances d’atteindre chaque tuile tour à tour
chance-here = Ici, les chances d’atteindre { $goal } sont de { $odds }.
review-lost = Il ne reste aucun coup. Le tournant le plus coûteux a été le coup { $number }.
review-no-turning-point = Aucun coup n’a fait basculer cette partie à lui seul.
review-worn-down = Ce qui l’a usée : { $fault }.
fair-gamble = Le coup { $number } a pris un risque de { $odds }, qui en valait la peine, et a perdu.
luck-kind = Les nouvelles tuiles sont bien tombées dans cette partie.
luck-even = Le hasard n’a été ni favorable ni défavorable.
luck-unkind = Les nouvelles tuiles sont mal tombées dans cette partie.
habit-title = Une habitude à prendre
habit-left-corner = Gardez votre plus grande tuile dans un coin, et évitez tout coup qui l’en fait sortir.
habit-forced-out = Avant de jouer, vérifiez qu’il vous restera ensuite un coup qui préserve votre coin.
habit-opened-row = Gardez pleine la ligne de votre plus grande tuile, pour qu’elle ne puisse pas glisser.
habit-missed-chain = Cherchez une fusion dont le résultat peut fusionner à son tour, et jouez-la en premier.
habit-buried-tile = Gardez les petites tuiles loin des grandes, du côté dégagé de la grille.
habit-split-pair = Quand deux grandes tuiles sont égales, réunissez-les avant tout.
habit-missed-corner = Si votre plus grande tuile a quitté son coin, remettez-la dans un coin à la première occasion.
habit-less-room = Sur une grille encombrée, choisissez le coup qui libère le plus de cases.
habit-no-merge = Sur une grille encombrée, choisissez un coup qui laisse une fusion pour le suivant.
habit-risk = Quand la grille est presque pleine, imaginez chaque nouvelle tuile possible avant de jouer.
habit-strong-corner = Avant qu’une fusion n’ouvre votre ligne principale, prévoyez les deux coups qui la rempliront.
habit-strong-order = Gardez aussi la deuxième ligne en ordre, pour que sa plus grande tuile touche la fin de la première.
habit-strong-room = Dans une position serrée, comptez à quelles nouvelles tuiles chaque coup survit, deux coups à l’avance.
habit-none = Le coach n’a trouvé aucun défaut à corriger. Continuez ainsi.

name-left-corner = Quitter le coin
name-forced-out = Devoir quitter le coin
name-opened-row = Ouvrir la ligne pleine
name-missed-chain = Manquer des fusions en chaîne
name-buried-tile = Enfermer une petite tuile
name-split-pair = Laisser de grandes paires séparées
name-missed-corner = Ne pas revenir dans un coin
name-less-room = Encombrer la grille
name-no-merge = Ne rien laisser à fusionner
name-risk = Prendre un risque inutile

method-chance = La chance indiquée est la vôtre : celle de joueurs simulés de votre niveau, tiré de vos parties récentes ou, à défaut, de celle-ci. C’est une estimation. Les risques de perdre en quelques tours sont exacts.
method-marks = Un coup qui cède 10 % de la valeur du meilleur est une imprécision ; 20 %, une erreur ; 40 %, une gaffe. Les tournants sont les plus coûteux de ces coups, confirmés en jouant la suite des deux coups.
method-rating = La note compare les dégâts causés par vos coups à ceux qu’auraient causés des coups au hasard dans les mêmes positions. Dans une partie 4×4 terminée, le score compte autant. Jouer au hasard donne environ 0.
method-other-sizes = Les chances sont connues en 4x4 et sur les grilles qui y tiennent. Sur les autres, seul un risque inutile de perdre est signalé.
