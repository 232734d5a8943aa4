# Labels: 80 characters at most, and a phone shows about 20.

button-join = Сесть
button-leave = Уйти
button-start = Начать
button-cancel = Отменить
button-add-computer = Добавить компьютер
button-computers = Компьютеры
button-settings = Настройки
button-rules = Правила
button-stake = Ставка
button-friendly = Сделать товарищеской
button-rated = Сделать рейтинговой
button-house-rules = Свои правила
button-start-without = Начать без них
button-lobby = К столу

button-my-hand = Мои карты
button-draw = Взять
button-draw-until = До подходящей
button-take =
    Взять { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }
button-pass = Пас
button-hint = Подсказка
button-plan = Ход заранее
button-plan-rest = Все, начиная с дорогих
button-plan-withdraw = Отменить план
button-wait-for-me = Всегда ждать меня
button-scores = Счёт
button-cards-seen = Что вышло
button-next-table = Дальше
button-decline = Отказаться
button-block = Блокировать приглашения
button-invitations = Приглашения
button-mute = Скрыть реакции
button-options = Меню
button-return = Я снова здесь
button-leave-confirm = Выйти из партии
button-call-off = Отменить партию
button-play-on = Всё же играть
button-move-here = Перенести стол сюда
button-move-table = Стол { $id } — сюда
button-rematch = Реванш
button-review = Разбор

button-history = История
button-step = По ходам
button-record = Запись
button-void = Аннулировать
button-settle = Долг погашен
button-write-off = Списать долг
button-undo = Отменить отметку
button-debts = Кто кому должен
button-post = В канал
button-moderate = Модерация
button-void-all = Аннулировать все
button-hide = Скрыть
button-show = Показать

button-my-data = Мои данные
button-erase = Удалить меня
button-erase-confirm = Удалить навсегда
button-new-preset = Новый шаблон
button-test-channel = Проверить канал
button-export = Экспорт CSV
button-delete = Удалить
button-change = Изменить
button-on = Вкл.
button-off = Выкл.

button-back = Назад
button-done = Готово
button-first = В начало
button-previous = Пред.
button-next = След.
button-last = В конец
button-newer = Позже
button-older = Раньше
button-next-hand = Другая сдача
button-all-time = Всего
button-season = Сезон
button-new-season = Новый сезон
button-records = Рекорды
button-more = Ещё
