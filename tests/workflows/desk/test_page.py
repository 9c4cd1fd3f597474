"""An editor's work at the desk, in Chromium."""

import csv
import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import browser  # noqa: F401
from tests.cli.lectures import put
from tests.plugins.outputs.marked import srt
from tests.workflows.desk.editor import sit_down  # noqa: F401
from tests.workflows.desk.running import ARGUMENTS, CUES, LECTURE, decisions, start  # noqa: F401

# ruff: noqa: F811

CURVE = "x squared plus two x plus one"
RATIO = "a over b equals square root of c"
BOARD = "z cubed minus seven w"

ENDS_ON_SCREEN = """(pane, words) => {
    const run = [...pane.querySelectorAll("[data-start]")].find(run => run.textContent.includes(words));
    const range = new Range();
    range.setStart(run.firstChild, run.textContent.indexOf(words));
    range.setEnd(run.firstChild, range.startOffset + words.length);
    const boxes = range.getClientRects();
    const first = boxes[0], last = boxes[boxes.length - 1];
    return [[first.left + 3, first.top + 8], [last.right - 3, last.top + 8]];
}"""


@pytest.fixture
def file(tmp_path):
    return tmp_path / "talk.review.csv"


def decided_words(file):
    return [(words, decision) for words, _, decision in decisions(file)]


def drag_over(editor, words):
    first, last = editor.page.locator("#transcript").evaluate(ENDS_ON_SCREEN, words)
    editor.page.mouse.move(*first)
    editor.page.mouse.down()
    editor.page.mouse.move(*last, steps=3)
    editor.page.mouse.up()
    editor.wait()


def test_a_whole_round_through_to_the_captions(start, sit_down, frm, file):
    editor = sit_down(start())
    assert editor.left == 5
    assert not file.exists()

    editor.go_to(RATIO)
    editor.sees("#slide-title", "Slide 2")
    editor.sees("#around", "The ratio is")
    editor.press("r")
    assert decided_words(file) == [(RATIO, "reject")]
    editor.press("u")
    assert (decisions(file), editor.words) == ([], RATIO)
    editor.press("a")
    editor.sees("#alike", "Apply to 2 alike")
    editor.press("l", "Enter")
    assert (decided_words(file), editor.left) == ([(RATIO, "accept")] * 3, 2)

    editor.go_to(CURVE)
    editor.press("ArrowLeft", "ArrowLeft", "Shift+ArrowRight", "Shift+ArrowLeft")
    assert editor.words == "x squared plus two x"
    editor.type_latex(r"\frac{x")
    expect(editor.page.locator("#latex")).to_have_attribute("aria-invalid", "true")
    editor.press("Enter")
    editor.sees("#remark", "cannot be saved")
    editor.page.keyboard.type("^2}{1} + 2x")
    expect(editor.page.locator("#preview mfrac msup")).to_be_visible()
    editor.press("Enter")

    assert editor.words == BOARD
    editor.sees("#kind", "Sounds like maths")
    editor.press("1")
    editor.sees("#finished", "Nothing is left")

    drag_over(editor, "famous bell shape")
    assert editor.words == "famous bell shape"
    editor.page.click("#pick-part")
    editor.page.get_by_role("group", name="Parts").get_by_role("button", name="√c", exact=True).press("Enter")
    expect(editor.page.locator("#latex")).to_have_value(r"\sqrt{c}")
    editor.press("a")

    captions = editor.export()
    assert captions == frm("annotate", *ARGUMENTS[:5], "--review", file, "-f", "vtt").stdout
    assert "x squared plus two x [x²/1 + 2x] plus one" in captions
    assert captions.count(f"{RATIO} [a/b = √c]") == 3
    assert "famous bell shape [√c]" in captions
    assert f"{BOARD} [z³ − 7w]" in captions


def test_it_plays_just_the_passage(start, sit_down):
    editor = sit_down(start())
    editor.page.uncheck("#autoplay")
    editor.go_to(CURVE)
    editor.page.evaluate("""() => {
        const media = document.querySelector("video"), play = media.play;
        media.play = () => { media.dataset.from = media.currentTime; return play.call(media); };
        media.onpause = () => { media.dataset.to = media.currentTime; };
    }""")
    editor.press("Space")
    played = editor.page.locator("video[data-to]").evaluate("({ dataset }) => [+dataset.from, +dataset.to]")
    assert played == [pytest.approx(3.4, abs=0.1), pytest.approx(6.2, abs=0.9)]  # Said from 3.7 to 5.3 of 24 seconds.


def test_words_stay_text_and_any_of_them_get_suggestions(start, sit_down, tmp_path, file):
    put(tmp_path, {"talk.txt": f"Hello 😀 <img src=x onerror=alert(1)> to you all. Take {BOARD} now."})
    editor = sit_down(start("talk.txt", "--formula", r"\text{<b>bold</b>}+q", "--lang", "en"))
    editor.sees("#transcript", "😀 <img src=x onerror=alert(1)> to you")
    editor.sees("#silence", "No sound")
    drag_over(editor, "seven w")
    editor.sees("#kind", "Your selection")
    editor.type_latex(r"\text{<img src=x>}")
    editor.sees("#preview", "<img")
    assert editor.page.locator("main img, main b").count() == 0
    editor.press("Escape", "1")
    assert [(words, formula.replace(" ", "")) for words, formula, _ in decisions(file)] == [("seven w", "$7w$")]
    editor.sees("#entries [data-state=open]:has-text('cubed')", "z cubed minus")  # The rest stays open.
    assert "7w" in editor.export().replace(" ", "")


def test_a_kill_loses_nothing_and_is_shown(start, sit_down, file):
    desk = start()
    editor = sit_down(desk)
    editor.press("r", "r")
    desk.kill()
    at = editor.words
    editor.press("r")
    editor.sees("#trouble", "Not saved: the desk is not running")
    editor.sees("#saved", "Not saved")
    assert (editor.left, editor.words, len(decisions(file))) == (3, at, 2)
    again = sit_down(start())
    assert (again.left, again.words) == (3, at)


def test_a_failed_save_is_shown_and_can_be_tried_again(start, sit_down, file):
    editor = sit_down(start())
    editor.go_to(CURVE)
    file.mkdir()
    editor.press("a")
    editor.sees("#trouble", "Not saved: talk.review.csv")
    assert (editor.left, editor.violations()) == (5, [])
    file.rmdir()
    editor.page.click("#retry")
    editor.wait()
    assert (decided_words(file), editor.left) == ([(CURVE, "accept")], 4)
    expect(editor.page.locator("#trouble")).to_be_hidden()


def test_two_tabs_overwrite_nothing(start, sit_down, file):
    desk = start()
    one, other = sit_down(desk), sit_down(desk)
    other.page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")  # It stops looking at the file.
    one.go_to(CURVE)
    other.go_to(CURVE)
    one.press("r")
    other.press("ArrowLeft", "a")
    other.sees("#trouble", "Not saved")
    other.sees("#standing", "Rejected")
    other.go_to(RATIO)
    other.press("a")
    assert decided_words(file) == [(RATIO, "accept"), (CURVE, "reject")]
    one.sees("#left", "3 of 5")


def test_a_spreadsheets_save_is_kept_and_what_it_dropped_is_put_back(start, sit_down, file):
    editor = sit_down(start())
    editor.go_to(BOARD)
    editor.press("r")
    sheet = list(csv.DictReader(io.StringIO(file.read_text("utf-8-sig"))))  # The spreadsheet opens the file.
    editor.go_to(RATIO)
    editor.press("a")

    next(row for row in sheet if row["words"] == CURVE).update(decision="reject", note="ask the lecturer")
    saved = io.StringIO()
    writer = csv.DictWriter(saved, [*sheet[-1], "note"], delimiter=";")
    writer.writeheader()
    writer.writerows(sheet)
    file.write_text(saved.getvalue(), "cp1252", "replace")

    editor.sees("#lost", "has lost 1 decision")
    editor.page.click("text=Put them back")
    editor.sees("#left", "2 of 5")
    expect(editor.page.locator("#lost")).to_be_hidden()
    assert "ask the lecturer" in file.read_text("utf-8-sig")
    captions = editor.export()
    assert f"{CURVE}, as you see" in captions


def test_a_course_remembers_and_batch_applies_its_decisions(start, sit_down, frm, tmp_path):
    rules = "# Our own rules\nformat: 1\n"
    second = srt("Today there is more to say on this.", CUES[4], "That is all for now.")
    files = {"01.srt": LECTURE["talk.srt"], "02.srt": second, "frm.yaml": rules}
    put(tmp_path / "course", files | dict.fromkeys(["01.tex", "02.tex"], LECTURE["talk.tex"]))
    editor = sit_down(start("course", "--lang", "en"), ready="#course li")
    editor.sees("#course li >> nth=0", "5 of 5 left")
    editor.sees("#course li >> nth=1", "Done")
    assert editor.violations() == []
    editor.page.click("#course a >> nth=0")
    editor.page.wait_for_selector("#sheet:focus")
    editor.go_to(CURVE)
    editor.press("r")
    editor.go_to("famous bell shape")
    editor.type_latex("e^{-x^2}")
    editor.press("Enter", "m")
    editor.sees("#latest", "Remembered in course/frm.yaml")
    editor.press("u")
    assert (tmp_path / "course/frm.yaml").read_text("utf-8") == rules
    editor.go_to("famous bell shape")
    editor.press("m")
    assert (tmp_path / "course/frm.yaml").read_text("utf-8").startswith(rules)

    editor.page.click("#to-course")
    editor.sees("#course li >> nth=0", "4 of 6 left")
    editor.sees("#course li >> nth=1", "1 of 1 left")
    assert frm("batch", "course", "-o", "site", "--lang", "en", "-f", "srt").returncode == 0
    assert f"{CURVE}, as you see" in (tmp_path / "site/01.srt").read_text("utf-8")
    assert "famous bell shape *[e^(−x²)]" in (tmp_path / "site/02.srt").read_text("utf-8")


@pytest.mark.parametrize(("width", "scheme"), [(1366, "light"), (320, "dark")])
def test_no_violation_and_nothing_wider_than_the_window(start, sit_down, width, scheme):
    editor = sit_down(start(), width=width, color_scheme=scheme)
    editor.go_to(CURVE)
    editor.press("r")
    editor.go_to(RATIO)
    editor.press("a")
    editor.go_to(BOARD)
    assert editor.violations() == []
    assert editor.page.evaluate("document.documentElement.scrollWidth") == width
    for key in "l", "p", "x", "?":
        editor.press(key)
        assert editor.page.locator("dialog[open]").count() == 1
        assert editor.violations() == []
        editor.press("Escape")


def test_a_pdfs_page_is_shown_and_enlarged(start, sit_down, tmp_path):
    Image.new("RGB", (160, 90), "red").save(tmp_path / "talk.pdf")
    editor = sit_down(start("talk.srt", "--slides", "talk.pdf", "--lang", "en"))
    expect(editor.page.locator("#slide img")).to_have_js_property("naturalWidth", 1400)
    editor.press("z")
    expect(editor.page.locator("dialog[open] img")).to_be_visible()
    assert editor.violations() == []


def test_a_held_key_decides_once_and_keys_can_be_turned_off(start, sit_down):
    editor = sit_down(start())
    for _ in range(3):
        editor.page.keyboard.down("r")
    editor.page.keyboard.up("r")
    editor.press("?")
    editor.page.uncheck("#shortcuts")
    editor.press("Escape", "r")
    assert editor.left == 4


def test_a_run_of_parts_is_picked_and_a_click_moves_an_end(start, sit_down, file):
    editor = sit_down(start())
    editor.go_to(CURVE)
    editor.page.mouse.click(*editor.page.locator("#around").evaluate(ENDS_ON_SCREEN, "two x")[1])
    editor.wait()
    editor.press("p")
    for part in "x²", "2x":
        editor.page.locator(f"#pieces [aria-label='{part}']").press("Shift+Enter")
    expect(editor.page.locator("#latex")).to_have_value("x^2 + 2x")
    editor.press("a")
    assert decisions(file) == [("x squared plus two x", "$x^2 + 2x$", "accept")]


def test_keys_typed_ahead_act_in_order_and_never_behind_a_dialogue(start, sit_down, file):
    editor = sit_down(start())
    editor.go_to(RATIO)
    editor.page.evaluate("""() => ["r", "u", "a", "l", "Enter"].forEach(key =>
        document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))""")
    editor.wait()
    editor.sees("#alike-dialog", "Accepted")
    assert decided_words(file) == [(RATIO, "accept")]


def test_a_courses_list_has_the_titles_of_its_pages(start, sit_down, tmp_path):
    for number, topic in enumerate(["Curves", "Ratios"]):
        slides = f"# Algebra\n\n---\n\n# {topic}\n\n$x^2$\n"
        put(tmp_path / "course", {f"{number}.srt": LECTURE["talk.srt"], f"{number}.md": slides})
    editor = sit_down(start("course", "--lang", "en"), ready="#course li")
    expect(editor.page.locator("#course a")).to_have_text(["Curves", "Ratios"])


def test_a_formula_too_wide_for_its_button_scrolls_with_it(start, sit_down, tmp_path):
    terms = " + ".join(f"a_{{{number}}}" for number in range(40))
    put(tmp_path, {"wide.md": rf"$\frac{{{terms}}}{{b}}$ and $x^2 + 2x + 1$"})
    editor = sit_down(start("talk.srt", "--slides", "wide.md", "--lang", "en"))
    editor.press("p")
    button = editor.page.locator("#wholes button").first
    assert button.evaluate("button => (button.scrollLeft = 50, button.scrollLeft)") == 50
    expect(button).to_have_css("border-right-style", "dotted")
    assert editor.violations() == []
    editor.press("Escape")
    assert editor.violations() == []
