// The list of what needs a person, and the count of what is left.

import { byId, clock, counted, element, scrollWithin } from "./dom.js";
import { lecture, sameEnds, textOf } from "./lecture.js";
import { openEntries, review, stateOf } from "./review.js";

export const KINDS = { shown: "Shown", "near miss": "Near miss", unmatched: "Sounds like maths", added: "Added" };
export const STATES = { accept: "Accepted", reject: "Rejected", open: "" };

const list = byId("entries");
const rows = new Map();

export function inOrder() {
  if (byId("order").value === "doubt") return review.entries;
  return review.entries.toSorted((one, other) => one.start - other.start);
}

export function watchQueue(onPick) {
  list.addEventListener("click", (event) => {
    const row = event.target.closest("[role=option]");
    if (row) onPick(inOrder()[[...list.children].indexOf(row)]);
  });
}

export function drawQueue(current) {
  const entries = inOrder();
  const wanted = entries.map(rowOf);
  const kept = new Set(wanted);
  [...list.children].filter((row) => !kept.has(row)).forEach((row) => row.remove());
  wanted.forEach((row, index) => list.children[index] === row || list.insertBefore(row, list.children[index]));
  list.hidden = !wanted.length;

  list.querySelector("[aria-selected=true]")?.removeAttribute("aria-selected");
  list.removeAttribute("aria-activedescendant");
  const selected = current && wanted[entries.findIndex((entry) => sameEnds(entry, current))];
  if (selected) {
    selected.setAttribute("aria-selected", "true");
    list.setAttribute("aria-activedescendant", selected.id);
    scrollWithin(list, selected);
  }
  drawTally();
}

function rowOf(entry) {
  const formula = entry.decided ?? entry.found;
  const state = stateOf(entry);
  const key = JSON.stringify([entry.start, entry.end, entry.kind, state, formula?.plain]);
  if (!rows.has(key)) {
    const facts = [STATES[state] || KINDS[entry.kind], entry.time && clock(entry.time[0])].filter(Boolean).join(" · ");
    const row = element(
      "div",
      { role: "option", id: `entry-${rows.size}`, "data-state": state, "data-kind": entry.kind },
      element("span", { lang: lecture.language, dir: "auto" }, textOf(entry)),
      element("small", {}, facts, formula && ` · ${formula.plain}`),
    );
    rows.set(key, row);
  }
  return rows.get(key);
}

function drawTally() {
  const left = openEntries().length;
  const total = review.entries.length;
  byId("left").textContent = `${left} of ${total} left`;
  byId("progress").max = total || 1;
  byId("progress").value = total - left;
  byId("finished").hidden = left > 0;

  const warnings = [...review.warnings, ...lecture.warnings];
  const box = byId("warnings");
  box.hidden = !warnings.length;
  box.querySelector("summary").textContent = counted(warnings.length, "warning");
  box.querySelector("ul").replaceChildren(...warnings.map((warning) => element("li", {}, warning)));
}
