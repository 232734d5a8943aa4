leaderboard-title = Rangliste
leaderboard-empty = Hier zählt noch keine Partie. Mach mit { COMMAND("eights") } einen Tisch auf.
leaderboard-nobody = Hier gibt es niemanden zu zeigen.
leaderboard-filtered = In dieser Liste steht niemand.
leaderboard-french = Für diesen Schnitt zählt nur Französisch nach Standardregeln.
leaderboard-hidden = Von der Moderation ausgeblendet: { $count }.
provisional = ? heißt: unter { $count } Partien
recounting = Die Ranglisten werden neu gezählt und können sich ändern.
figure-rating = Wertung { $rating }
figure-wins =
    { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    } in { $matches } { $matches ->
        [one] Partie
       *[other] Partien
    }
figure-french = Schnitt (franz. Spiel) { $average }

stats-empty = Für diese Person zählt hier noch keine Partie. Training und Partien ohne Wertung stehen in { COMMAND("history") }.
stats-hidden = ausgeblendet
stats-opponents = Direkter Vergleich
stats-partners = Im Team
stats-meeting =
    { $name }: { $wins } gewonnen, { $losses } verloren{ $level ->
        [0] { "" }
       *[other] , { $level } remis
    }
posted = Im Kanal gepostet.
posted-by = Gepostet von { $name }
podium-title =
    👑 { $names } { $count ->
        [one] gewinnt den
       *[other] teilen sich den
    } { $month }

ledger-title = Dein Konto
ledger-empty = Noch leer. Hier werden Crazy Eights und Switch abgerechnet.
ledger-open = Einen Posten öffnen
ledger-play-only = Alles nur Spielgeld.
ledger-owed = { $name } schuldet dir { $amount }
ledger-owing = Du schuldest { $name } { $amount }
ledger-square = Du und { $name } seid quitt
ledger-undoes =
    Du hast { $chips } { $kind ->
        [written-off] erlassen
       *[settled] als bezahlt verbucht
    }. Das kannst du zurücknehmen.
entry-match = Tisch { $id }
entry-settled = Als bezahlt verbucht
entry-reversal = Tisch { $id } annulliert
entry-written-off = Erlassen
entry-reopened = Zurückgenommen
debt = { $payer } schuldet { $payee } { $amount }
debts-how = Ist eine Schuld bezahlt, verbucht das der Empfänger in seinem Konto.
debts-none = Alle sind quitt.

history-empty = Noch keine Partie beendet.
history-open = Eine Partie öffnen
history-practice = Training
history-friendly = ohne Wertung
history-void = annulliert
match-void = Ein Moderator hat diese Partie annulliert. Sie zählt nicht mehr.
step-move = Zug { $move } von { $moves }
confirm-void = Die Partie an Tisch { $id } annullieren? { $undoes }
confirm-void-all =
    Alles annullieren, was { $name } von { $first } bis { $last } gespielt hat? Das { $count ->
        [one] ist { $count } Partie
       *[other] sind { $count } Partien
    }. { $undoes }
void-undoes =
    { $what ->
        [chips] Die Zahlungen werden zurückgebucht und die Ranglisten korrigiert.
        [ratings] Die Ranglisten werden korrigiert. Gezahlt wurde nichts.
       *[nothing] Es ging um nichts, darum wird sie nur im Verlauf markiert.
    } Das lässt sich nicht rückgängig machen.
void-settled = Ein Teil wurde inzwischen bezahlt oder erlassen, und dabei bleibt es. Danach gilt:
void-will-owe = { $payer } schuldet { $payee } dann { $amount }
void-barred =
    Für einen anderen Moderator, weil du mitgespielt hast: { $count } { $count ->
        [one] Partie
       *[other] Partien
    }.
void-nothing = In dem Zeitraum zählt keine Partie dieser Person.
void-done =
    Annulliert: { $count } { $count ->
        [one] Partie
       *[other] Partien
    }.
moderate-how = Wähl eine Person, um ihre Partien zu annullieren oder sie auszublenden.
moderate-shown = Spieler auf dieser Seite
moderate-hidden = Ausgeblendete
moderate-void = Annullieren für …
moderate-matches =
    { $count } { $count ->
        [one] Partie
       *[other] Partien
    }
moderate-is-hidden = In Ranglisten und auf Podesten ausgeblendet.
moderate-hiding = Ausblenden ist für Leute, die weg sind. Partien und Schulden zählen weiter, und nach der nächsten gewerteten Partie sind sie wieder zu sehen.
choice-period-hour = Die letzte Stunde
choice-period-day = Die letzten 24 Stunden
choice-period-week = Die letzten 7 Tage
choice-period-month = Die letzten 30 Tage

download-record = Das Protokoll der Partie. `eights replay` kann es lesen.
download-export = Ergebnisse und Konten dieses Servers.
download-my-data = Was der Bot über dich speichert. Die Protokolle deiner Partien findest du in { COMMAND("history") }.
history-called-off =
    { $count ->
        [0] abgebrochen
       *[other] abgebrochen von { $names }
    }
history-agreed-off = gemeinsam abgebrochen
history-abandoned = von allen verlassen
history-unopened = zählt nicht: Karten nie angesehen
match-void-by = Annulliert von { $name }
ordinal-endings = other=.
figure-points =
    { $points } { $points ->
        [one] Saisonpunkt
       *[other] Saisonpunkte
    }
figure-number = { $number }
alt-form = zuletzt { $wins } von { $matches }
alt-moved = { $places } in { $days } Tagen
board-by-points = Saison
board-by-rating = Wertung
board-by-wins = Siege
board-by-units = Einheiten
board-by-french = Schnitt (Französisch)
season-rule = Siege je Gegner: { $ladder }, dann { $least }
season-small-print = Ein Sieg gegen mehrere zählt als einer. Eine Runde am Spieleabend oder eine Einzelrunde eines längeren Spiels bringt { $least }.
season-left =
    { $count ->
        [one] letzter Tag
       *[other] noch { $count } Tage
    }
season-empty =
    Noch hat niemand gepunktet.
    Das Podest im { $month }:
reach-lead = Du führst mit { $points }.
reach-level = Du liegst mit vorn.
reach-behind = Bis zum nächsten Platz: { $points }.
reach-beating = { $name } schlagen: { $place } möglich.
reach-next-win = Ein Sieg: { $place } Platz möglich.
result-season = Saison { $points }
podium-records = Das Beste des Monats
card-season = { $place } im { $month }
card-no-season = Nicht in der Saison
card-rank = { $place } insgesamt
card-champion =
    Titel im { $month }{ $more ->
        [0] { "" }
       *[other] { " " }+{ $more }
    }
card-leagues =
    { $count ->
        [1] Ligatitel
       *[other] { $count } Ligatitel
    }
card-won-lost = Bilanz
card-points = Saisonpunkte
stats-seasons = 👑 Saisontitel: { $months }
rivalry-lead = Du führst { $score } gegen { $name }.
rivalry-trail = Du gegen { $name }: { $score }.
rivalry-level = Gleichauf mit { $name }, { $score }.
rivalry-none = Ihr hattet noch kein Duell.
record-shutout = Zu null, 0–{ $value }
record-comeback = { $value } Punkte aufgeholt
record-french = { $value } im franz. Spiel
record-caught =
    { $value } { $value ->
        [one] Wunschkarte
       *[other] Wunschkarten
    } erwischt
record-streak = { $value } Siege in Folge
record-sweep = { $value } Runden in Folge
record-close = Sieg mit nur { $value }
record-heavy = { $value } auf der Hand
record-name-shutout = zu null
record-name-comeback = Aufholjagd
record-name-french = Französisch
record-name-caught = erwischt
record-name-streak = Siegesserie
record-name-sweep = Rundenserie
record-name-close = knappster Sieg
record-name-heavy = teuerste Hand
record-held = der Rekord
record-broken = 🏅 Rekord! { $record }
records-unclaimed = Noch zu haben: { $names }.
records-open = Rekordpartie öffnen
ledger-in-chips = Chips sind Einheiten mal Einsatz des Tisches, und nur Spielgeld.
void-will-be-square = { $payer } und { $payee } sind dann quitt
amount-units =
    { $count } { $count ->
        [one] Einheit
       *[other] Einheiten
    }
amount-units-owed =
    { $count } { $count ->
        [one] Einheit
       *[other] Einheiten
    }
amount-chips =
    { $count } { $count ->
        [one] Chip
       *[other] Chips
    }
amount-chips-owed =
    { $count } { $count ->
        [one] Chip
       *[other] Chips
    }
history-beat = { $winners } vor { $losers }
history-daily = Tagesspiel: **{ $score }**
history-key = ▲▼ Wertung von { $name }
