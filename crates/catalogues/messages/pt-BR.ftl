### Brazilian Portuguese, with você. Model-written.
### Glossary: tile = peça; board = tabuleiro; merge = juntar; move = jogada; score = pontos, pontuação;
### best score = recorde; undo = desfazer; hint = dica; coach = treinador; review = análise, analisar;
### replay = replay; daily = partida do dia; seed = semente; practice = treino;
### autoplay = modo auto; backup = backup; assisted = com ajuda.

language-direction = ltr
language-name = Português (Brasil)
fault-title = Não é possível rodar o jogo
fault-reload = Recarregar
fault-from-file = Os navegadores não rodam este jogo direto de um arquivo. Inicie um servidor na pasta dele, por exemplo com “python3 -m http.server”, e abra o endereço que aparecer.
fault-no-wasm = O jogo precisa de WebAssembly, que está desativado ou não existe neste navegador. Ative-o ou atualize o navegador e recarregue a página.
fault-not-downloaded = Não foi possível baixar o jogo. Verifique a conexão e recarregue a página.
fault-panic = O jogo parou por causa de um erro. Sua partida salva está segura: recarregue para continuar.

fault-sandboxed = A página que contém este quadro bloqueia parte do jogo. O sandbox dela precisa de allow-same-origin.
title = 2048
description = 2048 no navegador: offline, acessível, com opção de desfazer, replays, tabuleiro 3D e treinador

score = Pontos
best = Recorde
kind-practice = Treino: não conta
kind-imported = Importada: não conta
kind-autoplay = Modo auto: não conta
kind-race = Corrida
kind-challenge = Desafio
daily = Do dia
back-to-my-game = Voltar ao meu jogo

new-game = Nova partida
undo = Desfazer
redo = Refazer
hint = Dica
menu = Menu

move-up = Mover para cima
move-down = Mover para baixo
move-left = Mover para a esquerda
move-right = Mover para a direita
tip-swipe = Deslize e junte números iguais até chegar a 2048.
tip-keys = Use as setas e junte números iguais até chegar a 2048.
first-tile = Seu primeiro { $tile }!

you-win = Você venceu!
game-over = Fim de jogo
new-record = Novo recorde!
no-move-after-win = Não há mais jogadas.
highest-tile = Maior peça
moves = Jogadas
time = Tempo
keep-going = Continuar
try-again = Jogar de novo
review = Analisar
share = Compartilhar

dismiss = Fechar aviso
retry = Tentar de novo
reload-to-update = Recarregar
take-back = Recuperar
game-put-away = Sua última partida está em Minhas partidas.
daily-left = Esta é a sua partida. A do dia está no menu.
side-game-left = De volta à sua partida.
played-elsewhere = Esta partida continuou em outra aba.
replaced-elsewhere = Outra aba trocou de partida. A anterior está em Minhas partidas.
storage-blocked = Armazenamento bloqueado: não dá para salvar a partida. Ela dura até você fechar a página.
storage-full = Armazenamento cheio: não dá para salvar a partida. Continue jogando; ela será salva quando houver espaço.
save-is-newer = Uma partida salva é de uma versão mais nova e ficou intacta. Conecte-se e recarregue para atualizar.
save-is-damaged = A partida salva está corrompida e foi guardada à parte.
game-too-long = Esta partida chegou ao limite de 1 milhão de jogadas.
link-refused = Não foi possível abrir o link.
downloading = Baixando… { $percent }%
part-not-downloaded = Não foi possível baixar parte do jogo.
language-not-downloaded = Não foi possível baixar um idioma, por isso o jogo está em português.

board = Tabuleiro. Mova com as setas.
board-with-letters = Tabuleiro. Mova com as setas. B lê o tabuleiro; 1 a 8 leem uma linha.
tiles = Peças
empty-cell = vazia
up = Para cima
down = Para baixo
left = Para a esquerda
right = Para a direita
moved = { $direction }.
merged = Formou { $tiles }.
new-tile = Novo { $tile } na linha { $row }, coluna { $column }.
undid =
    { $direction ->
        [up] Jogada para cima desfeita.
        [down] Jogada para baixo desfeita.
        [left] Jogada para a esquerda desfeita.
       *[right] Jogada para a direita desfeita.
    }
nothing-moves =
    { $direction ->
        [up] Nada se move para cima.
        [down] Nada se move para baixo.
        [left] Nada se move para a esquerda.
       *[right] Nada se move para a direita.
    }
nothing-to-undo = Nada para desfazer.
nothing-to-redo = Nada para refazer.
undo-is-off = Desfazer está desativado.
win-waits = Você venceu. Escolha Continuar ou Nova partida.
no-move-left = Fim de jogo. Não há mais jogadas.
spoken-new-game = Nova partida.
spoken-keep-going = A partida continua. Já pode jogar.
spoken-win = Você venceu! Chegou ao { $tile }.
spoken-end = Fim de jogo. Pontos: { $score }.
spoken-score = Pontos: { $score }.
spoken-row = Linha { $row }: { $cells }.
spoken-cell = Linha { $row }, coluna { $column }: { $tile }.
no-such-row = A última linha é a { $rows }.

back = Voltar
close = Fechar
this-game = Esta partida
other-boards = Outros tabuleiros
no-move-yet = Faça uma jogada primeiro.
menu-learn = Aprender
menu-my-games = Minhas partidas
menu-settings = Configurações
daily-begins = Partida do dia ({ $date }): as mesmas peças para todo mundo.
how-to-play = Como jogar
replay = Replay
autoplay = Modo auto
past-games = Histórico
statistics = Estatísticas
import-and-backup = Importar e fazer backup
language = Idioma
translated-by-a-model = As traduções foram feitas por um modelo de linguagem.

setting-board = Tabuleiro
setting-theme = Tema
setting-palette = Cores
setting-animation = Animação
setting-buttons = Botões de direção
setting-swipe = Área para deslizar
setting-letters = Teclas de letras
setting-sound = Som
setting-vibration = Vibração
choice-flat = Plano
choice-blocks = 3D
choice-system = Sistema
choice-light = Claro
choice-dark = Escuro
choice-warm = Quentes
choice-classic = Clássicas
choice-colour-blind = Daltonismo
choice-black = Preto
choice-off = Não
choice-on = Sim
choice-auto = Auto
choice-fast = Rápida
choice-normal = Normal
choice-board = Tabuleiro
choice-screen = Tela toda

help-example = Duas peças de 2 deslizam e se juntam em um 4, e um novo 2 aparece.
help-push-by-keys = Use as setas ou deslize o dedo para mover todas as peças.
help-push-by-swipes = Deslize o dedo para mover todas as peças.
help-rules = Duas com o mesmo número se juntam em uma só, e uma peça nova aparece. Chegue ao { $goal } para vencer e, se quiser, continue jogando. A partida acaba quando nada mais se move.
help-saving = A partida é salva a cada jogada.
help-keys = Teclado
key-column-action = Ação
key-column-keys = Teclas
key-move = Mover
keys-move = Setas, WASD ou HJKL
keys-undo = U, Backspace, Ctrl+Z ou ⌘Z
keys-redo = Ctrl+Y, Ctrl+Shift+Z ou ⇧⌘Z
key-restart = Nova partida, quando esta acabar
keys-restart = R
key-hint = Perguntar ao treinador
keys-hint = C
key-read-board = Ouvir o tabuleiro
keys-read-board = B
key-read-row = Ouvir uma linha
keys-read-row = 1 a 8
key-step = Ver um replay passo a passo
keys-step = Setas esquerda e direita
key-close = Fechar uma janela ou um replay
keys-close = Esc
key-help = Esta página
keys-help = ?
help-screen-reader = Com leitor de tela
help-screen-reader-text = Coloque o foco no tabuleiro para jogar pelo teclado. Cada jogada é anunciada, e a tabela Peças pode ser lida célula por célula. Para jogar no modo de navegação, ative os botões de direção no menu.
help-credit = Baseado no 2048 de Gabriele Cirulli. Nada do que você faz aqui sai deste dispositivo.

looking = Procurando…
no-games = Nenhuma partida ainda. Todas as que você jogar ficam guardadas aqui.
games =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
        [many] { $count } de partidas
       *[other] { $count } partidas
    }
move-count =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
        [many] { $count } de jogadas
       *[other] { $count } jogadas
    }
moves-in =
    { $count ->
        [0] { $count } jogadas em { $time }
        [one] { $count } jogada em { $time }
        [many] { $count } de jogadas em { $time }
       *[other] { $count } jogadas em { $time }
    }
size = Tamanho
kind = Tipo
sort-by = Ordenar
all-sizes = Tamanho: todos
all-kinds = Tipo: todos
filter-own = Minhas
filter-practice = Treino
filter-imported = Importadas
newest-first = Por data
highest-first = Por pontos
tag-current = atual
tag-won = vitória
tag-daily = do dia
tag-practice = treino
tag-imported = importada
tag-autoplayed = modo auto
tag-assisted = com ajuda
resume = Retomar
watch = Assistir
delete = Excluir
show-more = Mostrar mais
games-deleted =
    { $count ->
        [1] Partida excluída.
        [one] { $count } partida excluída.
        [many] { $count } de partidas excluídas.
       *[other] { $count } partidas excluídas.
    }
restore-deleted = Restaurar partida excluída
game-restored = Partida restaurada.
not-done = Não deu certo: { $cause }.
game-not-opened = Não foi possível abrir a partida: { $cause }.
games-missing = Faltam partidas antigas: { $cause }.

no-games-at-size = Ainda não há partidas neste tamanho.
games-played = Partidas
win-rate = Vitórias
best-score = Recorde
reset-best = Zerar o recorde
best-was-reset = Recorde zerado.
best-from-elsewhere = Seu recorde, { $score }, é de uma partida excluída ou jogada em outro lugar.
scores-over-time = Evolução da pontuação
small-dots = Bolinhas menores: com ajuda
chart-of-scores =
    { $count ->
        [one] Pontuação de { $count } partida, de { $first } a { $last }, com máximo de { $top }
        [many] Pontuações de { $count } de partidas, de { $first } a { $last }, com máximo de { $top }
       *[other] Pontuações de { $count } partidas, de { $first } a { $last }, com máximo de { $top }
    }
unassisted-records = Recordes sem ajuda
assisted-records = Recordes com ajuda
record-score = Recorde: { $score }
column-tile = Peça
column-fastest = Melhor tempo
column-fewest = Menos jogadas
statistics-rules = Corridas, desafios e partidas de treino, importadas e no modo auto não contam. A taxa de vitórias considera só as partidas ganhas ou perdidas. O que você alcança numa partida antes de desfazer ou pedir dica pela primeira vez conta como recorde sem ajuda.

share-picture = Compartilhar imagem
save-picture = Salvar imagem
send-result = Enviar o resultado
links-and-files = Links e arquivos
shared-game = 2048 em { $size }
shared-daily = 2048, partida do dia { $date }
shared-score = Pontos: { $score }
shared-tile = maior peça: { $tile }
shared-autoplayed = com jogadas do treinador
shared-assisted = com dicas ou jogadas desfeitas
link-to-position = Link desta posição
position-for-page = Esta posição para uma página web
click-to-play = Clique para jogar
not-saved-here = Não salvo
open-full-game = Abrir o jogo completo
link-to-move = Link para esta jogada
link-to-replay = Link do replay completo
too-long-for-link = Esta partida é longa demais para um link. Salve como arquivo.
copied = Copiado.
not-copied = O navegador não permitiu copiar. Copie o texto da caixa.
what-was-copied = Texto copiado
game-file = Arquivo de partida (.txt)
verse-file = Replay do 2048verse (.vrs)
file-saved = Salvo como { $name }.
file-sent = Procure { $name } nos seus downloads.
file-not-saved = O navegador não permitiu salvar o arquivo.

import = Importar
import-what = Um tabuleiro em números ou em código, um link, um backup ou uma partida daqui, do 2048 original, do 2048verse, 2048-next, andstatus ou GNOME. Também dá para arrastar ou colar no tabuleiro. Se forem vários arquivos, eles vão para o Histórico.
choose-files = Escolher arquivo
text-to-import = Texto para importar
paste-here = Ou cole o texto aqui
import-text = Importar texto
paste-first = Primeiro cole algo na caixa.
backup = Backup
backup-why = O backup guarda tudo. Ao importar, ele se soma ao que já está aqui. Os navegadores podem apagar os dados de um site; o Safari, após uma semana sem visitas.
browser-may-erase = Este navegador pode apagar suas partidas se você ficar um tempo fora.
home-screen-is-empty = Na Tela de Início o app começa vazio, até você importar um backup.
save-backup = Salvar backup
gathering = Reunindo suas partidas…
backup-lacks-games = Faltam partidas antigas no backup: { $cause }.
reading = Lendo… { $percent }
reading-file = Lendo arquivo { $number } de { $total }…
restoring = Restaurando… { $percent }
refused =
    { $source ->
        [file] Não foi possível abrir o arquivo: { $cause }.
        [link] Não foi possível abrir o link: { $cause }.
       *[text] Não foi possível abrir o texto: { $cause }.
    }
no-such-language = Não foi possível abrir o link: o jogo não tem o idioma “{ $tag }”.
save-damaged-by = A partida salva está corrompida e foi guardada à parte: { $cause }.
opened-game-file = Arquivo de partida aberto.
opened-seed = Partida iniciada a partir da semente.
opened-board-code = Posição aberta a partir de um código de tabuleiro.
opened-tile-values = Posição aberta a partir dos valores das peças.
opened-replay-link = Link de replay aberto.
opened-verse = Replay do 2048verse aberto.
opened-next = Replay do 2048-next aberto.
opened-andstatus = Partida do andstatus aberta.
opened-gnome = Partida do GNOME 2048 aberta.
opened-original = Partida do jogo original aberta.
read-as-values = Ler como valores
read-as-code = Ler como código
imported-moves =
    { $count ->
        [0] { $count } jogadas importadas.
        [one] { $count } jogada importada.
        [many] { $count } de jogadas importadas.
       *[other] { $count } jogadas importadas.
    }
imported-best = O recorde, { $score }, veio junto.
imported-only-best = O jogo original não tinha partida em andamento. O recorde dele, { $score }, foi importado.
restored =
    { $count ->
        [0] { $count } partidas restauradas.
        [one] { $count } partida restaurada.
        [many] { $count } de partidas restauradas.
       *[other] { $count } partidas restauradas.
    }
restored-some =
    { $count ->
        [0] { $count } partidas restauradas; já existentes: { $known }.
        [one] { $count } partida restaurada; já existentes: { $known }.
        [many] { $count } de partidas restauradas; já existentes: { $known }.
       *[other] { $count } partidas restauradas; já existentes: { $known }.
    }
damaged-game = A partida { $number } do backup ficou de fora: { $cause }.
more-damaged-games = Outras partidas que ficaram de fora: { $count }.
backup-incomplete = Parte do backup está faltando ou está corrompida.
game-held-back = Sua partida em andamento fica; a do backup está em Minhas partidas.
settings-kept = As configurações daqui foram mantidas.
analyses-restored = Estudos restaurados: { $count }.
restore-stopped = A restauração foi interrompida: { $cause }.
games-added =
    { $count ->
        [0] { $count } partidas adicionadas.
        [one] { $count } partida adicionada.
        [many] { $count } de partidas adicionadas.
       *[other] { $count } partidas adicionadas.
    }
games-known = Já existentes: { $count }.
file-refused = “{ $name }” ficou de fora: { $cause }.
more-files-refused = Outros arquivos que ficaram de fora: { $count }.

play = Reproduzir
pause = Pausar
step-back = Jogada anterior
step-forward = Próxima jogada
speed = Velocidade
as-played = Ritmo real
moves-a-second = { $count } jog./s
share-replay = Compartilhar replay
close-replay = Fechar replay
position-in-game = Posição na partida
replay-place =
    { $total ->
        [one] { $shown } de { $total } jogada
        [many] { $shown } de { $total } de jogadas
       *[other] { $shown } de { $total } jogadas
    }
play-from-here = Jogar daqui
replay-opened =
    { $count ->
        [0] Replay de { $count } jogadas. Navegue com as setas esquerda e direita e feche com Esc.
        [one] Replay de { $count } jogada. Navegue com as setas esquerda e direita e feche com Esc.
        [many] Replay de { $count } de jogadas. Navegue com as setas esquerda e direita e feche com Esc.
       *[other] Replay de { $count } jogadas. Navegue com as setas esquerda e direita e feche com Esc.
    }
replay-closed = Replay fechado. De volta à sua partida.
replay-start = A partida começa aqui.
replay-end = A partida termina aqui.
before-move =
    { $direction ->
        [up] Antes de mover para cima.
        [down] Antes de mover para baixo.
        [left] Antes de mover para a esquerda.
       *[right] Antes de mover para a direita.
    }

coach-playing = Treinador jogando
counts-as-hint = Conselhos sobre uma partida não terminada contam como dica.
stop = Parar
speed-slow = Lenta
speed-steady = Média
speed-fast = Rápida
speed-flat-out = Máxima
autoplay-started = O treinador está jogando uma cópia da partida. Aperte qualquer tecla para parar.
autoplay-stopped = Modo auto encerrado.
coach-not-downloaded = O treinador está indisponível: não foi possível baixá-lo.
coach-data-damaged = O treinador está indisponível: os dados dele estão corrompidos.
coach-stopped = O treinador está indisponível: ele parou de repente.
blocks-not-downloaded = Usando o tabuleiro plano, pois não foi possível baixar o 3D.
blocks-need-webgl = Usando o tabuleiro plano, pois o 3D precisa de WebGL2.
blocks-lost = Usando o tabuleiro plano, pois o navegador desativou os gráficos 3D.

move-best = ideal
move-as-good = boa
move-weaker = fraca
move-bad = ruim
move-very-bad = péssima
move-blocked = bloqueada
move-risk = risco: { $odds }
odds-under = menos de { $percent }
odds-over = mais de { $percent }
hint-is =
    { $direction ->
        [up] Dica: para cima.
        [down] Dica: para baixo.
        [left] Dica: para a esquerda.
       *[right] Dica: para a direita.
    }
hint-other-move = { $direction }: jogada { $grade }.
hint-risk = O risco de perder em até { $turns } jogadas é de { $odds }.

reviewing = Analisando
cancel = Cancelar
try-from-here = Tentar de novo daqui
inaccuracies =
    { $count ->
        [0] { $count } imprecisões
        [one] { $count } imprecisão
        [many] { $count } de imprecisões
       *[other] { $count } imprecisões
    }
mistakes =
    { $count ->
        [0] { $count } erros
        [one] { $count } erro
        [many] { $count } de erros
       *[other] { $count } erros
    }
blunders =
    { $count ->
        [0] { $count } erros graves
        [one] { $count } erro grave
        [many] { $count } de erros graves
       *[other] { $count } erros graves
    }
move-up-was = para cima
move-down-was = para baixo
move-left-was = para a esquerda
move-right-was = para a direita
graded-move =
    { $fault ->
        [blunder] Jogada { $number }: mover { $direction } foi um erro grave.
        [mistake] Jogada { $number }: mover { $direction } foi um erro.
       *[inaccuracy] Jogada { $number }: mover { $direction } foi uma imprecisão.
    }
review-done = Análise: { $figures }.
review-unplayed = Não há jogadas para analisar.
review-faultless = O treinador não tem do que reclamar.

cause-too-large = tem mais de 100 MB
cause-too-much-text = tem mais de 512 KB, e nenhuma partida ou backup começa nos primeiros 64 KB
cause-word-or-moves = “{ $found }”, no final, pode ser uma palavra ou jogadas. Remova esse texto ou o espaço antes dele
cause-empty = não contém nada
cause-unrecognised = não é um replay, uma partida salva, um tabuleiro, um link nem um backup
cause-unreadable-file = o navegador não conseguiu ler o conteúdo
cause-only-position = é uma posição sem jogadas; abra-a separadamente
cause-rich-text = é texto formatado (RTF); salve como texto simples
cause-image = é uma imagem
cause-archive = é um arquivo compactado; descompacte primeiro
cause-document = é um PDF ou um documento do Office
cause-recording = é um vídeo ou um áudio
cause-web-page = é uma página da web
cause-link-without-game = o link não contém tabuleiro, semente nem replay
cause-several-games = contém mais de uma partida
cause-best-score-only = contém um recorde, mas nenhuma partida
cause-newer = é de uma versão mais nova (formato { $version })
cause-other-rules = a partida foi jogada com outras regras (“{ $name }”)
cause-cut-short = está faltando o final
cause-altered = o conteúdo foi alterado depois de copiado
cause-inconsistent = as jogadas não batem com o tabuleiro e a pontuação
cause-missing-part = falta uma parte das jogadas
cause-damaged-header = o cabeçalho está corrompido
cause-damaged-start = as peças iniciais estão faltando ou estão corrompidas
cause-damaged-move = a jogada { $number } está ilegível
cause-damaged-field = o campo “{ $name }” está ilegível
cause-damaged-cell = a peça da linha { $row }, coluna { $column } está ilegível
cause-damaged-character = há um erro no caractere { $number }
cause-damaged-text = há um erro na linha { $line }, coluna { $column }
cause-no-tiles = o tabuleiro não tem peças
cause-too-long = a partida tem mais de 1 milhão de jogadas
cause-slides-nothing = a jogada { $number } não move nada
cause-spawn-off-board = a jogada { $number } põe a peça nova fora do tabuleiro
cause-spawn-on-tile = a jogada { $number } põe a peça nova em cima de outra
cause-not-a-tile = “{ $found }” não é uma peça
cause-uneven-row = a linha { $row } não tem o mesmo tamanho da primeira
cause-cell-count =
    { $cells ->
        [one] o tabuleiro tem { $cells } casa, o que não corresponde a nenhum tamanho
        [many] o tabuleiro tem { $cells } de casas, o que não corresponde a nenhum tamanho
       *[other] o tabuleiro tem { $cells } casas, o que não corresponde a nenhum tamanho
    }
cause-not-square =
    { $cells ->
        [one] o código de tabuleiro tem { $cells } casa, o que não forma um quadrado, e o tamanho não foi informado
        [many] o código de tabuleiro tem { $cells } de casas, o que não forma um quadrado, e o tamanho não foi informado
       *[other] o código de tabuleiro tem { $cells } casas, o que não forma um quadrado, e o tamanho não foi informado
    }
cause-wrong-length =
    { $cells ->
        [one] o código de tabuleiro tem { $cells } casa, mas um { $size } tem { $area }
        [many] o código de tabuleiro tem { $cells } de casas, mas um { $size } tem { $area }
       *[other] o código de tabuleiro tem { $cells } casas, mas um { $size } tem { $area }
    }
cause-size = “{ $found }” não é um tamanho válido; use linhas x colunas, de 2x2 a 8x8
cause-seed = a semente “{ $found }” não é um número inteiro de 0 a { $most }
cause-view = a visualização “{ $found }” não é 3d nem flat
cause-unknown-parameter = “{ $name }” não é seed, board, size, replay, race, beat, analyse, view nem lang
cause-repeated-parameter = “{ $name }” aparece duas vezes
cause-replay-not-alone = um replay já inclui semente, tabuleiro e tamanho
cause-no-database = o navegador não dá acesso ao banco de dados
cause-database-full = o banco de dados do navegador está cheio ou recusou a alteração
cause-unreadable-games =
    { $count ->
        [one] { $count } partida está corrompida ou é de uma versão mais nova
        [many] { $count } de partidas estão corrompidas ou são de uma versão mais nova
       *[other] { $count } partidas estão corrompidas ou são de uma versão mais nova
    }
cause-no-longer-stored = não está mais no armazenamento
