## Race

race-title = Гонка
race-friendly = Дружеская гонка
race-rules = Важен расчёт, а не удача: ход даёт от −10 до +10, смотря насколько он сужает поиск. На всё { $minutes } мин.
race-why-opening = <i>Первый ход счёт не меняет.</i>
race-why-strength = <i>% — сила хода: обычно за 100% даю +10, за 90% — ноль.</i>
race-why-capped = <i>* Под конец на кону меньше: осталось 2 варианта — 2 очка.</i>
race-why-lifted = <i>* Угадавший всегда получает очки и выходит из минуса.</i>
too-small-to-rate = Вариантов меньше { $least }, и всё решает удача, поэтому играем без рейтинга.
race-resigned = { $name } останавливает гонку. Счёт остаётся в силе, а кто прервал свою игру, занимает последнее место. Было загадано <b>{ $secret }</b>.
race-interrupted = Было загадано <b>{ $secret }</b>.
race-how = Пишите в ответ на моё сообщение или так: <code>/g { $example }</code>.
race-cool-down = Дайте сходить другим или подождите { $seconds } с.
race-found = 🎉 { $name } угадывает: <b>{ $secret }</b>!
race-time-up = Время вышло. Было загадано <b>{ $secret }</b>.
race-stopped = Гонка остановлена и в зачёт не идёт. Было загадано <b>{ $secret }</b>.
score-line = { $name } · { $points }
score-more = … и ещё { $count }

## Host

hosted-title = Гонка с ведущим
hosted-waiting = Загадывает { $name } — в личном чате со мной, по кнопке ниже.
hosted-picked = { $name } загадывает { $kind }.
hosted-accepted = Принято: <b>{ $secret }</b>. Гонка в группе началась.
hosted-not-yet = { $name } ещё загадывает. Я скажу, когда можно начинать.
hosted-not-here = Только не здесь, тут всем видно! Загадайте в личном чате, по кнопке.
hosted-host-guesses = Это загадали вы, так что вам остаётся болеть за других.
hosted-cancelled = Ничего не загадано, игра отменяется. Начать заново: /host.
button-set-secret = 🔐 Загадать
secret-prompt = Загадайте { $kind } и пришлите мне. Например, <code>{ $example }</code>. Отмена — /stop.
invitation-ready =
    Загадано: <b>{ $secret }</b>. Скопируйте ссылку и отправьте другу, а я расскажу, чем всё кончилось:
    { $link }
challenge-solved =
    🎉 Ваша загадка ({ $secret }) разгадана! { $name }: { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
challenge-given-up = { $name } сдаётся: ваша загадка ({ $secret }) осталась неразгаданной. Сделано ходов: { $count }.
link-expired = Эта ссылка устарела. Новая партия — /start.
link-used = Вы уже открывали эту ссылку, а сыграть по ней можно один раз. Если партия ещё идёт — /games.
link-your-own = Это ваша же загадка. Отправьте ссылку другу.

## Duel

duel-title = Дуэль
duel-open = { $name } ищет соперника. Играет тот, кто первым примет вызов.
duel-challenge = { $name } бросает вызов. { $rival }, слово за вами.
duel-rules = Каждому из вас я загадал { $kind }. Ходите по очереди, ходов у вас поровну.
duel-turn = <b>{ $name }</b>, ваш ход: ответьте на моё сообщение или напишите <code>/g { $example }</code>. У вас { $time }.
duel-last-turn = Ходов должно быть поровну, поэтому остался ещё один — шанс на ничью.
duel-not-accepted = Дуэль ещё не началась: сначала нужно принять вызов, /accept.
duel-not-yours = В этой дуэли играют { $one } и { $other }.
duel-not-your-turn = Подождите, сейчас ходит { $name }.
duel-own-challenge = Для дуэли нужны двое. Принять вызов должен кто-то другой.
duel-cancelled = Вызов снят. Новый — /duel.
duel-missed = Время вышло, { $name } пропускает ход.
duel-forfeit = { $name } пропускает второй ход подряд.
duel-resigned = { $name } выходит из дуэли.
duel-winner = 🏆 Побеждает <b>{ $name }</b>!
duel-draw = 🤝 <b>Ничья.</b>
duel-stopped = Дуэль остановлена и в зачёт не идёт.
duel-secrets = Было загадано { $one } и { $other }.
rematch-not-yours = Реванш — для тех двоих, кто играл. Свой вызов можно бросить командой /duel.
button-accept = ⚔️ Принять вызов
button-rematch = 🔁 Реванш

## Tournament

tournament-title = Турнир
tournament-round = Раунд { $round } из { $rounds }
tournament-lobby =
    { $rounds } { $rounds ->
        [one] гонка
        [few] гонки
       *[many] гонок
    }, счёт общий. Начинаем через { $time }. Присоединиться можно и позже: просто сделайте ход.
lobby-members =
    { $count ->
        [0] Участников пока нет.
       *[other] Участники ({ $count }): { $names }
    }
tournament-joined = { $name } присоединяется к турниру.
tournament-left = { $name } выходит из турнира.
tournament-already-in = Вы уже участвуете.
tournament-not-in = Вы не участвуете в этом турнире. Присоединиться — /join.
lobby-starter-begins = Начать раньше срока может организатор или админ. Иначе игра начнётся сама.
lobby-too-few = Нужны хотя бы два участника.
tournament-wait = Раунд начнётся через { $time }.
tournament-standings = Общий счёт:
tournament-break = Раунд { $round } начнётся через { $time }.
tournament-cancelled = Участников не набралось, турнир отменяется. А в гонку можно играть любым составом: /race.
tournament-stopped = Турнир остановлен и в зачёт не идёт.
tournament-resigned = { $name } останавливает турнир. Счёт остаётся в силе, а кто прервал свою игру, занимает последнее место.
tournament-podium =
    { $count ->
        [0] Турнир окончен: никто так и не сделал хода.
       *[other] 🏆 <b>Турнир окончен!</b>
    }
button-join = ✋ Участвую
button-leave = 🚪 Выйти
button-begin = ▶️ Начать сейчас

## Daily

daily-title = Загадка дня { $day }
daily-picked = Загадка сегодня одна на всех: { $kind }. Сыграть можно один раз, а ходов — сколько понадобится.
daily-played = Сегодняшняя загадка уже сыграна.
daily-missed = Не в этот раз. Другие ещё играют, поэтому ответ я покажу, когда день закончится.
daily-not-over = Этот день ещё не закончился, другие пока играют.
daily-revealed = Ответ на загадку дня { $day } — <b>{ $secret }</b>.
daily-not-revealed = Я показываю ответы только к тем загадкам дня, которые вы решали за последнюю неделю. Сегодняшняя — /daily.
button-reveal = 👀 Ответ (завтра)
daily-streak =
    🔥 Ваша серия: { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }.
daily-next = Следующая загадка — через { $hours } ч { $minutes } мин.
daily-ready = Следующая загадка уже ждёт: /daily
daily-share-found =
    Угадайка { $day }: { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
daily-share-missed = Угадайка { $day }: не в этот раз
daily-nobody = Из этой группы ещё никто не играл. Загадка одна на весь день, каждый играет один раз, в личном чате.
daily-row-won =
    { $name } — { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
daily-row-lost = { $name } — не в этот раз
daily-row-playing = { $name } — ещё играет
button-play-daily = 📅 Играть в личном чате
button-practise = 🔁 Потренироваться
