name-evening = вечер
command-evening = Живые сдачи одна за другой для всех, кто заглянет
command-evening-rules = Во что играть; по умолчанию «Вечеринка»
command-evening-thread = Провести вечер в отдельной ветке
choice-evening-eights = Восьмёрки: до 4 за столом
choice-evening-switch = Свитч: до 4 за столом
choice-evening-french = Французские: до 7 за столом
choice-evening-party = Вечеринка: до 10 за столом
choice-evening-maumau = Мау-Мау: до 9 за столом
choice-evening-huit = Американская восьмёрка: до 10 за столом
choice-evening-101 = Сто одно: до 10 за столом
button-come-in = Я в игре
button-sit-out = Пауза
button-end-evening = Завершить вечер
evening-title = Вечер
evening-terms = Сдача за сдачей, 60 секунд на ход. Приходите и уходите когда хотите. Без фишек.
evening-scoring = За сдачу: первому месту — { $best }, последнему — 0, остальным — равными шагами между ними.
evening-who = { "" }**В игре** ({ $count } из { $most })
evening-ready = Начать может любой, кто в игре
evening-needs-two = Для начала нужны двое
evening-count-in = В игре: { $count }
evening-tables = столов: { $count }
evening-next-deal = следующая сдача { $when }
evening-too-few = Игроков слишком мало. Если не наберётся двое, вечер закончится { $when }.
evening-last-hands = Идут последние сдачи. Затем — пьедестал.
evening-sitting-out = отдыхает
evening-more = и ещё { $count }
evening-hands = { $count ->
     [one] { $count } сдача
     [few] { $count } сдачи
     [many] { $count } сдач
    *[other] { $count } сдачи
    }
evening-players = { $count ->
     [one] { $count } игрок
     [few] { $count } игрока
     [many] { $count } игроков
    *[other] { $count } игрока
    }
evening-winners = { $count ->
     [1] 🏆 { $names } выигрывает вечер
    *[other] 🏆 { $names } выигрывают вечер
    }
evening-shared = 🏆 Первое место делят: { $count }
evening-no-hands = Вечер закрыт: ни одна сдача не засчитана.
evening-standing = Ваш счёт за вечер: { $points }, место { $rank } из { $players }.
evening-you-wait = Вы в игре. Ваши карты появятся здесь, когда вечер начнётся.
evening-you-next = Вы в следующей сдаче. Ваши карты появятся здесь.
evening-you-out = Вы не в игре. Нажмите **Я в игре**, чтобы попасть в следующую сдачу.
evening-you-timed-out = У вас дважды вышло время, поэтому вы отдыхаете. Нажмите **Я в игре**, чтобы продолжить.
evening-no-more = В этот вечер сдач больше не будет.
evening-out-after-hand = После этой сдачи вы отдыхаете. Чтобы выйти сразу, покиньте её через **Меню**.
evening-confirm-end = Завершить вечер для всех? Начатые сдачи доиграют, затем появится пьедестал.
evening-ended = Вечер окончен.
confirm-leave-evening = Следующие сдачи вы тоже пропускаете.
no-evening-over = В этот вечер сдач больше не будет. Когда появится пьедестал, откройте новый: { COMMAND("evening") }.
no-evening-full = Мест нет: в игре уже { $most }. Попробуйте, когда кто-нибудь решит передохнуть.
no-hosting-evening = Вы уже ведёте вечер в { $channel }.
no-come-in-first = Сначала нажмите **Я в игре**.
no-too-few-in = Нужны хотя бы двое. Подождите, пока кто-нибудь нажмёт **Я в игре**.
no-evening-host-only = Завершить вечер может только организатор или модератор. Чтобы не играть, нажмите **Пауза**.
no-evening-table = За столом вечера так нельзя: он живёт одну сдачу.
no-evening-removed = Модератор удалил вас с этого вечера.
evening-sat-out = У вас дважды вышло время, поэтому до возвращения вы отдыхаете.
evening-no-room = У вас слишком много столов, поэтому вы пока отдыхаете. Закончите одну партию и возвращайтесь.
evening-under-way = Вечер начался.
evening-on-podium = 🏆 Вы на пьедестале вечера.
evening-voided = аннулировано: { $count }
evening-corrected = Модератор аннулировал раздачу, и пьедестал вечера изменился.
