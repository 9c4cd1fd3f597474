"""A pack's labels and its words for files, through the command, with a pack that is installed as anyone's."""

import json
import re
from pathlib import Path

import pytest

from formula_rules import Annotator, FrmError, Source, hookimpl, languages, write_result
from formula_rules.packs.labels import LABELS
from formula_rules.packs.language import load_language
from formula_rules.packs.loading import load_pack
from frm_plugins.outputs.restoring import read_result

UKRAINIAN = """\
language: {code: uk, name: Українська}
symbols:
  '+': плюс
  x: ікс
  y: ігрек
labels:
  slide: "Слайд <b>*{number}*</b>"
  dictated_note: "Коштує $1"
  passages: {one: "{count} формула", few: "{count} формули", many: "{count} формул", other: "{count} формули"}
  results: {one: "{count} результат", few: "{count} результати", many: "{count} результатів", other: "{count}"}
file_words:
  lecture: лекці*
  kinds: слайди, субтитри, лекці*
  slide: слайд
  time: час, хв
  minutes: хв
  reject: ні
  speaker: мовець
  short_words: el, y
"""
DECK = r"\begin{frame}$x+y$\end{frame}\begin{frame}$y+x$\end{frame}"


@pytest.fixture
def uk(frm, tmp_path):
    """Runs the command with that pack installed."""
    env = {"FRM_DATA_DIR": str(tmp_path / "data")}
    pack = tmp_path / "data/packs/uk/own/pack.yaml"
    pack.parent.mkdir(parents=True)
    pack.write_text(UKRAINIAN, encoding="utf-8")
    (tmp_path / "deck.tex").write_text(DECK)
    (tmp_path / "talk.txt").write_text("Маємо ікс плюс ігрек.", encoding="utf-8")
    return lambda *arguments, **more: frm(*arguments, env=env, **more)


def annotated(run, *more):
    done = run("annotate", "talk.txt", "--slides", "deck.tex", "--lang", "uk", *more)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("code", languages())
def test_every_installed_language_has_every_label(code):
    assert {name for pack in load_language(code).packs for name in pack.labels} == set(LABELS)


def test_a_page_has_the_packs_labels_as_text_and_english_for_the_rest(uk):
    page = annotated(uk, "-f", "html")
    assert '<body lang="uk"' in page
    assert "1 формула" in page
    assert "Слайд &lt;b&gt;*1*&lt;/b&gt;" in page
    assert ">Index of formulae<" in page
    assert r"## Слайд \<b\>\*1\*\</b\>" in annotated(uk, "-f", "markdown")


def test_a_course_pairs_by_the_packs_words_and_counts_in_its_plural_forms(uk, tmp_path):
    course = tmp_path / "course"
    course.mkdir()
    for number, times in ((1, 22), (2, 5)):
        (course / f"{9 - number} травня, лекція {number}.txt").write_text("Маємо ікс плюс ігрек. " * times, "utf-8")
        (course / f"слайди {number}.tex").write_text(DECK)
    assert uk("batch", "course", "--lang", "uk", "-o", "site").returncode == 0
    page = (tmp_path / "site/index.html").read_text("utf-8")
    assert re.findall(r"\d+ формул\w*", page) == ["27 формул", "5 формул", "22 формули"]
    assert "without slides" not in page
    found = json.loads(re.search(r'id="course-data">(.*?)</script>', page)[1])["labels"]["found"]
    said = [found["forms"][int(found["picks"][count])] for count in (1, 3, 11, 121)]
    assert [each.split()[1] for each in said] == ["результат", "результати", "результатів", "результат"]


def test_slide_times_speakers_and_decisions_are_read_in_the_packs_words(uk, tmp_path):
    captions = "1\n00:00:01,000 --> 00:00:02,000\n[Мовець 1] так\n\n2\n00:02:01,000 --> 00:02:04,000\nікс плюс ігрек\n"
    (tmp_path / "talk.txt").write_text(captions, "utf-8")
    (tmp_path / "times.csv").write_text("Слайд;Час (хв)\nслайд 2;0\nслайд 1;2\n", "utf-8")
    result = json.loads(annotated(uk, "--slide-times", "times.csv", "-f", "json"))
    assert [stretch["slide"] for stretch in result["timeline"]] == [2, 1]
    assert result["text"].startswith("так")
    (tmp_path / "review.csv").write_text("words,formula,decision\nікс плюс ігрек,$x+y$,Ні\n", "utf-8")
    assert result["annotations"]
    assert not json.loads(annotated(uk, "--review", "review.csv", "-f", "json"))["annotations"]


def test_the_packs_short_words_are_no_variables_in_its_lectures_alone(uk, tmp_path):
    lines = [
        "# Uno",
        "Ahora vemos que para todo x > 0 el valor crece.",
        "Tomemos por ejemplo n = 3 y m = 4.",
        "Queda entonces y = 2 y + 1 ahora.",
    ]
    (tmp_path / "deck.md").write_text("\n\n".join(lines))

    def formulas(code):
        return json.loads(uk("slides", "deck.md", "--lang", code, "-f", "json").stdout)["slides"][0]["formulas"]

    assert formulas("uk") == ["x > 0", "n = 3", "m = 4", "y = 2y + 1"]
    assert formulas("en")[0] == "x > 0el"


def test_a_result_renders_in_english_without_its_pack_or_with_a_faulty_one(uk, frm, tmp_path):
    annotated(uk, "-o", "result.json")
    assert "## Slide 1" in frm("render", "result.json", "-f", "markdown").stdout
    (tmp_path / "data/packs/uk/own/pack.yaml").write_text(UKRAINIAN.replace("{number}", "{numbr}"), "utf-8")
    done = uk("render", "result.json", "-f", "markdown")
    assert "## Slide 1" in done.stdout
    assert "pack.yaml:7: unknown placeholder 'numbr'; did you mean 'number'?" in done.stderr


def test_an_english_lecture_reads_no_other_pack(uk, tmp_path):
    (tmp_path / "data/packs/uk/own/pack.yaml").write_text("labels: [\nfile_words: [")
    (tmp_path / "talk.txt").write_text("1\n00:00:01,000 --> 00:00:02,000\n[Speaker 1] Take x plus y.\n")
    (tmp_path / "times.csv").write_text("time,slide\n0,1\n")
    done = uk("annotate", "talk.txt", "--slides", "deck.tex", "-l", "en", "--slide-times", "times.csv", "-f", "html")
    assert done.returncode == 0
    assert "uk" not in done.stderr


def test_a_regional_pack_inherits_the_labels_that_it_does_not_give(uk, tmp_path):
    pack = tmp_path / "data/packs/de-CH/own/pack.yaml"
    pack.parent.mkdir(parents=True)
    pack.write_text("language: {code: de-CH, extends: de}\nlabels: {close: Schliessen, index: Alle Formeln}")
    page = uk("annotate", "-", "--slides", "deck.tex", "-l", "de-CH", "-f", "html", stdin="Also x plus y.").stdout
    assert ">Alle Formeln<" in page
    assert "1 gesprochene Formel" in page


OWN_LABELS = """\
labels:
  slide: "Board {number}"
  next_lecture: Onward
  lectures: {one: "{count} evening", other: "{count} evenings"}
"""


def test_a_courses_labels_reach_its_pages_and_are_kept_in_its_results(frm, tmp_path):
    course = tmp_path / "course"
    course.mkdir()
    (course / "frm.yaml").write_text(OWN_LABELS)
    for name in ("one", "two"):
        (course / f"{name}.txt").write_text("Now take x plus y.")
        (course / f"{name}.tex").write_text(DECK)
    for _ in ("written", "unchanged"):
        done = frm("batch", "course", "--lang", "en", "-o", "site")
        assert "warning" not in done.stderr
        assert "2 evenings" in (tmp_path / "site/index.html").read_text("utf-8")
        assert ">Onward<" in (tmp_path / "site/one.html").read_text("utf-8")
    (course / "frm.yaml").unlink()
    assert "## Board 1" in frm("render", "site/one.json", "-f", "markdown").stdout


def test_a_plugin_that_is_passed_in_labels_its_page_and_is_told_of_its_file_words(tmp_path):
    (tmp_path / "uk.yaml").write_text(UKRAINIAN, encoding="utf-8")

    class Ukrainian:
        @hookimpl
        def pronunciation_rules(self):
            return {"uk": tmp_path / "uk.yaml"}

    annotator = Annotator("uk", plugins=[Ukrainian()])
    result = annotator.annotate("Маємо ікс плюс ігрек. " * 5, annotator.prepare(formulas=["x+y"]))
    assert "5 формул" in write_result(result, "html")
    assert [(each.line, each.message[:25]) for each in annotator.warnings] == [(12, "`file_words` are not used")]


@pytest.mark.parametrize("rules", [[], ["--rules", "frm.yaml"]])
def test_file_words_in_a_courses_rules_get_one_warning(frm, tmp_path, rules):
    (tmp_path / "frm.yaml").write_text("file_words:\n  slide: board\n")
    (tmp_path / "deck.tex").write_text(DECK)
    done = frm("annotate", "-", "--slides", "deck.tex", "-l", "en", *rules, stdin="Take x plus y.")
    assert done.stderr.count("frm.yaml:2: `file_words` are not used here") == 1


@pytest.mark.parametrize("labels", [[], {"slide": "{0.real}"}, {"slide": ["a"]}, {"slides": {"one": "a"}}])
def test_a_stored_result_with_faulty_labels_is_refused(labels):
    stored = {"format": 1, "language": "en", "text": "", "annotations": [], "labels": labels}
    with pytest.raises(FrmError, match=r"^result\.json"):
        read_result(Source("result.json", json.dumps(stored).encode()))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('labels: {slide: "Dia {number.real}"}', "unknown placeholder 'number.real'"),
        ('labels: {slide: "Dia {number"}', "this '{' belongs to no placeholder"),
        ('labels: {slide: "Dia"}', "needs the placeholder {number}"),
        ('labels: {close: "{count}"}', "unknown placeholder 'count'"),
        ('labels: {slides: {one: "1 dia"}}', "needs the plural form 'other'"),
        ('labels: {slides: {several: "{count}"}}', "unknown plural form 'several'"),
        ('labels: {clos: "x"}', "did you mean 'close'?"),
        ('file_words: {functions: "t^g"}', "is no name of a function"),
        ('file_words: {slide: "*dia"}', "is not of the form word, word[s] or word*"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(tmp_path, line, message):
    file = Path(tmp_path, "pack.yaml")
    file.write_text(f"format: 1\n{line}\n")
    with pytest.raises(FrmError, match=re.escape(message)) as caught:
        load_pack(file)
    assert (caught.value.notice.file, caught.value.notice.line) == (str(file), 2)
