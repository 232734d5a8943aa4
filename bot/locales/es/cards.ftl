spoken-A = as
spoken-J = jota
spoken-Q = reina
spoken-K = rey

named-2 = a=un dos, the=el dos, many=doses, all=los doses
named-3 = a=un tres, the=el tres, many=treses, all=los treses
named-4 = a=un cuatro, the=el cuatro, many=cuatros, all=los cuatros
named-5 = a=un cinco, the=el cinco, many=cincos, all=los cincos
named-6 = a=un seis, the=el seis, many=seises, all=los seises
named-7 = a=un siete, the=el siete, many=sietes, all=los sietes
named-8 = a=un ocho, the=el ocho, many=ochos, all=los ochos
named-9 = a=un nueve, the=el nueve, many=nueves, all=los nueves
named-T = a=un diez, the=el diez, many=dieces, all=los dieces
named-J = a=una jota, the=la jota, many=jotas, all=las jotas
named-Q = a=una reina, the=la reina, many=reinas, all=las reinas
named-K = a=un rey, the=el rey, many=reyes, all=los reyes
named-A = a=un as, the=el as, many=ases, all=los ases

suit-C = tréboles
suit-D = diamantes
suit-H = corazones
suit-S = picas
card-spoken =
    { $rank } de { $suit ->
        [C] tréboles
        [D] diamantes
        [H] corazones
       *[S] picas
    }
picture-last-card = ÚLTIMA

computer = Máquina
computer-numbered = Máquina { $number }
computer-short = Máquina
former-player = Exjugador
former-player-numbered = Exjugador { $number }
name-is-nickname = apodo
seat-you = Eres { $name }.
you = Tú
level-easy = fácil
level-normal = normal
level-expert = experto
and = { $first } y { $last }
titled = { $title }: { $text }
table-number = Mesa { $id }
picture-points =
    { $shown } { $total ->
        [one] punto
       *[other] puntos
    }
