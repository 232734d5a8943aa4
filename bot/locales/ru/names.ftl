### This file is read in every language at the start, and so holds plain text only.

## The language's own name, as the menus list it.

language = Русский

## Names of commands and options: 1 to 32 lower-case characters, no spaces.

name-eights = eights
name-hand = карты
name-games = столы
name-leaderboard = лидеры
name-ledger = баланс
name-stats = статистика
name-history = история
name-rules = правила
name-preferences = настройки
name-setup = сервер
name-pace = темп
name-stake = ставка
name-invite = гость
name-invite2 = гость2
name-invite3 = гость3
name-computer = компьютер
name-thread = ветка
name-timezone = пояс
name-by = порядок
name-month = месяц
name-player = игрок
name-daily = расклад
name-board = таблица
name-evening = вечер
name-when = когда
name-weekly = еженедельно
name-league = лига
name-help = помощь

## Descriptions and choices: 100 characters at most.

command-eights = Открыть стол для игры в «Сумасшедшие восьмёрки»
command-eights-rules = Во что играть
command-eights-pace = Сколько времени даётся на ход
command-eights-stake = Сколько игровых фишек идёт за единицу
command-eights-invite = Для кого придержать место
command-eights-computer = Посадить за стол компьютер, для тренировки
command-eights-thread = Открыть стол в отдельной ветке
command-hand = Посмотреть свои карты
command-games = Показать ваши столы: сначала те, где ваш ход
command-rules = Объяснить правила
command-rules-rules = Какой игры; по умолчанию — той, что идёт в этом канале
command-leaderboard = Узнать, кто лидирует в сезоне и за всё время
command-leaderboard-by = По какому показателю сравнивать
command-leaderboard-rules = Учитывать только один вариант игры
command-leaderboard-month = Учитывать только один месяц
command-ledger = Узнать, кто кому сколько должен в игре
command-stats = Посмотреть карточку игрока или вызвать его
command-stats-player = Чью; по умолчанию — вашу
command-history = Посмотреть прошлые партии
command-history-player = Только партии этого игрока
command-preferences = Настроить уведомления, тихие часы, язык и другое
command-preferences-timezone = Ваш часовой пояс, для тихих часов
command-setup = Задать для сервера настройки по умолчанию, каналы и шаблоны
choice-pace-live = Вживую: 60 секунд на ход
choice-pace-daily = Раз в день: 24 часа на ход
choice-pace-slow = Не спеша: 3 дня на ход
choice-level-easy = Новичок
choice-level-normal = Любитель
choice-level-expert = Эксперт
choice-order-rating = По рейтингу
choice-order-wins = По победам
choice-order-units = По балансу единиц
choice-order-french = По среднему (франц.)
choice-scope-standard = Обычные полные
choice-scope-all = Все игры
choice-scope-eights = Обычные восьмёрки
choice-scope-switch = Обычный свитч
choice-scope-french = Обычные французские
choice-scope-party = Обычная вечеринка
choice-scope-maumau = Мау-Мау
choice-scope-huit = Американская 8
choice-scope-101 = Сто одно
choice-scope-house = Свои и короткие
choice-order-points = По баллам сезона
button-challenge = Вызвать
command-daily = Сыграть расклад дня: три сдачи, одни и те же для всех
command-daily-board = Не играть, а посмотреть таблицу сервера
choice-span-day = День
choice-span-week = Неделя
choice-span-month = Месяц
command-evening = Живые сдачи одна за другой для всех, кто заглянет
command-evening-rules = Во что играть; по умолчанию «Вечеринка»
command-evening-thread = Провести вечер в отдельной ветке
command-evening-when = День и время, например «пятница 20:00», или ?, чтобы выбрать; без него — сейчас
command-evening-weekly = Повторять каждую неделю
command-league = Открыть лигу, где каждый играет с каждым, или показать лигу этого канала
command-league-thread = Провести лигу и её партии в отдельной ветке
command-help = Начните отсюда: научиться играть или найти стол

## The letters on the cards, and the names of the games.

rank-A = Т
rank-J = В
rank-Q = Д
rank-K = К
rules-eights = Восьмёрки
rules-switch = Свитч
rules-french = Французские восьмёрки
rules-party = Вечеринка
rules-maumau = Мау-Мау
rules-huit = Американская восьмёрка
rules-101 = Сто одно
house-rules = свои правила

## What people type for a time, a month or a country, between commas.

typed-today = сегодня
typed-tomorrow = завтра
typed-next = следующий, следующую, следующее, след
typed-am = утра, утром
typed-pm = вечера, вечером, дня
typed-fillers = в, во, на, эту, этот, это, го, часов, часа, ч
typed-every = каждый, каждую, каждое
typed-in = через
typed-hours = часов, часа, час, ч
typed-countries = GB=Англия, US=США, AE=ОАЭ
all-time = За всё время
typed-this-month = этот месяц, текущий месяц, в этом месяце
typed-last-month = прошлый месяц, предыдущий месяц, в прошлом месяце
