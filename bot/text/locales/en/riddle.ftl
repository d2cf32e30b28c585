## A riddle. The puzzle reader must be able to read these lines back.

riddle-title = 🔐 Riddle · { $level }
riddle-easy = easy
riddle-medium = medium
riddle-hard = hard
riddle-task = Find the code: { $length } different digits. It may start with 0.
riddle-guess = <code>{ $guess }</code>
local-riddle-right = { $right ->
        [1] one digit is
        [2] two digits are
        [3] three digits are
        [4] four digits are
        [5] five digits are
       *[6] six digits are
    } right
riddle-nothing = nothing is right
riddle-placed = { local-riddle-right } and in place
riddle-misplaced = { local-riddle-right } but misplaced
riddle-some-placed = { local-riddle-right }, { $placed ->
        [1] one
        [2] two
        [3] three
       *[4] four
    } of them in place

## Solving one

riddle-ask = What is the code?
riddle-help =
    Each line is somebody's try at the code. It says how many of its digits are in the code, but not which.
    <b>In place</b>: the digit stands where it does in the code.
    <b>Misplaced</b>: it is in the code, but somewhere else.

    Only one code fits every line. Cross out the digits that can't be in it, and send your answer, like <code>{ $example }</code>. If it is wrong, you try again.
riddle-wrong = ❌ { $code } breaks the clue <code>{ $guess }</code>. With that code it would say “{ $score }”.
riddle-nudge = 💡 Step by step:
riddle-no-more-nudges = That is every step I have. Now put the code together.
riddle-solved = 🎉 It is <b>{ $secret }</b>! First try, and no nudges.
riddle-solved-with-help = 🎉 It is <b>{ $secret }</b>! The lock is open.
riddle-stopped = The code was <b>{ $secret }</b>. The proof shows how to get there.
riddle-invitation = Can you crack it? Answer here: { $link }
riddle-how = I can make an easy, a medium or a hard riddle, of 3 to 6 digits. For example, <code>/riddle hard</code> or <code>/riddle easy 4</code>.
riddle-bad-link = That link holds no whole riddle. It may have been cut short: ask for it again, or take a new one.
riddle-no-proof = I show the whole proof once a riddle is over, and I don't have that one. /riddle gives a new one.
button-riddle = 🔐 Riddle
riddle-button-nudge = 💡 Nudge
riddle-button-share = 📤 Share
riddle-button-proof = 🔍 The proof
riddle-button-next = ▶️ Next riddle
menu-riddle = A riddle with one answer

## Elsewhere

riddle-stats = 🔐 <b>Riddles.</b> Your level: { $level }.
riddle-stats-line = • { $level }: solved { $won } of { $played }, { $unaided } without help
riddle-answers = { $count ->
        [1] Answer
       *[other] Answers
    }: { $answers }
