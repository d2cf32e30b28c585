"""What Telegram may answer to a send."""

import pytest

from tests.botapi import DROP, DROP_REPLY, HANG, ApiError, too_many, until
from tests.process.players import Climber


@pytest.fixture
async def anna(api, unpaced):
    await unpaced.start()
    return await Climber.start(api)


async def test_a_429_holds_only_its_chat_and_for_as_long_as_it_says(api, unpaced, anna):
    other = await Climber.start(api)
    api.fail("sendMessage", too_many(3600), chat=anna.user, times=1)
    asked = api.clock.now()
    anna.guess()
    await until(lambda: "RetryAfter" in unpaced.log)
    await other.move()  # by now the wait has begun
    api.clock.skip(3500)
    await other.move()
    assert anna.user.unread() == []
    api.clock.skip(100)
    assert (await anna.answered()).at >= asked + 3600


async def test_429s_in_many_chats_slow_every_chat(api, unpaced, anna):
    refused = api.fail("sendMessage", too_many(1000), times=5)
    for _ in range(5):
        api.user().say("/help")
    await until(lambda: unpaced.log.count("RetryAfter") == refused.times)
    others, asked = [api.user() for _ in range(26)], api.clock.now()
    for user in others:
        user.say("/help")
    assert max([(await user.expect()).at for user in others]) >= asked + 1


async def test_a_restart_gives_a_private_chat_no_second_burst(api, bot):
    await bot.start()
    user, killed = api.user(), api.clock.now()
    await bot.restart()
    replies = [await user.ask("/help") for _ in range(3)]
    assert replies[-1].at >= killed + 2


async def test_a_403_and_a_400_are_not_retried_and_the_chat_goes_on(api, unpaced, anna):
    for error in (ApiError(400, "TOPIC_CLOSED"), ApiError(403, "bot was blocked by the user")):
        fault = api.fail("sendMessage", error, chat=anna.user)
        anna.guess()
        await unpaced.settled()
        assert fault.hits == 1
        fault.lift()
    assert unpaced.query("SELECT 1 FROM chats WHERE removed IS NOT NULL")
    await anna.user.ask("/help")


async def test_5xx_and_dropped_connections_are_retried_in_order(api, unpaced, anna):
    api.clock.speed = 20
    for effect in (ApiError(500), ApiError(502), DROP, DROP_REPLY):
        fault = api.fail("sendMessage", effect, times=3)
        await anna.move()
        await anna.move()
        assert fault.hits == 3
    anna.check(unpaced)


async def test_a_send_or_a_poll_that_times_out_is_tried_again(api, unpaced):
    unpaced.modules = ["tests.process.plants.short_timeouts"]
    await unpaced.start()
    anna = await Climber.start(api)
    faults = [api.fail(method, HANG, times=1) for method in ("sendMessage", "getUpdates")]
    await anna.move()
    await anna.move()
    assert [fault.hits for fault in faults] == [1, 1]
    assert "sending to chat 1001 failed: TimedOut" in unpaced.log
    assert "will try again: TimedOut" in unpaced.log
    anna.check(unpaced)


async def test_a_message_that_alone_keeps_failing_is_given_up(api, unpaced, anna):
    other = await Climber.start(api)
    api.fail("sendMessage", ApiError(500), chat=anna.user)
    anna.guess()
    await api.acknowledged()

    async def given_up():
        await other.move()
        api.clock.skip(10)
        return not unpaced.query("SELECT 1 FROM outbox WHERE chat_id = ?", anna.user.id)

    await until(given_up)


async def test_messages_that_waited_a_day_are_dropped(api, unpaced, anna):
    api.fail("sendMessage", too_many(10**6), times=1)
    anna.guess()
    await until(lambda: "RetryAfter" in unpaced.log)
    api.clock.skip(25 * 3600)
    await unpaced.settled()
    assert anna.user.unread() == []


async def test_a_migration_found_on_sending_takes_the_reply_along(api, unpaced, anna):
    old = api.group(anna.user, kind="group")
    old.add_bot()
    await unpaced.settled()
    hang = api.fail("sendMessage", HANG, chat=old)
    anna.user.say(f"/help@{api.username}", old)
    await until(lambda: hang.hits)
    new = old.upgrade(announce=())
    hang.lift()
    await new.expect()
    await unpaced.settled()
    assert unpaced.query("SELECT old_id, new_id FROM chat_moves") == [(old.id, new.id)]
