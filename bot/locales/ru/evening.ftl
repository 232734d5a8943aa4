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
evening-terms = Сдача за сдачей, 60 секунд на ход. Приходите и уходите когда хотите. Без ставок.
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
evening-not-held = Этот вечер не состоялся.
evening-standing = Ваш счёт за вечер: { $points }, место { $rank } из { $players }.
evening-you-wait = Вы в игре. Если начнём в ближайшие пять минут, карты появятся здесь. Позже я сначала вас позову.
evening-you-next = Ждите следующей сдачи. Карты появятся здесь.
evening-you-out = Вы не в игре. Нажмите **Я в игре**, чтобы попасть в следующую сдачу.
evening-you-timed-out = У вас дважды вышло время, поэтому вы отдыхаете. Нажмите **Я в игре**, чтобы продолжить.
evening-no-more = В этот вечер сдач больше не будет.
evening-out-after-hand = После этой сдачи вы отдыхаете. Чтобы выйти сразу, покиньте её через **Меню**.
evening-confirm-end = Завершить вечер для всех? Начатые сдачи доиграют, затем появится пьедестал.
evening-ended = Вечер окончен.
evening-is-off = Вечер отменён.
evening-skipped = Эта неделя пропущена.
confirm-leave-evening = Следующие сдачи вы тоже пропускаете.
no-evening-over = В этот вечер сдач больше не будет. Когда появится пьедестал, откройте новый: { COMMAND("evening") }.
no-evening-full = Мест нет: в игре уже { $most }. Попробуйте, когда кто-нибудь решит передохнуть.
no-hosting-evening = Вы уже ведёте вечер в { $channel }.
no-come-in-first = Сначала нажмите **Я в игре**.
no-too-few-in = Нужны хотя бы двое. Подождите, пока кто-нибудь нажмёт **Я в игре**.
no-evening-host-only = Завершить вечер может только его хозяин или модератор. Чтобы не играть, нажмите **Пауза**.
no-evening-table = За столом вечера так нельзя: за ним играют всего одну сдачу.
no-evening-removed = Модератор удалил вас с этого вечера.
evening-sat-out = У вас дважды вышло время, поэтому до возвращения вы отдыхаете.
evening-no-room = У вас слишком много столов, поэтому вы пока отдыхаете. Закончите одну партию и возвращайтесь.
evening-under-way = Вечер начался.
evening-on-podium = 🏆 Вы на пьедестале вечера.
evening-voided = аннулировано: { $count }
evening-corrected = Модератор аннулировал сдачу, и пьедестал вечера изменился.
button-coming = Приду
button-not-coming = Не приду
button-skip-week = Пропустить неделю
button-call-off-evening = Отменить
button-stop-repeating = Отменить насовсем
evening-weekly = каждую неделю
evening-last-chance = Если и в этот раз не будет ни одной сдачи, повторы прекратятся.
evening-coming = { "" }**Придут** ({ $count })
evening-expected = Ждём: { $names }
evening-starts-itself = Начнём, когда в игре будут двое
evening-first-deal = Первая сдача { $when }
evening-begins = Вечер начинается. Нажмите «Я в игре», чтобы получить карты.
evening-you-come =
    До встречи: { $when }. { $told ->
        [yes] Я напомню, когда начнём.
       *[no] Напомнить не смогу: мешают ваши настройки уведомлений или тихие часы.
    }
evening-you-do-not-come = Вы не записаны на { $when }. Заглянуть можно и после начала.
evening-confirm-off = Отменить этот вечер? Записавшиеся получат уведомление.
evening-comes-again = Через неделю он повторится, если не отменить его насовсем.
evening-in-utc = Ваш часовой пояс не задан, поэтому я взял UTC. Если время выше неверно, нажмите **Перенести**.
no-in-other-evening = Вы уже в другом вечере этого канала. Сначала нажмите там **Пауза**.
no-week-over = Та неделя уже прошла. Чтобы отменить следующие, нажмите **Отменить** в сообщении о ближайшей.
no-too-many-planned = Назначенных вечеров может быть не больше { $mine } у человека и { $most } на сервере. Сначала отмените один.
button-plan-evening = Назначить вечер
button-move-evening = Перенести
button-confirm-plan = Подтвердить
button-every-week = Каждую неделю
button-not-every-week = Не каждую неделю
button-begin-now = Начать сейчас
plan-by-menus = Выбрать день и время из списка
plan-guess = Возможно, { $when } (нужно подтвердить)
plan-hour = Час: { $time }
plan-minutes = Минуты: { $minutes }
plan-zone = Пояс в списках: { $zone }
plan-weekly = Повторять каждую неделю
plan-out-of-reach = Выберите время в ближайший месяц.
plan-is-private = До подтверждения его никто не видит.
plan-will-tell = { $weekly ->
    [yes] Следующие недели тоже сдвинутся. Записавшиеся узнают о новом времени.
   *[no] Записавшиеся узнают о новом времени.
  }
evening-moved = Вечер перенесён: { $when }.
evening-soon = Здесь уже назначен вечер, он начнётся { $when }.
evening-begins-now = Вечер начинается. Нажмите **Я в игре** под его сообщением.
evening-off-by = { $name } отменяет этот вечер.
evening-skipped-by = { $name } отменяет вечер на этой неделе.
evening-missed = { $when } я не работал, и тот вечер не состоялся.
evening-still-there = Скоро новая сдача. Нажмите «Я в игре», если вы ещё здесь.
evening-you-are-asked = Нажмите **Я в игре**, чтобы получить карты.
evening-you-are-regular = Вы записаны на каждую неделю.
no-planned-already = На это время здесь уже назначен вечер.
no-time-out-of-reach = Это время уже прошло, или до него больше месяца.
no-evening-host-moves = Изменить время может только хозяин вечера или модератор.
no-evening-begun = Этот вечер уже начался.
evening-see-below = Ваше новое сообщение об этом вечере — ниже.
