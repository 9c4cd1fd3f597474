import pytest
from hypothesis import given
from hypothesis import strategies as st

from formula_rules import FrmError, Source
from frm_workflows.slide_times import read_slide_times


def read(text):
    return read_slide_times(Source("times.csv", text.encode()))


@pytest.mark.parametrize(
    "text",
    [
        "0 1\n90.5 2\n3700 5",
        "0,1\n90.5,2\n3700,5",
        "0 1\n90,5 2\n3700 5",
        "0:00, 1\n1:30.5, 2\n1:01:40, 5\n",
        "00:00:00,000 1\n00:01:30,500 2\n01:01:40,000 5\n",
        "1\t0\n2\t90.5\n5\t3700",
        "\ufeffsep=;\r\nFolie;Zeit\r\n1;0\r\n2;90,5\r\n;\r\n5;3700\r\n",
        'Lecture 3\n\n"Slide title","End time","Slide number","Start time"\n"A, b",90.5,1,0\n7,3700,2,90.5\nC,,5,3700',
        "time_ms,slide\n0,1.0\n90500,2.0\n3700000,5.0",
        "time_ms,slide_index\n0,1\n90500,2\n3700000,5",
        "# week 3, part 2\nSlide 1 - 0:00\nSlide 2 - 1:30.5\n# break\nSlide 5 - 61:40",
        "[0:00] 1 Welcome\n[1:30.5] 2 Sums of 2 terms\n[1:01:40] 5 The end",
        "12:00:00 AM,1\n12:01:30.5 AM,2\n1:01:40 AM,5",
        "0 Sek;1\n1 min 30,5 Sek.;2\n1 Std 1 min 40 Sek;5",
        "0 с;1\n1 мин 30,5 с;2\n1 ч 1 мин 40 сек;5",
        "0s: 1\n1m30.5s: 2\n1h1m40s: 5",
        "| time | slide |\n|---|---|\n| 0 | 1 |\n| 90.5 | 2 |\n| 3700 | 5 |",
        "```csv\ntime;slide\ns;-\n0;1\n9,05E+01;2\n3 700;5\n```\n",
        "3700 5\n0 1\n90.5 2",
    ],
)
def test_ways_of_writing(text):
    assert read(text) == [(0, 1), (90.5, 2), (3700, 5)]


@pytest.mark.parametrize("text", ["1 5\n2 60\n3 200", "5 1\n60 2\n200 3"])
def test_whole_numbers_in_either_order(text):
    assert read(text) == [(5, 1), (60, 2), (200, 3)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no time"),
        ("0:00\n1:30\n", "holds no time"),
        ("0:00\n1:30,2\n", "times.csv:1: is not a time with a slide"),
        ("0:0o,1\n1:30,2\n", "times.csv:1: is not a time with a slide"),
        ("0:00,1\nsoon,2\n2:00,3", "times.csv:2: 'soon' is no time"),
        ("0:00,1\n1:00,two\n", "times.csv:2: 'two' is no slide"),
        ("time,slide\nn/a,1\n60,2", "times.csv:2: is not a time"),
        ("0 1\n-5 2\n9 3", "times.csv:2: '-5 2' is no time"),
        ("0:00,0\n1:00,1", "count from 1"),
        ("time;slide\n900;1\n1.200;2\n1.400;3", "times.csv:3: '1.200' may be"),
    ],
)
def test_faults_are_named(text, message):
    with pytest.raises(FrmError, match=message):
        read(text)


@given(st.lists(st.sampled_from([*'019:.,; \t\n"#-|sm', "time", "slide", "٣", " AM"])).map("".join))
def test_any_text_gives_times_or_our_error(text):
    try:
        times = read(text)
    except FrmError:
        return
    assert times == sorted(times, key=lambda entry: entry[0])
    assert all(time >= 0 and slide >= 1 for time, slide in times)
