## Standings

top-title = 🏆 <b>{ $period }</b>
top-today = За сегодня
top-week = За неделю
top-month = За месяц
top-all = За всё время
top-season =
    { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    } { $year }
top-legend = <i>Место, рейтинг, побед/партий.</i>
top-legend-points = <i>Место, очки, побед/партий. За каждого обойдённого соперника — 10 очков, а в большой компании и за повторные победы — меньше.</i>
top-legend-provisional = <i>* Новичок: рейтинг пока предварительный.</i>
top-empty = Рейтинговых партий пока не было. В зачёт идут /race, /duel, /tournament и /contest, если играют хотя бы двое.
top-empty-season = За этот месяц рейтинговых партий нет.
top-unknown = Таблицы такие: <code>сегодня</code>, <code>неделя</code>, <code>месяц</code>, <code>всё</code> и любой месяц: <code>декабрь</code> или <code>2026-12</code>. Например, <code>/top неделя</code>. Ваше место покажет <code>/top я</code>.
top-me-line = { $period }: { $place }-е место из { $count }, { $merit }, побед — { $won } из { $played }.
top-me-points =
    { $count } { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }
top-me-rating =
    { $provisional ->
        [1] предварительный рейтинг
       *[0] рейтинг
    } { $count }
top-me-absent = Вас пока нет в таблице. Чтобы попасть в неё, сыграйте с кем-нибудь в /race.
top-me-excluded = Вы исключены из таблиц этой группы по решению админа.
button-more = ▶️ Следующие десять
button-my-place = 🙋 Моё место
button-picture = 📊 Картинкой
season-champion =
    🏆 Сезон «{ $season }» завершён. { $count ->
        [1] Чемпион
       *[other] Чемпионы
    } — <b>{ $names }</b>!

## For admins

admins-keep-tables = Это могут только админы. А посмотреть таблицы может каждый: /top
export-caption = Вся таблица одним файлом.
export-unknown = После /export укажите период: <code>сегодня</code>, <code>неделя</code>, <code>месяц</code>, <code>всё</code> или любой месяц: <code>декабрь</code> или <code>2026-12</code>.
exclude-whom = Кого убрать из таблиц? Выберите имя или отправьте /exclude в ответ на сообщение игрока.
exclude-nobody = Таблица пока пуста. Чтобы исключить игрока заранее, отправьте /exclude в ответ на его сообщение.
exclude-done = { $name } теперь играет вне зачёта: не попадает в таблицы группы и не влияет на чужой рейтинг. Вернуть — /include.
include-whom = Кого вернуть в таблицы?
include-nobody = Исключённых здесь нет.
include-not-excluded = { $name } и так играет в зачёт.
include-done = { $name } снова играет в зачёт.
void-result = { $mode }, { $game }, { $day } ({ $names })
void-question = Аннулировать последний рейтинговый результат? { $result }. Вернуть его будет нельзя.
void-kept = Результат остаётся в силе.
void-done = Результат аннулирован: { $result }. Рейтинги и таблицы снова такие же, как до этой партии.
void-champion-may-change = Сезон «{ $season }» уже завершён, и его чемпион может смениться.
void-champion-stays = 🏆 На исход сезона «{ $season }» это не повлияло.
void-champion-now =
    🏆 { $count ->
        [0] Сезон «{ $season }» остаётся без чемпиона.
        [1] Чемпион сезона «{ $season }» теперь — <b>{ $names }</b>.
       *[other] Чемпионы сезона «{ $season }» теперь — <b>{ $names }</b>.
    }
void-nothing = Аннулировать нечего: недавних рейтинговых партий нет.
void-usage = Аннулировать можно только последний рейтинговый результат. Отправьте просто /void.
button-void = 🗑 Аннулировать
button-void-no = Оставить
