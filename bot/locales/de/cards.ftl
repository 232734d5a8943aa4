spoken-A = Ass
spoken-J = Bube
spoken-Q = Dame
spoken-K = König

named-2 = acc=eine Zwei, dat=einer Zwei, the=die Zwei, many=Zweien
named-3 = acc=eine Drei, dat=einer Drei, the=die Drei, many=Dreien
named-4 = acc=eine Vier, dat=einer Vier, the=die Vier, many=Vieren
named-5 = acc=eine Fünf, dat=einer Fünf, the=die Fünf, many=Fünfen
named-6 = acc=eine Sechs, dat=einer Sechs, the=die Sechs, many=Sechsen
named-7 = acc=eine Sieben, dat=einer Sieben, the=die Sieben, many=Siebenen
named-8 = acc=eine Acht, dat=einer Acht, the=die Acht, many=Achten
named-9 = acc=eine Neun, dat=einer Neun, the=die Neun, many=Neunen
named-T = acc=eine Zehn, dat=einer Zehn, the=die Zehn, many=Zehnen
named-J = acc=einen Buben, dat=einem Buben, the=den Buben, many=Buben
named-Q = acc=eine Dame, dat=einer Dame, the=die Dame, many=Damen
named-K = acc=einen König, dat=einem König, the=den König, many=Könige
named-A = acc=ein Ass, dat=einem Ass, the=das Ass, many=Asse

suit-C = Kreuz
suit-D = Karo
suit-H = Herz
suit-S = Pik
card-spoken =
    { $suit ->
        [C] Kreuz
        [D] Karo
        [H] Herz
       *[S] Pik
    } { $rank }
picture-last-card = LETZTE

computer = Computer
computer-numbered = Computer { $number }
computer-short = Computer
former-player = Ehemalig
former-player-numbered = Ehemalig { $number }
name-is-nickname = Nickname
seat-you = Du bist { $name }.
you = Du
level-easy = leicht
level-normal = normal
level-expert = Profi
and = { $first } und { $last }
titled = { $title }: { $text }
table-number = Tisch { $id }
picture-points =
    { $shown } { $total ->
        [one] Punkt
       *[other] Punkte
    }
