"""Remembers the buttons that a person was just shown, so that they can answer in words."""

from bot.chat import buttons
from bot.chat.request import Request
from bot.notices import Button, Inline, notice
from bot.outgoing import Message
from storage import offers
from storage.matches import MatchRow
from storage.offers import Offer


def ask(
    request: Request, question: Inline, yes: Button, no: Button, match: MatchRow | None = None
) -> None:
    """A question that a tap answers, or a typed "yes" or "no" as the person's next input."""
    asked = notice(question, buttons=((yes,), (no,)))
    request.unit.send(
        request.place,
        asked,
        request.language,
        match,
        low_priority=True,
        replace_key=request.replace_key,
    )
    request.has_asked = True


def take(request: Request) -> Offer | None:
    """What the person was offered here by the last reply to them. Any input uses it up."""
    offer = offers.take(request.db, request.user_id or 0)
    is_here = offer and (offer.chat_id, offer.topic) == (request.chat.id, request.place.topic)
    return offer if is_here else None


def remember(request: Request) -> None:
    """Keeps the buttons of the reply just made. Not those after a move, which must be cheap."""
    replies = (each.content for each in request.unit.entries if each.chat_id == request.chat.id)
    shown = [each for each in replies if isinstance(each, Message) and each.keyboard]
    if not shown or (shown[-1].shows and shown[-1].shows[1]) or request.user_id is None:
        return
    keys = (key for row in shown[-1].keyboard for key in row)
    named = [(key.label, key.data) for key in keys if key.data and not buttons.is_key(key.data)]
    offer = Offer(request.chat.id, request.place.topic, named, request.has_asked)
    offers.save(request.db, request.user_id, offer)
