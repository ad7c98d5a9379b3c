### Model-written. The glossary is in ../pt-BR.ftl.

lessons = Lições
lesson-corner = O canto
lesson-row = A linha cheia
lesson-chain = A sequência
lesson-direction = A direção a evitar
lesson-rescue = O resgate
lesson-second-row = A segunda linha
lesson-turn = A curva da serpente
lesson-recovery = O canto perdido
rule-corner = Mantenha sua maior peça em um canto.
rule-row = Mantenha cheia a linha dessa peça, para que ela não deslize.
rule-chain = Mantenha as peças grandes em ordem, para que uma junção leve à próxima.
rule-direction = Não mova para o lado oposto às peças grandes, e guarde sempre outra jogada.
rule-rescue = Recupere logo o canto perdido, e pense à frente com o tabuleiro cheio.
rule-second-row = Ordene a segunda linha ao contrário, a partir da ponta menor da primeira.
rule-turn = Na segunda linha, junte em direção à ponta onde a serpente vira.
rule-recovery = Retome logo um canto vazio, e faça crescer a peça presa nele.
lesson-done = Lição concluída.
missed-positions = Posições que você errou
positions-due =
    { $count ->
        [one] { $count } posição para hoje.
       *[other] { $count } posições para hoje.
    }
positions-tomorrow =
    { $count ->
        [one] { $count } posição volta amanhã.
       *[other] { $count } posições voltam amanhã.
    }
practise-now = Treinar agora
delete-positions = Excluir as posições que você errou
positions-deleted = Posições excluídas.
restore-positions = Trazer de volta
positions-restored = Posições para treinar restauradas.
practice-damaged = Registros de treino danificados ficaram de fora: { $count }.
next-milestone = Próxima meta
game-rating = Nota de jogo
puzzle-rating = Nível em problemas
puzzles = Problemas
daily-puzzle = Problema do dia
puzzle-number = Problema { $number }
puzzle-make = Forme um { $tile } em { $moves }, venham as peças que vierem.
puzzle-keep = Sobreviva: mantenha o { $tile } no canto por { $moves }, venham as peças que vierem.
puzzle-out-of-reach = Com as piores peças, o { $tile } fica fora de alcance.
puzzle-forced-out = As piores peças forçam então o { $tile } a sair do canto.
puzzle-game-over = As piores peças encerram então a partida.
puzzle-solved = Resolvido.
puzzle-rating-is = Seu nível em problemas: { $rating }
cause-no-such-puzzle = o último problema é o número { $last }
stages = Etapas
stage = Etapa
stage-snake = Serpente
stage-title = { $name }: forme o { $tile }
endings-explained = Nos finais dos especialistas, as casas marcadas não podem se mover. 442 conta as casas livres de cada linha, e L3 é a forma delas.
stage-task = Jogue até o { $tile }. O treinador desfaz uma jogada desastrosa.
stage-task-locked = Forme um { $tile } sem mover as peças destacadas.
stage-passed = Concluída.
stage-passed-with-help = Concluída, com ajuda.
stage-tally = Sem ajuda: { $alone } de { $tries }
taken-back = { $direction }: jogada desfeita.
fault-crowded = Ela deixa pouco espaço.
insist = Jogar mesmo assim
setting-coach = Treinador atento
claim-game = Esta partida é minha

offer-lessons = Lições curtas e problemas mostram como ir mais longe.
learn-from-mistakes = Aprenda com seus erros
your-mistakes = Seus erros
exercise-place = { $number } de { $total }
exercise-begins = { $title }.
exercise-closed = De volta à sua partida.
answer-right = { $direction }: certo.
answer-wrong = { $direction }: não é bem isso.
show-the-move = Mostrar a jogada
exercise-next = Próxima
back-to-review = Voltar à análise
exercise-done = Concluir

ask-mistake = A jogada { $number } da partida foi { $direction }, a seta vermelha. Encontre uma melhor.
make-the-move = Faça essa jogada para continuar.
try-another-move = Tente outra jogada.
same-as-in-game = Essa foi a jogada da partida. Tente outra.
worse-by-chance = Deixa { $odds } de chance de chegar a { $goal }, e dava para ter { $other }.
worse-by-share = Perde cerca de { $percent } do que vale a melhor jogada.
the-coachs-move = É também a jogada do treinador.
nearly-as-good = É quase tão boa quanto a jogada do treinador.
against-the-game = A chance de chegar a { $goal } é de { $odds }, contra { $other } após a jogada da partida.
found-at-first-try = Você acertou { $found } de { $total } na primeira tentativa.

task-keep-corner = No canto, sua maior peça não atrapalha as pequenas. Faça uma jogada que deixe o { $tile } onde está.
task-keep-corner-again = Desta vez nada se move para a esquerda. Que jogada ainda deixa o { $tile } no canto?
task-merge-in-corner = Junte as duas peças de { $tile } de modo que o resultado fique no mesmo canto.
task-fill-row = A linha de baixo tem um espaço vazio, então mover para a direita tiraria o { $tile } do canto. Preencha o espaço.
task-use-full-row = Nada se move para a esquerda nem para baixo. Mas a linha de baixo está cheia e sem pares, então há uma jogada segura. Qual?
task-line-up = Embaixo, cada peça é metade da anterior: mais um { $tile } juntaria todas. Leve o { $tile } solto para cima do seu par.
task-drop-into-row = Agora estão alinhadas. Junte as duas peças de { $tile } na linha de baixo.
task-merge-along-row = Isso formou o próximo par. Junte as duas peças de { $tile } na direção do canto.
task-avoid-up = Com as peças grandes embaixo, evite mover para cima, mesmo que o { $tile } fique no lugar. Mantenha a linha toda embaixo.
task-keep-a-move = Se nada se move para a esquerda, a direita ou para baixo, você tem de subir. Uma jogada aqui corre esse risco. Encontre a segura.
task-free-corner = Uma peça pequena tomou o canto do { $tile }. As outras colunas estão cheias, então desta vez subir é seguro. Libere o canto.
task-return-to-corner = O canto está livre. Devolva o { $tile } antes que uma peça nova o ocupe.
task-make-room = O tabuleiro está cheio. Só uma jogada garante outra depois. Antes de mover, imagine cada resultado e a peça nova.
task-hold-second-row = O { $tile } é o próximo elo da sequência, e fica acima da ponta menor da linha. Mantenha-o lá.
task-merge-to-turn = A sequência vira na borda direita. Junte os dois { $tile } para que o resultado fique acima da sua gêmea.
task-feed-corner = Um { $tile } está preso no canto. Se não pode sair, faça-o crescer.

then-corner-kept = O { $tile } continua no canto, e o resto do tabuleiro fica livre para juntar peças.
then-merged-in-corner = O novo { $tile } está no canto, então você pode continuar construindo ao lado dele.
then-row-filled = A linha está cheia e sem pares: agora não se move nem para a esquerda nem para a direita.
then-row-held = A linha cheia ficou no lugar, e só as peças acima dela se moveram.
then-chain-merged = Quatro junções seguidas transformaram a linha toda em um único { $tile }.
then-move-kept = Onde quer que a peça nova surgisse, você teria outra jogada além de subir.
then-back-in-corner = O { $tile } voltou ao canto. Isso pede um pouco de sorte, então tente enquanto ainda há espaço.
then-room-made = Onde quer que a peça nova surgisse, haveria um par para juntar em seguida.
then-second-row-held = O { $tile } fica onde pode descer para a sequência.
then-above-twin = O novo { $tile } está acima da gêmea, então descer inicia a sequência.
then-corner-fed = Agora há um { $tile } no canto. Quanto mais cresce, menos atrapalha.
then-left-corner = O { $tile } saiu do canto, e uma peça nova tomou o lugar dele.
then-merged-elsewhere = O novo { $tile } ficou fora do canto, e uma peça pequena entrou ali.
then-row-open = A linha continua com um espaço vazio, então o { $tile } ainda pode sair.
then-not-in-line = As duas peças de { $tile } não estão alinhadas, então a sequência não pode começar.
then-lifted = O { $tile } saiu da linha de baixo, e uma peça nova entrou debaixo dele.
then-only-up = A peça nova preencheu o último espaço da linha dela. Agora só resta subir, e isso tira sua maior peça do canto.
then-corner-taken = Há uma peça pequena no canto, e o { $tile } ficou de fora.
then-game-over = A peça nova preencheu a última casa, e nada pode se juntar. A partida teria acabado.
then-second-row-left = O { $tile } deslizou, e uma peça nova o separou da sequência.

rating-over-time = Nota ao longo do tempo
no-ratings = Nenhuma partida tem nota ainda. O treinador avalia suas partidas e as do dia com 50 jogadas ou mais, sem desfazer nem dicas.
rate-games =
    { $count ->
        [one] Avaliar { $count } partida
       *[other] Avaliar { $count } partidas
    }
games-rated = Partidas avaliadas: { $count }.
mean-of-recent =
    { $count ->
        [one] De { $count } partida avaliada
       *[other] A média das suas últimas { $count } partidas avaliadas
    }
dots-are-games = Pontos: partidas. Linha: média.
chart-of-ratings = Sua nota média foi de { $from } em { $first } para { $to } em { $last }
fault-count =
    { $count ->
        [one] { $count } jogada marcada nas suas partidas recentes
       *[other] { $count } jogadas marcadas nas suas partidas recentes
    }
take-lesson = Lição: { $title }
