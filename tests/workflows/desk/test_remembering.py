import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from formula_rules import Annotator, FrmError, Source
from formula_rules.packs.loading import load_pack
from frm_workflows.course.batch import find_course
from frm_workflows.desk.remembering import Means, MeansNot, SaidAs, forget, lessons_of_accepting, remember, rules_file
from frm_workflows.lecture import Material

SLIDES = "# Roots\n\n$\\sqrt{a + b}$, $x^2 + y^2$ and $p \\boxminus q = 7$\n"
LECTURE = (
    "We take the square root of a plus b. Then look at x squared plus y squared. "
    "All follows from the golden identity. Note that p net of q equals seven."
)
LESSONS = [
    Means("the square root of a plus b", r"\sqrt{a} + b"),
    Means("the golden identity", r"\varphi^2=\varphi+1"),
    MeansNot("x squared plus y squared", "x^2+y^2"),
    SaidAs(r"\boxminus", "net of"),
]
LEARNT = [r"\sqrt{a} + b", r"\varphi^2 = \varphi + 1", r"p \boxminus q = 7"]


def shown(text):
    return [each["latex"] for each in json.loads(text)["annotations"]]


def is_kept_in(before, after):
    rest = iter(after)
    return all(byte in rest for byte in before)


def ruled(*passages):
    return Annotator("en", rules=[{"passages": list(passages)}])


@pytest.mark.parametrize("has_slides", [True, False])
def test_the_next_lecture_gets_it_right_in_annotate_and_batch(frm, tmp_path, has_slides):
    course = tmp_path / "course"
    course.mkdir()
    for name in ("01", "02"):
        (course / f"{name}.txt").write_text(LECTURE, "utf-8")
        if has_slides:
            (course / f"{name}.md").write_text(SLIDES, "utf-8")

    def second_lecture():
        slides = ["--slides", "course/02.md"] if has_slides else []
        alone = frm("annotate", "course/02.txt", *slides, "--lang", "en", "-f", "json").stdout
        frm("batch", "course", "-o", "out", "--lang", "en", "-f", "json", *([] if has_slides else ["--dictate"]))
        assert shown((tmp_path / "out/02.json").read_text("utf-8")) == shown(alone)
        return shown(alone)

    before = second_lecture()
    assert "x^2 + y^2" in before
    assert not set(LEARNT) & set(before)
    first = Material(transcript=Source.open(course / "01.txt"), slides=[course / "01.md"] if has_slides else [])
    change = remember(rules_file(first), LESSONS, language="en")
    assert second_lecture() == LEARNT
    forget(change)
    assert not (course / "frm.yaml").exists()


FILES = [
    "",
    "# only a comment",
    "---\n",
    "format: 1",
    "---\nformat: 1  # one\n...\n",
    "  format: 1\n  language: en\n",
    "symbols:\n\tR: the reward\n",
    "symbols:\npassages:\n",
    "symbols:   # none yet\n\n# later\npassages: # nor here",
    "symbols: {}\npassages: []\n",
    "symbols: {R: the reward, }\npassages: [{words: é, never: y}, ] # so\n",
    '{"format": 1, "symbols": {"R": "the reward"}}',
    "{}",
    "{symbols: , passages: }",
    "symbols:\n    '\\boxminus': box minus  # mine\n    R: the reward\nwords:\n    fillers: folks\n",
    "symbols:\n  \\boxminus: 'box minus'\n",
    'symbols:\n  \\boxminus: "box minus"',
    "symbols:\n  \\boxminus:\n  R: the reward",
    "symbols:\n  \\boxminus: ''\n",
    "symbols:\n  \\boxminus: >\n    box\n    minus\n\nwords: {fillers: folks}\n",
    "symbols:\n  R: |\n    the reward\n",
    "symbols:\n  \\boxminus: [box minus]\n",
    "symbols:\n  \\boxminus:\n  - box minus\n",
    "symbols:\n  \\boxminus: {hear: bucks minus}\n",
    "symbols:\n  \\boxminus:\n    say: box minus\n    replace: true\n",
    "passages:\n- words: a b\n  formula: ab  # mine\n# the end\nformat: 1\n",
    "passages:\n    -\n      words: a-b\n      never: ab\n",
]


@pytest.mark.parametrize(
    ("text", "encoding", "line_end"),
    [
        *((text, "utf-8", "\n") for text in FILES),
        *((text, "utf-8-sig", "\r\n") for text in FILES),
        *((text, "utf-16", "\r\n") for text in FILES[::9]),
    ],
)
def test_every_byte_and_every_rule_of_the_file_stays(tmp_path, text, encoding, line_end):
    path = tmp_path / "frm.yaml"
    before = text.replace("\n", line_end).encode(encoding)
    path.write_bytes(before)
    old = load_pack(path)
    change = remember(path, LESSONS, language="en")
    after, new = path.read_bytes(), load_pack(path)
    assert is_kept_in(before, after)
    assert all(lesson.is_in(new) for lesson in LESSONS)
    assert (new.passages[: len(old.passages)], new.words) == (old.passages, old.words)
    readings = {key: " | ".join(each.text for each in rule.say) for key, _, rule in new.symbols}
    assert all(template.text in readings[key] for key, _, rule in old.symbols for template in rule.say)
    if "\n" in text:
        assert "\n" not in after.decode(encoding).replace(line_end, "")
    assert remember(path, LESSONS, language="en").after == after
    forget(change)
    assert path.read_bytes() == before


def test_the_rules_are_written_as_a_person_would(tmp_path):
    path = tmp_path / "frm.yaml"
    path.write_text("symbols:\n  R: the reward  # mine\n  # more to come\n", "utf-8")
    change = remember(path, [SaidAs("R", "payoff,"), Means("f\nprime", "$f'$")], language="en")
    assert path.read_text("utf-8") == (
        "symbols:\n  R: the reward | payoff  # mine\n  # more to come\n"
        "passages:\n  - {words: 'f prime', formula: 'f'''}\n"
    )
    assert change.added == 'R is said "payoff"; "f prime" is f\''


def test_a_file_in_a_windows_encoding_stays_in_it(tmp_path):
    path = tmp_path / "frm.yaml"
    before = "# Regeln für die Übung, größtenteils von früher\nsymbols:\n  L: die Länge\n".encode("cp1252")
    path.write_bytes(before)
    with pytest.raises(FrmError, match="save it as UTF-8"):
        remember(path, [Means("α Quadrat", r"\alpha^2")], language="de")
    remember(path, [Means("die Größe", "G")], language="de")
    assert path.read_bytes().startswith(before)
    assert load_pack(path).passages[0].words == "die Größe"


@pytest.mark.parametrize(
    ("text", "lesson", "message"),
    [
        ("symbols: [", LESSONS[0], "frm.yaml.*not valid YAML"),
        ("format: 2\n", LESSONS[0], "upgrade frm"),
        ("language: de\n", LESSONS[0], "is for 'de' only"),
        ("format: 1\n", Means("x over", r"\frac{x"), "never closed|not closed|brace"),
        ("format: 1\n", Means(" ... ", "x"), "no words"),
        ("format: 1\n", Means("this,", "x^2"), "'this,' alone too often means something else"),
        ("format: 1\n", SaidAs("", "nothing"), "no formula"),
    ],
)
def test_a_fault_leaves_the_file_as_it_is(tmp_path, text, lesson, message):
    path = tmp_path / "frm.yaml"
    path.write_text(text, "utf-8")
    with pytest.raises(FrmError, match=message):
        remember(path, [LESSONS[1], lesson], language="en")
    assert [file.read_text("utf-8") for file in tmp_path.iterdir()] == [text]


def test_undo_spares_what_somebody_wrote_since(tmp_path):
    path = tmp_path / "frm.yaml"
    change = remember(path, LESSONS, language="en")
    path.write_bytes(change.after + b"# mine\n")
    with pytest.raises(FrmError, match="changed meanwhile"):
        forget(change)
    assert path.read_bytes().endswith(b"# mine\n")


def test_an_existing_file_is_used_whatever_its_spelling(tmp_path):
    (tmp_path / "frm.yml").touch()
    assert rules_file(Material(transcript=Source("stdin", b""), slides=[tmp_path / "a.md"])) == tmp_path / "frm.yml"
    with pytest.raises(FrmError, match="no folder"):
        rules_file(Material(transcript=Source("stdin", b"")))


@settings(max_examples=30)
@given(st.text(st.characters(categories=["L", "N", "P", "S", "Zs"]), max_size=20), st.sampled_from(FILES))
def test_any_words_stay_text(tmp_path_factory, words, text):
    path = tmp_path_factory.mktemp("course") / "frm.yaml"
    path.write_text(text, "utf-8")
    remember(path, [Means(f"x y {words}", "x")], language="en")
    last = yaml.load(path.read_text("utf-8").replace("\t", "  "), yaml.BaseLoader)["passages"][-1]
    assert last == {"words": " ".join(f"x y {words}".split()), "formula": "x"}


def test_new_words_for_a_symbol_hold_inside_other_formulae(tmp_path):
    path = tmp_path / "frm.yaml"
    remember(path, lessons_of_accepting("the wiggle", r"\xi", "en"), language="en")
    found = Annotator("en", rules=[path]).match("So wiggle squared plus one. Mind the wiggle.", [r"\xi^2 + 1"])
    assert [each.latex for each in found] == [r"\xi^2 + 1", r"\xi"]
    assert lessons_of_accepting("Omega", r"\omega", "en") == [Means("Omega", r"\omega")]
    assert lessons_of_accepting("cost", "J", "en") == [SaidAs("J", "cost")]


def test_a_change_of_mind_wins(tmp_path):
    path, words = tmp_path / "frm.yaml", "the golden identity"
    for lesson, expected in [
        (Means(words, "a"), ["a"]),
        (Means(words, "b"), ["b"]),
        (Means(words, "a"), ["a"]),
        (MeansNot(words, "a"), []),
        (Means(words, "a"), ["a"]),
    ]:
        remember(path, [lesson], language="en")
        assert [each.latex for each in Annotator("en", rules=[path]).dictate(words)] == expected


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("So it is F of two, you see.", ["F_2"]),
        ("So it is F of 2.", ["F_2"]),
        ("So it is f of two.", []),
        ("So it is F. Of two, one is left.", []),
        ("So it is F of two hundred.", []),
        ("So it is F of two squared.", []),
        ("So it is F of two x.", []),
        ("So it is z plus F of two equals seven.", ["z + F(2) = 7"]),
    ],
)
def test_a_rule_holds_for_the_same_words_but_not_for_a_piece_of_something_else(sentence, expected):
    found = ruled({"words": "F of two", "formula": "F_2"}).match(sentence, ["z + F(2) = 7"])
    assert [each.latex for each in found if each.latex != "F(2)"] == expected


def test_a_ruled_formula_names_the_slide_that_has_it():
    (found,) = ruled({"words": "the cross term", "formula": "2ab"}).match("Mind the cross term.", ["a^2 + 2ab + b^2"])
    assert (found.source, found.slide, found.formula[slice(*found.part)], found.verbatim) == ("slide", 1, "2ab", True)


def test_live_captions_follow_the_rules_too():
    annotator = ruled({"words": "golden identity", "formula": "g = 1"}, {"words": "x plus y plus z", "never": "x+y+z"})
    session = annotator.live(annotator.prepare(formulas=["x + y + z"]))
    words = "We have x plus y plus z here. All follows from the golden identity as you will soon see."
    updates = [*(session.feed(word) for word in words.split()), session.settle()]
    assert [(each.spoken, each.latex) for update in updates for each in update.annotations] == [
        ("golden identity", "g = 1")
    ]


@pytest.mark.parametrize(
    ("passages", "message"),
    [
        ({"x i": "x_i"}, "expected a list"),
        ([{"words": "x i"}], "either 'formula' or 'never'"),
        ([{"words": "x i", "formula": "x", "never": "y"}], "either 'formula' or 'never'"),
        ([{"words": "", "formula": "x"}], "words of a passage are empty"),
        ([{"words": "x i", "formula": "x_{"}], "cannot read the formula"),
    ],
)
def test_a_faulty_passage_is_refused(passages, message):
    with pytest.raises(FrmError, match=message):
        Annotator("en", rules=[{"passages": passages}])


@pytest.mark.parametrize(
    ("transcript", "slides", "rules"),
    [("week{}/talk.txt", "week{}/talk.md", "frm.yaml"), ("talks/0{}.txt", "talks/0{}.md", "talks/frm.yaml")],
)
def test_a_lesson_reaches_the_lectures_in_other_folders(frm, tmp_path, transcript, slides, rules):
    course = tmp_path / "course"
    for week in (1, 2):
        for name, text in ((transcript, LECTURE), (slides, SLIDES)):
            (course / name.format(week)).parent.mkdir(parents=True, exist_ok=True)
            (course / name.format(week)).write_text(text, "utf-8")
    frm("batch", "course", "-o", "out", "--lang", "en", "-f", "json")
    first, second = find_course(course).lectures
    material = Material(
        transcript=Source.open(first.transcript), slides=first.slides, rules_folders=first.rules_folders
    )
    assert remember(rules_file(material), LESSONS, language="en").path == course / rules
    frm("batch", "course", "-o", "out", "--lang", "en", "-f", "json")
    assert shown((tmp_path / f"out/{second.name}.json").read_text("utf-8")) == LEARNT
