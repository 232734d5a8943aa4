button-learn = Aprender em uma mão
coach-first = Livre-se das cartas primeiro. Siga o naipe da carta de cima: toque em { $card }.
coach-suit = Siga o naipe com { $card }. As altas primeiro: o que sobra conta contra você.
coach-rank = O mesmo valor também serve, e muda o naipe: toque em { $card }.
coach-draw = Nada serve em { $top }, então compre até vir alguma.
coach-eight = O oito é curinga e vai em qualquer carta: toque em { $card }.
coach-name-suit = Agora peça o naipe. Escolha o que você tem mais.
coach-go-out = Sua última carta! Toque em { $card } para bater e ganhar.
lesson-won = 🏆 Você bateu primeiro
lesson-over = A mão acabou
lesson-charged = As cartas que sobram são pontos contra:
lesson-values = O oito vale 50, as figuras 10, o ás 1, e as outras o próprio número.
lesson-for-real = Numa partida de verdade, perde quem chega a 100. Você já sabe tudo.
lesson-replaced = Você recomeçou a aula.
welcome-title = Oito Maluco
welcome-what = Como no Mau-Mau: siga o naipe ou o valor e bata primeiro. Ao vivo, ou uma jogada quando sobrar um minuto.
welcome-commands = { COMMAND("eights") } abre uma mesa, { COMMAND("games") } mostra as suas e { COMMAND("rules") } explica sete jogos.
button-play-friends = Jogar com amigos
button-play-computer = Jogar contra o robô
button-listen = Me chame para jogar
button-stop-listening = Não me chame
listen-on = Eu aviso quando alguém procurar gente aqui, no máximo uma vez a cada { $hours } horas.
listen-no-pings = Mas antes ligue os avisos e desligue **Ausente** em { COMMAND("preferences") }.
listen-off = Não vou mais chamar você para as mesas deste servidor.
prefer-listen =
    { "" }**Mesas abertas**
    -# Um aviso quando alguém deste servidor procurar gente.
button-call-players = Achar gente
call-made =
    Chamei { $count } { $count ->
        [1] pessoa que tinha
       *[other] pessoas que tinham
    } pedido.
no-nobody-to-call = Agora não há quem chamar. Quem quiser ser chamado pede em { COMMAND("help") }. Enquanto isso, toque em **Chamar robô**.
no-cannot-call = Dá para procurar gente uma vez por mesa, se ela estiver aberta a todos e só com o anfitrião.
welcome-evenings = Para a turma, { COMMAND("evening") } dá cartas ao vivo, agora ou toda semana.
welcome-language = Idioma do servidor
welcome-language-set = As mensagens públicas daqui agora saem em português. Dá para mudar em { COMMAND("setup") }.
welcome-language-theirs = Quem escolhe o idioma do servidor é um administrador. O seu fica em { COMMAND("preferences") }.
