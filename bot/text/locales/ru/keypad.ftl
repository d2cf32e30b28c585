## The keypad

keypad-draft = ▸ { $draft }
keypad-noting = ✏️ Пометки: первое нажатие вычёркивает, второе ставит галочку, третье снимает пометку. Чтобы снова отгадывать, нажмите ✏️.
keypad-notes-off = Отгадываем дальше.
keypad-button-done = ✏️ Готово
keypad-full = Набрано { $length } из { $length }. Нажмите ⏎, чтобы отправить, или ⌫, чтобы стереть.
keypad-repeat = { $symbol } уже есть, а повторов в этой игре не бывает.
keypad-zero = Код не может начинаться с нуля.
keypad-outside = В диапазоне { $range } нет чисел, которые начинаются с { $typed }.
keypad-minus = Минус ставится в начале.
keypad-empty = Пока ничего не набрано.
keypad-short = Набрано { $got } из { $length }. Доберите остальное и нажмите ⏎.
keypad-not-now = Сейчас ничего набирать не нужно. Что делать дальше, написано в последнем сообщении партии.

## Notes

notes-line = ✏️ { $marks }
note-out = ✖ { $symbols }: нет в коде
note-in = ✔ { $symbols }: есть в коде
note-clear = { $symbols }: без пометки
notes-how = Напишите пометку, а за ней символы: <code>/note out { $example }</code> — вычеркнуть, <code>/note in { $example }</code> — отметить, <code>/note clear</code> — стереть всё.
notes-not-here = Пометки можно делать, когда вы отгадываете код в одиночку, например в /bulls.

settings-keypad = Кнопки для ввода
settings-ask-keypad = Показывать кнопки для ввода? Ход всегда можно написать.
settings-keypad-on = Показывать
settings-keypad-off = Скрыть
settings-keypad-now =
    { $shown ->
        [0] скрыты
       *[other] включены
    }
