"""How quickly a large course is searched in Chromium. The lectures of a folder that `frm batch` wrote are repeated.

python -m tests.benchmarks.course_search OUTPUT_FOLDER

Times are those that the page's thread is busy, so that other programs do not count.
"""

import json
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import sync_playwright

from frm_workflows.course.index import index_page
from frm_workflows.course.model import STATE_FOLDER, Outcome
from tests.programs import program

LECTURES = 111
QUERIES = "the", "x", "x^2", "sigma", "maximum likelihood", r"\frac{\partial f}{\partial x}"


def busy_seconds(session):
    metrics = session.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def search(page, session, query):
    began = busy_seconds(session)
    page.evaluate("query => { location.hash = new URLSearchParams({ q: query }); found.textContent = ''; }", query)
    page.locator("#found:not(:empty)").wait_for(timeout=120_000)
    return busy_seconds(session) - began


if __name__ == "__main__":
    records = sorted(Path(sys.argv[1], STATE_FOLDER).glob("*.json"))
    outcomes = [Outcome(**json.loads(record.read_bytes())["outcome"]) for record in records]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        index = Path(folder, "index.html")
        index.write_text(index_page("Course", list(islice(cycle(outcomes), LECTURES))), "utf-8")
        page = playwright.chromium.launch(executable_path=program("chromium", "chromium-browser")).new_page()
        page.goto(index.as_uri())
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        first = search(page, session, "lecture")
        print(
            f"{LECTURES} lectures, {index.stat().st_size / 1e6:.1f} MB; the first search, which unpacks: {first:.2f} s"
        )
        for query in QUERIES:
            seconds = search(page, session, query)
            print(f"{query}: {page.inner_text('#found')}, {seconds * 1000:.0f} ms, {seconds / first:.0%} of the first")
