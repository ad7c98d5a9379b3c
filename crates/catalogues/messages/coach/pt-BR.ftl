fault-left-corner = Essa jogada tira o { $tile } do canto, e uma peça nova pode tomar o lugar dele.
fault-forced-out = Depois dessa jogada, há { $odds } de chance de todas as jogadas possíveis tirarem o { $tile } do canto.
fault-opened-row =
    { $line ->
        [column] Essa jogada abre uma brecha na coluna cheia onde está o { $tile }.
       *[row] Essa jogada abre uma brecha na linha cheia onde está o { $tile }.
    }
fault-missed-chain = Essa jogada perde uma sequência de junções: um novo { $tile } poderia ter ficado ao lado de outro.
fault-buried-tile = Essa jogada prende o { $tile } entre peças muito maiores, onde ele não consegue se juntar.
fault-split-pair = Essa jogada deixa separadas duas peças { $tile } que poderiam ter ficado juntas.
fault-missed-corner = Essa jogada perde a chance de levar o { $tile } para um canto.
fault-less-room =
    { $count ->
        [one] Essa jogada deixa só { $count } casa vazia, e poderiam ser { $most } (antes da peça nova).
        [many] Essa jogada deixa só { $count } de casas vazias, e poderiam ser { $most } (antes da peça nova).
       *[other] Essa jogada deixa só { $count } casas vazias, e poderiam ser { $most } (antes da peça nova).
    }
fault-no-merge = Essa jogada deixa o tabuleiro apertado e sem duas peças que possam se juntar.
fault-risk = O risco de perder em até { $turns } jogadas é de { $odds }, contra { $other } da jogada melhor.

merit-only-move = É a única jogada possível.
merit-makes-goal = Forma o { $goal }.
merit-left-corner = Mantém o { $tile } no canto.
merit-forced-out = Ajuda a deixar uma próxima jogada que mantenha o { $tile } no canto.
merit-opened-row =
    { $line ->
        [column] Mantém cheia a coluna do { $tile }.
       *[row] Mantém cheia a linha do { $tile }.
    }
merit-missed-chain = Começa uma sequência de junções: um novo { $tile } fica ao lado de outro.
merit-buried-tile = Evita que o { $tile } fique preso entre peças maiores.
merit-split-pair = Reúne duas peças { $tile }.
merit-missed-corner = Leva o { $tile } para um canto.
merit-no-merge = Deixa peças que podem se juntar na próxima jogada.
merit-risk = É mais seguro: o risco de perder em até { $turns } jogadas é de { $odds }, e não de { $other }.
merit-all-alike = Aqui as jogadas são quase equivalentes.
merit-chance = Dá a maior chance de chegar a { $goal }: { $odds }.
merit-points = É a jogada que deve render mais pontos.
merit-safest = Nenhuma jogada é mais segura.

move-safe = segura
hint-chance = Depois dessa jogada, a chance de chegar a { $goal } é de { $odds }.
hint-because = { $direction }: { $reason }

better-by-points = { $direction } era melhor: a jogada feita custou cerca de { $percent } dos pontos que ainda viriam.
better-in-games = Você faria { $goal } em cerca de { $more } de { $games } partidas após { $direction }, e em { $fewer } após { $played }.
better-by-risk = { $direction } era mais seguro.
rating = Nota { $rating }
safety = Segurança { $rating }
level-beginner = Iniciante
level-casual = Casual
level-steady = Consistente
level-strong = Avançado
level-expert = Especialista
rating-few-moves = Poucas jogadas para avaliar
rating-risk-only = Neste tamanho, só os riscos são avaliados
turning-points = Momentos decisivos
move-number = Jogada { $number }
next-mark = Próxima jogada marcada
review-details = Detalhes
try-from-move = Tentar de novo da jogada { $number }
graph-of-goal = Chance de chegar a { $goal }
graph-of-goals = Chance de chegar a cada peça, uma após a outra
chance-here = Aqui a chance de chegar a { $goal } é de { $odds }.
review-lost = Não há mais jogadas. O momento decisivo mais custoso foi a jogada { $number }.
review-no-turning-point = Nenhuma jogada mudou sozinha o rumo desta partida.
review-worn-down = O que a desgastou: { $fault }.
fair-gamble = A jogada { $number } correu um risco de { $odds }, que valia a pena, e perdeu.
luck-kind = Você teve sorte com as peças novas nesta partida.
luck-even = A sorte não ajudou nem atrapalhou.
luck-unkind = Você teve azar com as peças novas nesta partida.
habit-title = Um hábito para treinar
habit-left-corner = Mantenha sua maior peça em um canto e evite qualquer jogada que a tire de lá.
habit-forced-out = Antes de mover, confira se depois vai sobrar uma jogada que preserve seu canto.
habit-opened-row = Mantenha cheia a linha da sua maior peça, para que ela não possa deslizar.
habit-missed-chain = Procure uma junção cujo resultado possa se juntar de novo e comece por ela.
habit-buried-tile = Mantenha as peças pequenas longe das grandes, no lado livre do tabuleiro.
habit-split-pair = Quando duas peças grandes forem iguais, junte-as antes de mais nada.
habit-missed-corner = Se sua maior peça estiver fora do canto, leve-a para um na primeira oportunidade.
habit-less-room = Com o tabuleiro apertado, escolha a jogada que libera mais casas.
habit-no-merge = Com o tabuleiro apertado, escolha uma jogada que deixe peças para juntar na seguinte.
habit-risk = Com o tabuleiro quase cheio, imagine cada peça nova possível antes de mover.
habit-strong-corner = Antes que uma junção abra sua linha principal, planeje as duas jogadas que vão enchê-la de novo.
habit-strong-order = Mantenha em ordem também a segunda linha, para que a maior peça dela fique ao lado do fim da primeira.
habit-strong-room = No aperto, conte a quais peças novas cada jogada sobrevive, duas jogadas à frente.
habit-none = O treinador não achou nada para corrigir. Continue jogando assim.

name-left-corner = Sair do canto
name-forced-out = Ter que sair do canto
name-opened-row = Abrir a linha cheia
name-missed-chain = Perder uma sequência de junções
name-buried-tile = Prender uma peça pequena
name-split-pair = Deixar pares grandes separados
name-missed-corner = Não voltar para um canto
name-less-room = Lotar o tabuleiro
name-no-merge = Não deixar nada para juntar
name-risk = Correr um risco desnecessário

method-chance = A chance é a sua: a de jogadores simulados do seu nível, tirado das suas partidas recentes ou, na falta delas, desta. É uma estimativa. As chances de perder em poucos turnos são exatas.
method-marks = Uma jogada que abre mão de 10% do que vale a melhor é uma imprecisão; de 20%, um erro; e de 40%, um erro grave. Os momentos decisivos são as mais custosas dessas jogadas, confirmadas jogando as duas opções.
method-rating = A nota compara o prejuízo das suas jogadas com o que jogadas aleatórias teriam causado nas mesmas posições. Em uma partida 4×4 terminada, a pontuação pesa o mesmo. Jogar ao acaso dá cerca de 0.
method-other-sizes = As chances são conhecidas no 4x4 e nos tabuleiros que cabem nele. Nos outros, só é marcado o risco desnecessário de perder.
