## What is offered after the bot's name

inline-race = 🏁 Race: { $game }
inline-race-about = Everybody here guesses on one keypad.
inline-challenge = ⚔️ Duel: { $game }
inline-duel-about = Each of you picks a secret for the other.
inline-riddle-about = Crack a code from a few clues.
inline-daily = 📅 My result in the daily
inline-solution = 💡 The solution
inline-unreadable = I can't read “{ $line }”. Solve it in our chat
inline-too-large = That game is too large for this. Play it in our chat
inline-slow = That takes longer. Solve it in our chat

## What is sent

mode-inline = Race in any chat
inline-how = Anyone can play: tap out a guess on the keys. Only you see what you are entering.
inline-challenge-call = { $name } challenges you. Each picks a secret, and whoever finds the other's in fewer guesses wins.
inline-riddle-call = 🔐 A lock, a few clues, and only one code that fits. Can you crack it?
inline-button-solve = 🔐 Solve it
inline-over = That match is over.
inline-own-challenge = That is your own challenge. Once someone accepts it, tap here again to pick your secret.
inline-challenge-expired = That challenge has expired. Send a new one.
inline-no-room = One of you has too many matches open. Finish one first.
