// Shows a part of the transcript with marks, and tells which words the editor selects or clicks in it.

import { element } from "./dom.js";
import { lengthOf, overlap, sameEnds, textOf, toWords } from "./lecture.js";
import { shownFormula, stateOf } from "./review.js";

// Runs of text, each of which knows its offset. `current` is the span that is being worked on.
export function markedText(span, entries, current) {
  const marks = [...entries, current].filter((mark) => mark && overlap(mark, span));
  const inside = marks.flatMap((mark) => [mark.start, mark.end]).filter((at) => span.start < at && at < span.end);
  const cuts = [...new Set([span.start, ...inside, span.end])].sort((one, other) => one - other);
  const nodes = [];
  for (let index = 1; index < cuts.length; index++) {
    const run = { start: cuts[index - 1], end: cuts[index] };
    const entry = marks.find((mark) => mark !== current && overlap(mark, run));
    const isCurrent = current && overlap(current, run);
    const attributes = { "data-start": run.start, "data-state": entry && stateOf(entry), "data-kind": entry?.kind };
    nodes.push(element(isCurrent ? "mark" : "span", attributes, textOf(run)));
    const formula = entry?.end === run.end && !isCurrent && shownFormula(entry);
    if (formula) nodes.push(element("span", { class: "gloss", "data-text": formula.plain }));
  }
  return nodes;
}

// `onSelect` gets the selected words, and `onClick` the one that was clicked.
export function watchWords(pane, { onSelect, onClick }) {
  let isMouseDown = false;
  let waiting;
  let reported = null;

  function reportSelection() {
    const span = selectedWords(pane);
    if (span && !(reported && sameEnds(span, reported))) onSelect(span);
    reported = span;
  }

  pane.addEventListener("pointerdown", (event) => (isMouseDown = event.pointerType === "mouse"));
  document.addEventListener("pointerup", () => {
    if (isMouseDown) reportSelection();
    isMouseDown = false;
  });
  // Fingers and caret browsing make a selection in steps, and give no sign of the last one.
  document.addEventListener("selectionchange", () => {
    clearTimeout(waiting);
    if (!isMouseDown) waiting = setTimeout(reportSelection, 900);
  });
  pane.addEventListener("click", (event) => {
    const selection = getSelection();
    if (!selection.isCollapsed || !event.target.matches("[data-start]")) return;
    const at = offsetOf(selection.anchorNode, selection.anchorOffset);
    const word = at !== null && toWords({ start: at - 1, end: at + 1 });
    if (word) onClick(word);
  });
}

function selectedWords(pane) {
  const selection = getSelection();
  if (selection.isCollapsed || !pane.contains(selection.anchorNode)) return null;
  const range = selection.getRangeAt(0);
  const runs = [...pane.querySelectorAll("[data-start]")].filter((run) => range.intersectsNode(run));
  if (!runs.length) return null;
  const last = runs.at(-1).firstChild;
  const start = offsetOf(range.startContainer, range.startOffset) ?? Number(runs[0].dataset.start);
  const end = last === range.endContainer ? offsetOf(last, range.endOffset) : offsetOf(last, last.length);
  return toWords({ start, end });
}

function offsetOf(node, units) {
  const start = node?.parentElement?.dataset.start;
  if (node?.nodeType !== Node.TEXT_NODE || start === undefined) return null;
  return Number(start) + lengthOf(node.data.slice(0, units));
}
