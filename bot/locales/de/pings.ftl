ping-invitation =
    { $rematch ->
        [yes] { $names } will eine Revanche: { $game }.
       *[no] { $names } lädt dich ein: { $game }.
    }
ping-new-terms = Die Bedingungen haben sich geändert. Sag neu zu, wenn sie dir passen.
ping-called = { $names } sucht Mitspieler: { $game }.
ping-expiring = Dein Tisch schließt bald, wenn die Partie nicht anfängt.
ping-turn = Du bist dran.
ping-dealt = Es gibt neue Karten.
ping-you-start = Du fängst an.
ping-reminder = ⏰ Du bist noch dran, und die Zeit wird knapp.
ping-away-ending =
    An diesem Tisch hast du noch { $days } { $days ->
        [one] Tag
       *[other] Tage
    } Urlaub. Dann läuft deine Uhr wieder.
ping-joined =
    { $names } { $count ->
        [one] sitzt
       *[other] sitzen
    } jetzt an deinem Tisch.
ping-declined =
    { $names } { $count ->
        [one] hat
       *[other] haben
    } abgelehnt.
ping-stood-up =
    { $names } { $count ->
        [one] hat
       *[other] haben
    } deinen Tisch verlassen.
ping-became-host = Du bist jetzt Gastgeber an diesem Tisch.
ping-partners-changed = Die Teams wurden von { $names } geändert.
ping-left-out = Die Partie hat ohne dich angefangen.
ping-started =
    Deine { $source ->
        [league] Ligapartie
       *[other] Partie
    } mit { $names } hat angefangen.
ping-timed-out = ⏰ Deine Zeit war um, die Vertretung hat für dich gespielt.
ping-left = Für { $names } spielt jetzt die Vertretung weiter.
ping-solo-expiring = Deine Partie gegen den Computer schließt bald, wenn du nicht weiterspielst.
ping-open-door = Es können noch andere dazukommen.
ping-voted-off = Vorschlag von { $names }: die Partie abbrechen. Zustimmen kannst du unter Meine Karten, Menü.
ping-seat = Deine Zeit war dreimal um. Bis du zurück bist, spielt die Vertretung für dich.
ping-pause =
    Niemand spielt, die Partie pausiert. Kommt keiner zurück, { $rated ->
        [yes] spielt die Vertretung sie zu Ende.
       *[no] zählt sie nicht.
    }
ping-finished =
    🏆 { $game }: { $names } { $count ->
        [one] gewinnt
       *[other] gewinnen
    }.
ping-cancelled =
    { $count ->
        [0] Der Tisch wurde abgesagt.
       *[other] { $names } hat den Tisch abgesagt.
    }
ping-expired = Eine Woche lang hat niemand gestartet, darum ist der Tisch geschlossen.
ping-called-off =
    { $count ->
        [0] Ihr habt die Partie gemeinsam abgebrochen.
       *[other] Die Partie wurde von { $names } abgebrochen.
    }
ping-abandoned = Niemand ist zurückgekommen, die Partie zählt nicht.
ping-unopened =
    Die Karten von { $names } wurden nie angesehen. { $source ->
        [evening] Die Runde zählt nicht, und wer gefehlt hat, macht Pause.
        [league] Die Partie zählt nicht und gilt in der Liga als aufgegeben.
       *[other] Die Partie zählt nicht, abgerechnet wird nicht.
    }
ping-voided = { $names } hat deine Partie annulliert. Sie zählt nicht mehr.
ping-run-voided = { $names } hat mehrere Partien annulliert, von deinen ist dies die letzte. Sie zählen nicht mehr und sind im Verlauf markiert.
ping-removed =
    { $names } hat { $seated ->
        [yes] jemanden von deinem Tisch
       *[no] dich vom Tisch
    } entfernt.
ping-seat-freed =
    { $names } hat { $seated ->
        [yes] eine Einladung an deinen Tisch
       *[no] deine Einladung
    } zurückgezogen.
ping-door-opened = { $names } hat deinen Tisch für alle geöffnet.
ping-door-closed = { $names } hat deinen Tisch für Neue geschlossen.
ping-unseated = { $names } von der Moderation hat deinen Platz für den Rest der Partie der Vertretung gegeben.
ping-moved-table = { $names } hat den Tisch in einen anderen Kanal geholt.
ping-also = Außerdem für dich: { $what }.
ping-waiting = Für dich: { $what }.
ping-turns =
    { $count } { $count ->
        [one] Zug
       *[other] Züge
    }
ping-invitations =
    { $count } { $count ->
        [one] Einladung
       *[other] Einladungen
    }
ping-results =
    { $count } { $count ->
        [one] Ergebnis
       *[other] Ergebnisse
    }
ping-others =
    { $count } { $count ->
        [one] Neuigkeit
       *[other] Neuigkeiten
    }
ping-near =
    ⏰ { $count ->
        [one] Eine Frist endet { $when }.
       *[other] { $count } Fristen enden bald, die erste { $when }.
    }
button-open = Öffnen
button-end-away = Urlaub beenden
prompt-away = 🌴 **Urlaub** ist an: Deine Uhr steht, und für deine Züge kommt kein Ping.
quiet-hours-on = 🌙 Die Ruhezeit ist jetzt an: keine Pings von { $first } bis { $last }.
games-result = **Das Ergebnis ist da**
games-news = **Neues für dich**
games-begins = **Es geht los**
games-come-back = **Komm zurück, sonst bist du raus**
games-evening = Spieleabend
games-league = Liga
ping-in-another = In einer anderen Runde: { $text }
