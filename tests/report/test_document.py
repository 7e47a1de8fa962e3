import re
import shlex
from collections import defaultdict
from statistics import median

import pytest
from helpers import ROOT, run_module

import futoshiki
from futoshiki.reference.rules import RULES
from futoshiki.reference.state import State
from report.analysis import analyse
from report.document import MANUAL_GRID, typeset
from report.document.examples import EXAMPLES
from report.figures import figures

SECTIONS = {
    "en": "Summary|Contents|1 User manual|2 Models and algorithms|3 Method"
    "|4 Backtrack against Forward-Checking|5 The binary model against the n-ary one"
    "|6 Variable heuristics|7 The improved Forward-Checking|8.2 Each rule added alone"
    "|8.3 Each rule removed alone|9.1 Size|9.2 Density of signs|10 Conclusion|Appendix",
    "fr": "Résumé|Table des matières|1 Manuel d'utilisation|2 Modèles et algorithmes|3 Méthode"
    "|4 Backtrack contre Forward-Checking|5 Modèle binaire contre modèle n-aire"
    "|6 Heuristiques de choix des variables|7 Le Forward-Checking amélioré"
    "|8.2 Chaque règle ajoutée seule|8.3 Chaque règle retirée seule|9.1 Taille"
    "|9.2 Densité de signes|10 Conclusion|Annexe",
}
BLANK = '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="1"/>'


@pytest.fixture
def written(text_of):
    """The text of a campaign's report, with blanks for the figures, which are slow to draw."""
    templates = "".join(path.read_text() for path in (ROOT / "report/document").rglob("*.typ"))
    blanks = dict.fromkeys([*re.findall(r'plot\("([\w-]+)"', templates), "binary", "nary"], BLANK)
    return lambda campaign, lang="en": text_of(typeset(analyse(campaign), blanks, lang))


def finished(*series):
    return [
        runs for runs in zip(*series, strict=True) if all(r["status"] != "stopped" for r in runs)
    ]


def gain(raw, setting, base, measure):
    return median(b[measure] / a[measure] for a, b in finished(raw[setting], raw[base]))


def test_the_text_states_the_raw_results(campaign, raw, written):
    text = written(campaign)
    for title in SECTIONS["en"].split("|"):
        assert title in text
    time, nodes, checks = (
        gain(raw, "fc-binary", "bt-binary", measure) for measure in ("seconds", "nodes", "checks")
    )
    assert (
        f"Against bt-binary, fc-binary is {time:.1f} times faster, visits {nodes:.0f} times fewer "
        f"nodes and makes {checks:.1f} times fewer checks. It finishes 7 of 8 grids, against 7"
    ) in text
    assert "fc-nary is 1.7 times slower, visits the same number of nodes" in text
    assert "The saving has two sources" in text
    assert "contradict" not in text

    medians = (
        median(run[measure] for run in raw[setting] if run["size"] == 5)
        for measure in ("nodes", "checks")
        for setting in ("bt-nary", "fc-nary")
    )
    assert " ".join(f"{each:,.0f}" for each in medians) + " 6×6 2/2 2/2" in text
    assert "9×9 0/1 0/1 ≥" in text
    for runs in finished(raw["bt-binary"], raw["bt-nary"], raw["fc-binary"]):
        assert runs[0]["name"] + "".join(f"{run['nodes']:,}" for run in runs) in text


def test_the_french_text_has_french_words_and_numbers(campaign, raw, written):
    text = written(campaign, "fr")
    for title in SECTIONS["fr"].split("|"):
        assert title in text
    time = f"{gain(raw, 'fc-binary', 'bt-binary', 'seconds'):.1f}".replace(".", ",")
    assert f"Face à bt-binary, fc-binary est {time} fois plus rapide" in text
    for english in ("times", "checks", "which", "Against", "Table 1", "Finished"):
        assert english not in text


@pytest.mark.parametrize(
    ("lang", "true", "false"),
    [
        (
            "en",
            (
                "Forward-Checking is 4.1 times slower, visits 10 times more nodes",
                "The results contradict this on 7 grids",
                "it is not repaid in time",
                "fast is 18 times slower",
                "The time is lower with lex",
                "Time is lost by filtering ahead",
                "the matchings save more time than they take",
            ),
            (
                "The saving has two sources",
                "Its lead shows",
                "The largest gain measured is that of chains",
            ),
        ),
        (
            "fr",
            (
                "est 4,1 fois plus lent, multiplie le nombre de nœuds par 10",
                "On perd du temps à filtrer",
            ),
            ("L'économie a deux sources", "Son avance montre"),
        ),
    ],
)
def test_a_reversed_ranking_reverses_the_claims(campaign, written, lang, true, false):
    before = written(campaign, lang)
    # Inverting every cost reverses every comparison. Stopped runs cannot be inverted.
    for (number, setting), run in campaign.runs.items():
        costs = {name: 10**9 // max(getattr(run, name), 1) for name in ("nodes", "checks")}
        if number == 7:
            run = run._replace(status="stopped")
        else:
            run = run._replace(**costs, seconds=1e-8 / run.seconds)
        campaign.runs[number, setting] = run
    after = written(campaign, lang)
    for phrase in true:
        assert phrase in after
        assert phrase not in before
    for phrase in false:
        assert phrase in before
        assert phrase not in after


def test_nothing_is_claimed_when_every_run_was_stopped(campaign, written):
    campaign.runs = {key: run._replace(status="stopped") for key, run in campaign.runs.items()}
    text = written(campaign)
    assert "cannot be ranked, since neither finishes a grid" in text
    assert "The time limit hides the shape" in text
    for claim in ("times faster", "times slower", "times fewer", "times more", "ranks first"):
        assert claim not in text
    assert "Aucune heuristique ne termine" in written(campaign, "fr")


def test_a_busy_machine_is_owned_up_to(campaign, written):
    for share in (0.5, 1):
        runs = campaign.runs.items()
        campaign.runs = {key: run._replace(cpu_seconds=share * run.seconds) for key, run in runs}
        assert ("The machine was busy: the long runs had only" in written(campaign)) == (share < 1)


def test_the_figures_plot_the_raw_results(campaign, raw):
    lines = defaultdict(list)
    for name, figure in figures(analyse(campaign), "en"):
        for axes in figure.axes:
            assert "log" in (axes.get_xscale(), axes.get_yscale())
            for line in axes.lines:
                lines[name, line.get_gid()].append(line.get_xydata().T.tolist())

    for setting in ("bt-binary", "fc-binary"):
        by_size = [[run["nodes"] for run in raw[setting] if run["size"] == n] for n in (4, 5, 6, 9)]
        [(_, exact)], [(_, bound)] = (
            lines["binary", f"nodes:{setting}:{kind}"] for kind in ("exact", "bound")
        )
        assert (exact, bound) == ([*map(median, by_size[:3])], by_size[3])

    [(times, shares)] = lines["basics-solved", "fc-nary"]
    assert times[1:-1] == sorted(run["seconds"] for (run,) in finished(raw["fc-nary"]))
    assert shares[-1] == 100 * 7 / 8

    (lex_time, _), _ = lines["heuristics", "median"][0]
    assert lex_time == pytest.approx(gain(raw, "dom/deg", "fc-binary", "seconds"))


@pytest.mark.parametrize("name", RULES)
def test_each_picture_shows_what_its_rule_does(name):
    rows, signs = EXAMPLES[name]
    less = [(0, i, 0, i + 1) if sign == "<" else (0, i + 1, 0, i) for i, sign in enumerate(signs)]
    state = State(futoshiki.Grid(5, less=less), binary=True)
    cells = " ".join(rows).replace("*", "").split()
    state.domains[: len(cells)] = [frozenset(map(int, cell.replace("-", ""))) for cell in cells]
    for unit in {"naked-singles": [1], "chains": [0, 1, 2, 1], "fish": [1]}.get(name, [0]):
        RULES[name].revise(state, unit)
    assert state.domains[: len(cells)] == [set(map(int, cell.split("-")[0])) for cell in cells]


def test_the_commands_of_the_manual_work():
    assert futoshiki.parse(MANUAL_GRID) == futoshiki.read(ROOT / "grids/example.fut")
    manual = (ROOT / "report/document/sections/manual.typ").read_text()
    commands = re.findall(r"^futoshiki (.+)", manual, re.MULTILINE)
    assert len(commands) == 4
    for command in commands:
        assert run_module("futoshiki", *shlex.split(command), cwd=ROOT).returncode == 0
