import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from formula_rules import FrmError, Notice, SlideSummary, Source, Stretch, write_result
from frm_plugins.outputs.restoring import read_result
from frm_workflows.review.applying import apply_review
from tests.plugins.outputs.marked import marked, srt


def lecture():
    said = srt("😀 Take x squared plus one", "and two times x, or a plus b.")
    result = marked(said, ("x squared plus one", "x^2 + 1"), ("two times x", "2x"), near=[("a plus b", "a + b")])
    slide = SlideSummary(1, "slides.tex", 1, "Squares", ("x^2 + 1", "2x"))
    return replace(result, timeline=(Stretch(0, 20, 1),), slides=(slide,), warnings=(Notice("mind this"),))


def read(text):
    return read_result(Source("result.json", text.encode()))


def changed(path, value):
    content = place = json.loads(write_result(lecture(), "json"))
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    return json.dumps(content)


def paths(value, above=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [path for key, child in children for path in [(*above, key), *paths(child, (*above, key))]]


def test_a_result_comes_back_as_it_was_stored():
    review = Source("review.csv", b"words,formula,decision\na plus b,a-b,\ntwo times x,2x,reject")
    reviewed = replace(apply_review(lecture(), review), warnings=())
    assert [found.decision for found in (reviewed.annotations[1], *reviewed.near_misses)] == ["accept", "reject"]
    for result in (lecture(), reviewed):
        assert read(write_result(result, "json")) == result


def test_unknown_keys_are_ignored():
    assert read(changed(["annotations", 0, "later"], 1)) == lecture()


def test_stored_markup_is_not_trusted():
    assert read(changed(["annotations", 0, "mathml"], "<script>alert(1)</script>")) == lecture()


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["format"], 2, "is a result of format 2, and this frm reads 1"),
        (["text"], "Edited " * 20, "annotations[0].spoken is not the text from start to end"),
        (["annotations", 1, "end"], 999, "annotations[1].end must lie between"),
        (["annotations", 0, "latex"], "y", "annotations[0].latex is not that part of the formula"),
        (["annotations", 0, "decision"], "reject", "annotations[0].decision must be accept"),
        (["cues", 1, "time"], [float("nan"), 1], "cues[1].time must be a list of two numbers"),
        (["cues", 1, "start"], 0, "cues[1] begins before the one before it ends"),
        (["slides"], {}, "slides must be a list of objects"),
    ],
)
def test_a_fault_is_named_with_its_key(path, value, message):
    with pytest.raises(FrmError) as refusal:
        read(changed(path, value))
    assert str(refusal.value).startswith(f"result.json: {message}")


@pytest.mark.parametrize("text", ["", '{"text": "Whisper wrote this"}', "[1]", '{"format": 1,\n"te', "[" * 100_000])
def test_other_files_are_refused(text):
    with pytest.raises(FrmError, match="is not a stored result"):
        read(text)


@given(st.data(), st.none() | st.integers(-1, 60) | st.floats() | st.text(max_size=3) | st.sampled_from([[], {}, True]))
def test_what_is_read_can_be_written_in_every_format(data, value):
    path = data.draw(st.sampled_from(paths(json.loads(write_result(lecture(), "json")))))
    try:
        result = read(changed(path, value))
    except FrmError:
        return
    for format in ("json", "csv", "markdown", "terminal", "html", *["srt", "vtt"] * bool(result.cues)):
        assert write_result(result, format)
