"""Both faces of `prove`: their answers, and the files that they leave or do not."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from functools import partial
from random import Random

import pytest
from dratify import check_proof, parse_dimacs
from helpers import ROOT, random_variant
from systems import INTERRUPTIBLE, needs_sigterm, needs_symlinks, press_ctrl_c, windows_lacks

import futoshiki
from futoshiki import Grid, dumps

UNIQUE = dumps(futoshiki.read(ROOT / "grids" / "example.fut"), "fut")
UNSOLVABLE = dumps(Grid(5, adjacent=[(0, 0, 0, 1), (2, 2, 3, 2)]), "unequal")
# Far out of reach, since beliefs do not help with boxes.
ENDLESS = dumps(random_variant(36, Random(1), (6, 6), givens=0.1, signs=1), "fut")


@pytest.fixture(params=["program", "python"])
def face(request, tmp_path, monkeypatch):
    """The words that start `prove`, in an empty folder."""
    if request.param == "program":
        words = [request.getfixturevalue("program")]
    else:
        words = [sys.executable, "-m", "futoshiki"]
        monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
    monkeypatch.chdir(tmp_path)
    return [*words, "prove"]


def run(face, text, *words, **options):
    done = subprocess.run(
        [*face, *words], input=text, capture_output=True, encoding="utf-8", **options
    )
    assert all(line.startswith("futoshiki: ") for line in done.stderr.splitlines()), done.stderr
    return done


def files(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("text", "status", "code"), [(UNIQUE, "unique", 0), (UNSOLVABLE, "unsolvable", 1)], ids="01"
)
def test_a_verdict_comes_with_its_proof(face, tmp_path, text, status, code):
    done = run(face, text, "-", "-o", "é.1", "--json")
    assert (json.loads(done.stdout)["status"], done.returncode) == (status, code)
    written = files(tmp_path)
    assert check_proof(parse_dimacs(written["é.1.cnf"]), written["é.1.drat"]).ok
    futoshiki.prove(futoshiki.parse(text), "é.1")
    assert files(tmp_path) == written and len(written) == 2


@pytest.mark.parametrize(
    ("text", "words", "code", "said"),
    [
        (dumps(Grid(4), "fut"), ["-o", "p"], 1, "multiple"),
        (ENDLESS, ["-o", "p", "--max-nodes", "300"], 3, "stopped"),
        (UNIQUE, ["-o", "p", "--timeout", "0"], 3, "stopped"),
        (UNIQUE + UNIQUE, ["-o", "p"], 2, "one puzzle"),
        ("3:0,0", ["-o", "p"], 2, "<stdin>:1"),
        ("", ["-o", "p"], 2, "<stdin>"),
        (UNIQUE, [], 2, "-o"),
        (UNIQUE, ["-o", "./"], 2, "file name"),
        (UNIQUE, ["-o", "absent/p"], 2, "p.cnf"),
    ],
    ids=range(9),
)
def test_without_a_proof_the_folder_stays_as_it_was(face, tmp_path, text, words, code, said):
    (tmp_path / "p.drat").write_text("old", encoding="utf-8")
    done = run(face, text, "-", *words)
    assert done.returncode == code and said in done.stdout + done.stderr
    assert files(tmp_path) == {"p.drat": "old"}


def test_a_folder_in_the_place_of_one_file_stops_both(face, tmp_path):
    (tmp_path / "p.drat").mkdir()
    assert run(face, UNIQUE, "-", "-o", "p").returncode == 2
    assert os.listdir() == ["p.drat"]


@pytest.mark.parametrize("source", ["p.cnf", "p.drat", "."])
def test_no_output_replaces_an_input(face, tmp_path, source):
    name = source.strip(".") or "p.cnf"
    (tmp_path / name).write_text(UNIQUE, encoding="utf-8")
    done = run(face, "", source, "-o", "p")
    assert done.returncode == 2 and "cannot be the output" in done.stderr
    assert files(tmp_path) == {name: UNIQUE}


@needs_symlinks
def test_a_link_stays_and_a_file_keeps_its_mode(face, tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "p.drat").symlink_to("real")
    assert run(face, UNIQUE, "-", "-o", "p").returncode == 0
    assert (tmp_path / "p.drat").is_symlink() and files(tmp_path)["real"].endswith("0\n")
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o600


@windows_lacks("a limit on the size of files")
@pytest.mark.parametrize(("text", "name"), [(UNIQUE, "p.cnf"), (ENDLESS, "p.drat")], ids="01")
def test_a_full_disk_leaves_no_files(face, text, name):
    import resource

    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (2000, 2000))
    done = run(face, text, "-", "-o", "p", preexec_fn=limit)
    assert done.returncode == 2 and re.search(f"{name}: File too large", done.stderr)
    assert not done.stdout and not os.listdir()


@pytest.mark.parametrize(
    ("end", "code"),
    [(press_ctrl_c, 130), pytest.param(subprocess.Popen.terminate, 143, marks=needs_sigterm)],
)
def test_the_proof_is_written_as_it_goes_and_an_interruption_removes_it(face, tmp_path, end, code):
    (tmp_path / "in").write_text(ENDLESS, encoding="utf-8")
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*face, "in", "-o", "p"], **pipes, **INTERRUPTIBLE) as process:
        while not any(os.path.getsize(draft) for draft in tmp_path.glob(".*.part")):
            assert process.poll() is None
            time.sleep(0.01)
        end(process)
    assert process.returncode == code and os.listdir() == ["in"]


def test_ctrl_c_between_the_two_renames_parts_no_pair(tmp_path, monkeypatch):
    def replace(draft, target, real=os.replace):
        real(draft, target)
        signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(os, "replace", replace)
    with pytest.raises(KeyboardInterrupt):
        futoshiki.prove(Grid(1), tmp_path / "p")
    assert sorted(files(tmp_path)) == ["p.cnf", "p.drat"]


@pytest.mark.parametrize("words", [["--algorithm", "fc-binary"], ["--threads", "2"]])
def test_the_program_proves_with_fast_alone(program, tmp_path, words):
    done = run([program, "prove"], UNIQUE, "-", "-o", "p", *words, cwd=tmp_path)
    assert done.returncode == 2 and "only fast writes proofs" in done.stderr
