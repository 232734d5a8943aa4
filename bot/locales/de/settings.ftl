prefer-title = Deine Einstellungen
prefer-obvious =
    { "" }**Klare Züge**
    -# Bist du weg, zieht der Bot für dich oder legt die einzige normale Karte, die passt. Ausmachen musst du selbst. Gilt nicht live, und nur wenn alle am Tisch es wollen.
prefer-reactions =
    { "" }**Reaktionen**
    -# Ein Emoji von Mitspielern, bei deinen Karten und Pings.
prefer-away =
    { "" }**Urlaub**
    -# Hält deine Uhren und Zug-Pings an, bis zu 14 Tage pro Partie. Nicht an Live-Tischen.
prefer-quiet =
    { "" }**Ruhezeit**
    -# Pings warten, bis sie vorbei ist.
prefer-quiet-from = Ab { $time }
prefer-quiet-until = Bis { $time }
prefer-zone =
    { "" }**Zeitzone** { $zone }
    -# Dort ist es { $time }.
prefer-pings-channel = Pings im Kanal
prefer-pings-dm = Pings per DM
prefer-pings-none = Keine Pings
prefer-language = Sprache: automatisch
zone-title = Zeitzone
zone-question = Stadt oder Versatz, etwa Wien oder UTC+1
confirm-erase = Dich auf allen Servern aus diesem Bot löschen? Du verlässt alle Tische, und gewertete Partien, deren Karten du gesehen hast, spielt die Vertretung zu Ende. Deine Ergebnisse und Schulden bleiben anonym stehen, dein Name und deine ID werden gelöscht. Das lässt sich nicht rückgängig machen.
erased = Deine Daten sind gelöscht. Wenn du wieder spielst, fängst du von vorn an.
invite-not-pinged = { $names }: Aus den letzten Einladungen wurde nichts, darum habe ich diesmal nicht gepingt. Der Platz ist reserviert.
invite-blocked = Blockiert: { $names }
invite-none-blocked = Du hast niemanden blockiert.
invite-how = Wer dich schon einmal eingeladen hat, lässt sich hier blockieren. Die Einladungen erreichen dich dann auf keinem Server mehr, und die Person erfährt nichts davon.
invite-block = Jemanden blockieren
invite-unblock = Jemanden freigeben

test-title = Kanaltest
test-step-private = Eine private Nachricht mit Bild
test-step-refresh = Sie aktualisieren
test-step-post = Eine öffentliche Nachricht
test-step-edit = Sie bearbeiten
test-step-ping = Ein Ping
test-step-thread = Ein Thread
test-step-clean-up = Aufräumen
test-skipped = nicht getestet
test-passed = Hier funktionieren Tische.
test-sample = Das ist ein Test. Er verschwindet gleich wieder.
test-ping = { $mention }, das ist ein Test-Ping.
test-forbidden = Prüf die Berechtigungen meiner Rolle in diesem Kanal und seiner Kategorie, und ob ich ein Timeout habe.
test-no-pictures = Nichts zu tun: Lehnt Discord ein Bild ab, geht das Spiel ohne weiter.
test-again = Versuch es in einer Minute wieder. Klappt es dann nicht, sag dem Betreiber des Bots Bescheid.

setup-title = Server einrichten
setup-defaults = **Standard für neue Tische**
setup-threads = Ein Thread pro Tisch
setup-channels = **Kanäle für Tische**
setup-any-channel = Jeder Kanal
setup-podium = **Monatspodest posten**
setup-podium-refused = Das letzte Podest ließ sich nicht posten: Der Kanal ist weg oder für mich gesperrt.
setup-language = **Sprache öffentlicher Nachrichten**
setup-language-automatic = Automatisch
setup-presets = **Vorlagen**
setup-presets-how = Hausregeln mit Namen, die ein Gastgeber für seinen Tisch wählen kann.
setup-edit-preset = Vorlage bearbeiten
preset-question = Name
preset-marked = { $name } (Vorlage)
preset-choose = Vorlage wählen
preset-saved = Jede Änderung wird gespeichert. Offene Tische behalten ihre Regeln.
confirm-delete-preset = Die Vorlage **{ $name }** löschen? Offene Tische behalten ihre Regeln. Das lässt sich nicht rückgängig machen.
test-step-emojis = Karten als Emojis
test-no-emojis = Nichts zu tun: Der Bot lädt sie selbst hoch, bis dahin sind die Karten Text.
setup-podium-busiest = Wo am meisten läuft
