prefer-title = Suas preferências
prefer-obvious =
    { "" }**Jogadas óbvias**
    -# Na sua ausência, o bot compra por você ou joga a única carta comum que serve. Bater fica com você. Não vale ao vivo, e só se a mesa toda aceitar.
prefer-reactions =
    { "" }**Reações**
    -# Um emoji de outro jogador, nas suas cartas e avisos.
prefer-away =
    { "" }**Ausente**
    -# Pausa seus relógios e os avisos da sua vez, até 14 dias por partida. Não vale ao vivo.
prefer-quiet =
    { "" }**Horário de silêncio**
    -# Os avisos esperam ele acabar.
prefer-quiet-from = Das { $time }
prefer-quiet-until = Até { $time }
prefer-zone =
    { "" }**Fuso horário** { $zone }
    -# Hora local: { $time }.
prefer-pings-channel = Avisos no canal
prefer-pings-dm = Avisos por DM
prefer-pings-none = Sem avisos
prefer-language = Idioma: automático
zone-title = Fuso horário
zone-question = Cidade ou fuso, como Recife ou UTC-3
confirm-erase = Apagar você deste bot, em todos os servidores? Você sai de todas as mesas, e o reserva termina as partidas ranqueadas cujas cartas você viu. Seus resultados e dívidas passam para um ex-jogador anônimo, e seu nome e seu ID são excluídos. Não dá para desfazer.
erased = Seus dados foram apagados. Se jogar de novo, você começa do zero.
invite-not-pinged = { $names }: vários convites recentes não deram em nada, então desta vez não avisei. O lugar está guardado.
invite-blocked = Você bloqueou { $names }
invite-none-blocked = Você não bloqueou ninguém.
invite-how = Aqui dá para bloquear quem já convidou você. Os convites dessa pessoa não chegam mais, em nenhum servidor, e ela não fica sabendo.
invite-block = Bloquear alguém
invite-unblock = Desbloquear alguém

test-title = Teste do canal
test-step-private = Uma mensagem privada com imagem
test-step-refresh = Atualizar essa mensagem
test-step-post = Uma mensagem pública
test-step-edit = Editar essa mensagem
test-step-ping = Um aviso
test-step-thread = Um tópico
test-step-clean-up = Limpeza
test-skipped = não testado
test-passed = As mesas vão funcionar aqui.
test-sample = É só um teste. Já vai sumir.
test-ping = { $mention }, é um teste dos avisos.
test-forbidden = Confira as permissões do meu cargo neste canal e na categoria, e se não estou de castigo.
test-no-pictures = Não precisa fazer nada: se o Discord recusar uma imagem, o jogo segue sem ela.
test-again = Tente em um minuto. Se falhar de novo, avise quem hospeda o bot.

setup-title = Configurar o servidor
setup-defaults = **Padrão para mesas novas**
setup-threads = Um tópico para cada mesa
setup-channels = **Canais para as mesas**
setup-any-channel = Qualquer canal
setup-podium = **Publicar o pódio do mês**
setup-podium-refused = Não consegui publicar o último pódio: o canal sumiu, ou não tenho acesso.
setup-language = **Idioma das mensagens públicas**
setup-language-automatic = Automático
setup-presets = **Variantes**
setup-presets-how = Regras da casa com nome, que o anfitrião escolhe nos ajustes da mesa.
setup-edit-preset = Editar uma variante
preset-question = Nome
preset-marked = { $name } (variante)
preset-choose = Escolha uma variante
preset-saved = Toda mudança é salva. As mesas já abertas mantêm as regras.
confirm-delete-preset = Excluir a variante **{ $name }**? As mesas já abertas mantêm as regras. Não dá para desfazer.
test-step-emojis = Cartas como emojis
test-no-emojis = Não precisa fazer nada: o bot envia sozinho, e até lá as cartas são texto.
setup-podium-busiest = Onde mais se joga
