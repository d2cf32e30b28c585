"""A real picture, through the real process and the real engines."""

import json
import subprocess
import sys
from pathlib import Path

from tests.botapi import until
from tests.drawing import LAYOUTS, clean, draw


def has_engines(pid):
    return "onnxruntime" in Path(f"/proc/{pid}/maps").read_text()


async def test_a_photo_outlives_a_restart_and_is_read_in_a_worker_of_its_own(api, unpaced):
    data, clues = clean("boxed_list")
    unpaced.modules = ["tests.process.plants.eager_pictures"]
    await unpaced.start()
    anna = api.user("Anna")
    anna.send_photo(data + bytes(2**20))  # as large as a phone's photo, and past a text's limit
    await anna.expect("Reading the picture")
    await unpaced.restart()
    await until(lambda: "In the picture I read" in anna.sent[-1].text)
    for guess, (bulls, cows) in clues:
        assert f"{guess}  {bulls}🐂 {cows}🐄" in anna.sent[-1].text
    assert not has_engines(unpaced.process.pid)
    assert sum(map(has_engines, unpaced.workers)) == 1


def solve(data, **environment):
    command = [sys.executable, "-m", "bot", "solve", "--json"]
    return subprocess.run(command, input=data, capture_output=True, env=environment or None)


def test_the_command_knows_a_picture_by_its_content_and_starts_no_telemetry(tmp_path):
    data, clues = clean("short_scores")
    told = [{"guess": guess, **answer._asdict()} for guess, answer in clues]
    assert json.loads(solve(data, HOME=str(tmp_path)).stdout)["clues"] == told
    assert not list(tmp_path.iterdir())  # ONNX Runtime's would leave a device id there


def test_russian_without_its_data_is_refused_and_not_misread(tmp_path):
    data, _ = draw(LAYOUTS["plain_list"], 0, "ru", scale=0.6, tilt=0)
    run = solve(data, TESSDATA_PREFIX=str(tmp_path))
    assert run.returncode == 2
    assert b"paste the clues" in run.stderr and b"tesseract-ocr-rus" in run.stderr
