spoken-A = ás
spoken-J = valete
spoken-Q = dama
spoken-K = rei

named-2 = bare=dois, a=um dois, the=o dois, many=dois
named-3 = bare=três, a=um três, the=o três, many=três
named-4 = bare=quatro, a=um quatro, the=o quatro, many=quatros
named-5 = bare=cinco, a=um cinco, the=o cinco, many=cincos
named-6 = bare=seis, a=um seis, the=o seis, many=seis
named-7 = bare=sete, a=um sete, the=o sete, many=setes
named-8 = bare=oito, a=um oito, the=o oito, many=oitos
named-9 = bare=nove, a=um nove, the=o nove, many=noves
named-T = bare=dez, a=um dez, the=o dez, many=dez
named-J = bare=valete, a=um valete, the=o valete, many=valetes
named-Q = bare=dama, a=uma dama, the=a dama, many=damas
named-K = bare=rei, a=um rei, the=o rei, many=reis
named-A = bare=ás, a=um ás, the=o ás, many=ases

suit-C = paus
suit-D = ouros
suit-H = copas
suit-S = espadas
card-spoken =
    { $rank } de { $suit ->
        [C] paus
        [D] ouros
        [H] copas
       *[S] espadas
    }
picture-last-card = ÚLTIMA

computer = Robô
computer-numbered = Robô { $number }
computer-short = Robô
former-player = Ex-jogador
former-player-numbered = Ex-jogador { $number }
name-is-nickname = apelido
seat-you = Você é { $name }.
you = Você
level-easy = fácil
level-normal = normal
level-expert = craque
and = { $first } e { $last }
titled = { $title }: { $text }
table-number = Mesa { $id }
picture-points =
    { $shown } { $total ->
        [1] ponto
       *[other] pontos
    }
