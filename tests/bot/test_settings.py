import logging
import os

import pytest
import typer

from bot.cli.run import load_settings
from bot.logs import RedactingFormatter

VARIABLES = ("BOT_", "HTTPS_PROXY", "NO_PROXY")
HOOK = {"WEBHOOK_URL": "https://example.org/hook"}


@pytest.fixture
def load(monkeypatch, tmp_path):
    def load(variables):
        for name, value in variables.items():
            monkeypatch.setenv(f"BOT_{name}", value)
        return load_settings()

    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.upper().startswith(VARIABLES)]:
        monkeypatch.delenv(name)
    return load


@pytest.mark.parametrize(
    ("variables", "named"),
    [
        ({"TOKEN": "hunter2"}, "BOT_TOKEN"),
        ({"TOKEN": "123:hunter2/x"}, "BOT_TOKEN"),
        ({"API_URL": "127.0.0.1:8081"}, "BOT_API_URL"),
        ({"API_URL": "http://127.0.0.1:8081/bot"}, "BOT_API_URL"),
        ({"API_URL": "http://127.0.0.1:8081/bot1:hunter2"}, "BOT_API_URL"),
        ({"API_URL": "http://127.0.0.1:port"}, "BOT_API_URL"),
        ({"PROXY": "anna:hunter2@127.0.0.1:1080"}, "BOT_PROXY"),
        ({"PROXY": "socks4://anna:hunter2@127.0.0.1:1080"}, "BOT_PROXY"),
        ({"PROXY": "http://anna:hunter2/x@127.0.0.1:3128"}, "%2F"),
        ({"PROXY": "http://anna:12#hunter2@127.0.0.1:3128"}, "%23"),
        ({"PROXY": "http://anna:hunter2"}, "BOT_PROXY"),
        ({"PROXY": "http://anna:hunter2@"}, "BOT_PROXY"),
        ({"PROXY": "http://anna:hunter2@a..b"}, "BOT_PROXY"),
        ({"PROXY": "socks5://anna:hunter2я@127.0.0.1"}, "ASCII"),
        ({"TIMEZONE": "Mars/Olympus"}, "BOT_TIMEZONE"),
        ({"TIMEZONE": "Europe"}, "BOT_TIMEZONE"),
        ({"TIMEZONE": "../UTC"}, "BOT_TIMEZONE"),
        ({"HTTP_PORT": "70000"}, "BOT_HTTP_PORT"),
        ({"HTTP_PORT": "http"}, "BOT_HTTP_PORT"),
        ({"OWNER_ID": "@anna"}, "BOT_OWNER_ID"),
        ({"OWNER_ID": "-100"}, "BOT_OWNER_ID"),
        ({"RATE_LIMIT": "maybe"}, "BOT_RATE_LIMIT"),
        ({"WEBHOOK_URL": "example.org"}, "BOT_WEBHOOK_URL"),
        ({"WEBHOOK_SECRET": "hunter2!"}, "BOT_WEBHOOK_SECRET"),
        (HOOK | {"HTTP_PORT": "8080"}, "BOT_WEBHOOK_SECRET"),
        (HOOK | {"WEBHOOK_SECRET": "hunter2"}, "BOT_HTTP_PORT"),
    ],
)
def test_a_bad_setting_is_named_in_one_line_that_does_not_quote_it(load, capsys, variables, named):
    with pytest.raises((typer.Exit, SystemExit)):
        load(variables)
    (line,) = capsys.readouterr().err.splitlines()
    assert named in line
    assert "hunter2" not in line


def test_every_bad_setting_is_named_at_once(load, capsys):
    with pytest.raises(typer.Exit):
        load({"TIMEZONE": "Mars", "HTTP_PORT": "http"})
    lines = capsys.readouterr().err.splitlines()
    assert [line.split(": ")[1] for line in lines] == ["BOT_TIMEZONE", "BOT_HTTP_PORT"]


def test_stray_spaces_and_a_trailing_slash_do_no_harm(load):
    settings = load(
        {"TOKEN": " 1:a\r", "API_URL": "http://127.0.0.1:81/ ", "TIMEZONE": "Europe/Moscow "}
    )
    assert settings.token.get_secret_value() == "1:a"
    assert settings.api_url == "http://127.0.0.1:81"
    assert settings.timezone.key == "Europe/Moscow"


@pytest.mark.parametrize(
    ("api_url", "no_proxy", "is_used"),
    [
        ("https://api.example.org", "", True),
        ("https://api.example.org", "ample.org, api.example.org:8081", True),
        ("http://10.1.2.3:8081", "10.2.0.0/16", True),
        ("https://api.example.org", "other.org, Example.org", False),
        ("https://api.example.org", ".example.org", False),
        ("https://api.example.org", "*", False),
        ("http://api.example.org:8081", "api.example.org:8081", False),
        ("http://10.1.2.3:8081", "10.0.0.0/8", False),
        ("http://127.0.0.2:8081", "", False),
        ("http://[::1]:8081", "", False),
        ("http://localhost:8081", "", False),
    ],
)
def test_the_usual_variables_yield_to_bot_proxy(load, monkeypatch, api_url, no_proxy, is_used):
    monkeypatch.setenv("https_proxy", "anna:hunter2@127.0.0.1:3128")
    monkeypatch.setenv("NO_PROXY", no_proxy)
    proxy = load({"API_URL": api_url}).chosen_proxy()
    assert (proxy and proxy.url) == ("http://anna:hunter2@127.0.0.1:3128" if is_used else None)
    settings = load({"PROXY": "socks5h://anna:hunter2%2F@[::1]"})
    proxy = settings.chosen_proxy()
    assert (str(proxy), proxy.password) == ("socks5://[::1]:1080", "hunter2/")
    assert "hunter2" not in f"{settings!r} {proxy!r}"


def test_a_bad_https_proxy_matters_only_when_it_is_to_be_used(load, monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", "ftp://anna:hunter2@127.0.0.1")
    with pytest.raises(ValueError, match=r"^HTTPS_PROXY: expected (?!.*hunter2)"):
        load({}).chosen_proxy()
    assert load({"API_URL": "http://127.0.0.1:8081"}).chosen_proxy() is None


def formatted(name, message, *args, error=None):
    exc_info = error and (type(error), error, error.__traceback__)
    record = logging.LogRecord(name, logging.ERROR, "", 0, message, args, exc_info)
    return RedactingFormatter(["1:token"]).format(record)


def test_the_log_hides_the_token_and_other_libraries_details():
    assert formatted("bot.x", "at %s", "/bot1:token/getMe").endswith("at /bot[hidden]/getMe")
    assert formatted("aiohttp.server", "got %r", "private").endswith("got …")
    assert "private" not in formatted("asyncio", "Task failed\nfuture: private")


def test_a_traceback_has_frames_and_types_but_no_messages():
    text = "private"
    try:
        try:
            int(text)
        except ValueError as error:
            raise ExceptionGroup(text, [error]) from None
    except ExceptionGroup as error:
        logged = formatted("bot.x", "failed", error=error)
    assert "int(text)" in logged
    assert "ValueError" in logged
    assert text not in logged
