## Standings

top-title = 🏆 <b>{ $period }</b>
top-today = Today
top-week = This week
top-month = This month
top-all = All time
top-season =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
top-legend = <i>Place, rating, matches won/played.</i>
top-legend-points = <i>Place, points, matches won/played. Each rival you beat gives 10, and less in a crowd or a repeated win.</i>
top-legend-provisional = <i>* New here: the rating is provisional.</i>
top-empty = No rated matches here yet. A /race, /duel, /tournament or /contest of two or more counts.
top-empty-season = That month has no rated matches here.
top-unknown = The tables are <code>today</code>, <code>week</code>, <code>month</code>, <code>all</code>, and a month such as <code>December</code> or <code>2026-12</code>. For example, <code>/top week</code>. <code>/top me</code> shows your own place.
top-me-line = { $period }: place { $place } of { $count }, { $merit }, won { $won } of { $played }.
top-me-points =
    { $count } { $count ->
        [one] point
       *[other] points
    }
top-me-rating =
    { $provisional ->
        [1] provisional rating
       *[0] rating
    } { $count }
top-me-absent = You aren't in the table yet. A /race against somebody gets you in.
top-me-excluded = An admin has taken you off this group's tables.
button-more = ▶️ Next ten
button-my-place = 🙋 My place
button-picture = 📊 Picture
season-champion =
    🏆 The season of { $season } is over. { $count ->
        [one] Its champion is
       *[other] Its champions are
    } <b>{ $names }</b>!

## For admins

admins-keep-tables = Only an admin can do that. Anyone can see the tables: /top
export-caption = The whole table, for a spreadsheet.
export-unknown = I export <code>today</code>, <code>week</code>, <code>month</code>, <code>all</code>, or a month. For example, <code>/export December</code> or <code>/export 2026-12</code>.
exclude-whom = Who is to be taken off the tables? Tap a name, or send /exclude as a reply to their message.
exclude-nobody = The table is empty. To exclude somebody all the same, send /exclude as a reply to their message.
exclude-done = { $name } is off this group's tables, and can still play without affecting anybody's rating. /include undoes it.
include-whom = Who is to be put back on the tables?
include-nobody = Nobody is excluded here.
include-not-excluded = { $name } isn't excluded.
include-done = { $name } is back on the tables.
void-result = { $mode }, { $game }, { $day } ({ $names })
void-question = Void the last rated result? { $result }. This can't be undone.
void-kept = The result stands.
void-done = Voided: { $result }. The ratings and tables are as they were before it.
void-champion-may-change = The season of { $season } is over, and this may change its champion.
void-champion-stays = 🏆 That doesn't change who won { $season }.
void-champion-now =
    🏆 { $count ->
        [0] { $season } now has no champion.
        [1] The champion of { $season } is now <b>{ $names }</b>.
       *[other] The champions of { $season } are now <b>{ $names }</b>.
    }
void-nothing = There is no recent rated result to void.
void-usage = I can only void the last rated result. Send /void with nothing after it.
button-void = 🗑 Void it
button-void-no = Keep it
