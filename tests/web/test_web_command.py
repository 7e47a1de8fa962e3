"""`futoshiki web`, as far as it can be tested without a browser."""

import base64
import gzip
import json
import random
import re
import socket
import subprocess
import sys
import threading
from http.client import HTTPConnection

import pytest
from helpers import ROOT
from systems import INTERRUPTIBLE, press_ctrl_c

from futoshiki import ALGORITHMS, HEURISTICS
from futoshiki.catalogue import topic
from futoshiki.cli import web
from futoshiki.cli.main import main
from futoshiki.errors import OptionError
from futoshiki.web import building, site_folder
from futoshiki.web.serving import HOST, PageServer

EXAMPLE = str(ROOT / "grids" / "example.fut")


def bundle_of(path):
    page = path.read_text(encoding="utf-8")
    bundle = json.loads(re.search('id="bundle">(.*?)</script>', page)[1])
    for name in ("catalogue", "puzzles"):
        bundle[name] = json.loads(gzip.decompress(base64.b64decode(bundle[name])))
    return bundle


def scrambled(size, count, values):
    """IDs of grids with random givens, which need have no solution."""
    draw = random.Random(1).choices
    return "".join(f"{size}:{','.join(map(str, draw(values, k=size**2)))},\n" for _ in range(count))


def test_one_small_file_holds_the_inputs_and_names_no_other_site(tmp_path):
    page = tmp_path / "PAGE.HTML"
    assert main(["web", EXAMPLE, "2:1,0,0,0,", "-o", str(page), "--lang", "fr"]) == 0
    assert page.stat().st_size < 600_000
    bundle = bundle_of(page)
    assert [puzzle["name"] for puzzle in bundle["puzzles"]] == ["example.fut #1", "#1"]
    assert (bundle["puzzles"][1]["id"], bundle["lang"]) == ("2:1,0,0,0,", "fr")
    text = page.read_text("utf-8") + json.dumps(bundle["catalogue"])
    assert set(re.findall(r"https?://[\w.]+", text)) == {"http://www.w3.org"}


def test_a_thousand_everyday_puzzles_fit_in_one_file(tmp_path):
    (tmp_path / "in.txt").write_text(scrambled(9, 1000, [0] * 9 + list(range(10))))
    assert main(["web", str(tmp_path / "in.txt"), "-o", str(tmp_path / "page.html")]) == 0
    assert len(bundle_of(tmp_path / "page.html")["puzzles"]) == 1000


def test_a_site_has_the_files_that_it_names_and_spares_others(tmp_path):
    (tmp_path / "mine.txt").write_text("kept")
    assert main(["web", "-o", str(tmp_path)]) == 0
    manifest = json.loads((tmp_path / "manifest.webmanifest").read_text())
    named = {icon["src"] for icon in manifest["icons"]} | {"service-worker.js", "mine.txt"}
    assert named <= {path.name for path in tmp_path.iterdir()}
    assert bundle_of(tmp_path / "index.html")["installable"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (". . .\n. 7 .\n. . .\n", "7"),
        (f"33:{'0,' * 33**2}\n", "sizes up to 32, not 33"),
        ("2:1,0,0,0,\n" * 1001, "up to 1000 puzzles"),
        (scrambled(20, 900, range(21)), "past 600 kB"),
    ],
    ids=["unreadable", "too large", "too many", "too heavy"],
)
def test_bad_input_is_named_and_nothing_is_written(tmp_path, capsys, text, cause):
    (tmp_path / "in.txt").write_text(text)
    assert main(["web", str(tmp_path / "in.txt"), "-o", str(tmp_path / "page.html")]) == 2
    assert cause in capsys.readouterr().err.replace(str(tmp_path), "")
    assert not (tmp_path / "page.html").exists()


def test_a_file_is_not_taken_for_a_folder(capsys):
    assert main(["web", "-o", EXAMPLE]) == 2
    assert "is neither" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("path", "host", "status"),
    [("/?x", "localhost:1", 200), ("/../core.wasm", HOST, 404), ("/", "elsewhere.test", 421)],
)
def test_the_server_gives_only_the_page_to_its_own_name(path, host, status):
    with PageServer(b"the page", 0) as server:
        threading.Thread(target=server.handle_request).start()
        connection = HTTPConnection(*server.server_address)
        connection.request("GET", path, headers={"Host": host})
        with connection.getresponse() as response:
            assert (response.status, response.read() == b"the page") == (status, status == 200)


def test_a_taken_port_is_refused_if_asked_for_and_otherwise_passed_over(monkeypatch, capsys):
    with socket.create_server((HOST, 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["web", "--port", str(port)]) == 2
        assert f"cannot serve on port {port}" in capsys.readouterr().err
        monkeypatch.setattr(web, "USUAL_PORT", port)
        with web.listen(b"", None) as server:
            assert server.server_port != port
        assert "is taken" in capsys.readouterr().err


def test_serving_opens_a_browser_and_ends_on_ctrl_c():
    script = """
import signal, sys, webbrowser
from futoshiki.cli.main import main
signal.signal(signal.SIGINT, signal.default_int_handler)
webbrowser.open = lambda url: print(url, flush=True)
sys.exit(main(["web", "--port", "0"]))
"""
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, encoding="utf-8", **INTERRUPTIBLE
    ) as run:
        announced, opened = run.stdout.readline(), run.stdout.readline()
        press_ctrl_c(run)
    assert opened.startswith("http://127.0.0.1:")
    assert opened.strip() in announced
    assert run.returncode == 130


def test_every_sentence_that_the_page_names_exists():
    source = "".join(path.read_text("utf-8") for path in building.HERE.glob("page/**/*.js"))
    own = re.findall(r'\b(?:t|phrase|button|iconButton)\(\s*"([\w.-]+)"', source)
    others = re.findall(rf'"({"|".join(building.TOPICS)})\.([\w.-]+)"', source)
    assert len(own) > 50
    keys = [("page", name) for name in own] + others
    assert [(file, name) for file, name in keys if name not in topic("en", file)] == []


def test_a_site_replaces_only_what_we_wrote(tmp_path, capsys):
    for puzzle in (EXAMPLE, "2:1,0,0,0,"):
        assert main(["web", puzzle, "-o", str(tmp_path)]) == 0
    for name in ("icon-192.png", "index.html"):
        mine = b"mine" + (tmp_path / name).read_bytes()
        (tmp_path / name).write_bytes(mine)
        assert main(["web", "-o", str(tmp_path)]) == 2
        assert name in capsys.readouterr().err and (tmp_path / name).read_bytes() == mine


def test_another_kind_of_file_is_not_made_a_folder(tmp_path):
    assert main(["web", "-o", str(tmp_path / "week.pdf")]) == 2
    assert not list(tmp_path.iterdir())
    assert main(["web", "-o", f"{tmp_path / 'example.org'}/"]) == 0


def test_every_algorithm_and_heuristic_has_a_name_in_words():
    names = [f"algorithm.{name}" for name in ALGORITHMS if name != "fast"]
    names += [f"heuristic.{name}" for name in HEURISTICS]
    assert [name for name in names if name not in topic("en", "page")] == []


def test_a_site_without_a_receipt_is_replaced_only_as_it_was_released(tmp_path, monkeypatch):
    shell = b'<link rel="manifest">%s//# sourceURL=page/main.js'
    page = shell % b'<script type="application/json" id="bundle">{"puzzles":[]}</script>'
    monkeypatch.setattr(site_folder, "_RELEASED", [site_folder._digest(shell % b"")])
    (index := tmp_path / "index.html").write_bytes(page + b"<p>Mine</p>")
    with pytest.raises(OptionError, match=r"index\.html"):
        site_folder.write_site(tmp_path, [], None)
    index.write_bytes(page)
    site_folder.write_site(tmp_path, [], None)
    assert index.read_bytes() != page
