// The whole transcript. A paragraph is drawn again only when its marks change, which keeps a long lecture quick.

import { byId, clock, element, scrollWithin } from "./dom.js";
import { lecture, overlap, spansOf, toWords } from "./lecture.js";
import { review, shownFormula, stateOf } from "./review.js";
import { markedText } from "./text.js";

const pane = byId("transcript");
let paragraphs = [];

export function buildTranscript() {
  pane.lang = lecture.language;
  paragraphs = lecture.paragraphs.map((span) => ({ span, node: element("p", { dir: "auto" }), drawn: null }));
  pane.replaceChildren(...paragraphs.map(({ node }) => node));
}

export function drawTranscript(current, { follow }) {
  for (const paragraph of paragraphs) {
    const { span, node } = paragraph;
    const entries = review.entries.filter((entry) => overlap(entry, span));
    const marks = entries.map((entry) => [entry.start, entry.end, stateOf(entry), shownFormula(entry)?.plain]);
    const look = JSON.stringify([marks, current && overlap(current, span) && [current.start, current.end]]);
    if (look === paragraph.drawn) continue;
    paragraph.drawn = look;
    const label = [span.time !== null && clock(span.time), span.speaker].filter(Boolean).join(" ");
    node.replaceChildren(element("span", { class: "when" }, label), ...markedText(span, entries, current));
  }
  const mark = pane.querySelector("mark");
  if (follow && mark) scrollWithin(pane, mark);
}

// Typing shows each place of some words; Enter takes the one that is shown, and the arrow keys go on to the others.
export function watchFind({ onShow, onPick }) {
  const field = byId("find");
  let places = [];
  let index = 0;

  function show(step) {
    index = (index + step + places.length) % places.length || 0;
    const where = places.length ? `${index + 1} of ${places.length}` : "Not found";
    byId("matches").textContent = field.value.trim() ? where : "";
    if (places.length) onShow(places[index]);
  }

  field.addEventListener("input", () => {
    const typed = field.value.match(/[^\s.,;]+/g) ?? [];
    const escaped = typed.map((word) => word.replace(/[\\^$*+?()[\]{}|/]/g, "\\$&"));
    places = typed.length ? spansOf(new RegExp(escaped.join("[\\s.,;]+"), "giu")) : [];
    index = 0;
    show(0);
  });
  field.addEventListener("blur", () => (byId("matches").textContent = ""));
  field.addEventListener("keydown", (event) => {
    if (event.key === "ArrowDown") show(1);
    else if (event.key === "ArrowUp") show(-1);
    else if (event.key === "Enter" && places.length) onPick(toWords(places[index]) ?? places[index]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
}
