// The passage that is being worked on: its words, its formula and the other formulae that it may be.

import { byId, clock, counted, element, percent, typeset } from "./dom.js";
import { lecture, overlap, sameEnds, textOf, widened } from "./lecture.js";
import { KINDS, STATES } from "./queue.js";
import { review, shownFormula } from "./review.js";
import { markedText } from "./text.js";

const WORDS_AROUND = 18;
const MEANINGS = {
  shown: "in the captions unless you reject it",
  "near miss": "left out unless you accept it",
  unmatched: "no formula so far",
};

export function drawSheet(draft, onPick) {
  byId("details").hidden = !draft;
  byId("accept").disabled = !draft;
  byId("reject").disabled = !draft?.entry;
  byId("reopen").hidden = !draft?.entry?.verdict;
  drawHeading(draft);
  if (!draft) return;
  byId("reject").firstChild.textContent = draft.entry?.kind === "unmatched" ? "No formula" : "Reject";
  byId("around").lang = lecture.language;
  byId("around").replaceChildren("… ", ...markedText(widened(draft, WORDS_AROUND), review.entries, draft), " …");
  byId("latex").value = draft.formula?.latex ?? "";
  drawFormula(draft);
  const title = draft.formula ? "Or else" : "Suggestions";
  byId("suggestions-title").textContent = draft.suggestions.length ? title : "No suggestions";
  byId("suggestions").replaceChildren(...draft.suggestions.map((one, index) => suggestion(draft, one, index, onPick)));
}

function drawHeading(draft) {
  const entry = draft?.entry;
  byId("kind").textContent = draft ? (KINDS[entry?.kind] ?? "Your selection") : "Select words in the transcript";
  const facts = [draft?.time && clock(draft.time[0]), entry?.found && origin(entry.found)];
  if (entry && !entry.verdict) facts.push(MEANINGS[entry.kind]);
  byId("facts").textContent = facts.filter(Boolean).join(" · ");
  const decision = entry?.verdict?.decision ?? "open";
  byId("standing").textContent = STATES[decision];
  byId("standing").dataset.state = decision;
}

export function drawFormula(draft) {
  const formula = draft.formula;
  const preview = byId("preview");
  if (formula?.math) preview.replaceChildren(Object.assign(typeset(formula), { tabIndex: 0 }));
  else if (!formula) preview.replaceChildren(element("span", { class: "hint" }, "Pick a formula, or type one."));
  // While the LaTeX is broken, the last good preview stays, and fades.
  preview.classList.toggle("stale", Boolean(formula?.fault));
  byId("accept").classList.toggle("waiting", !formula || Boolean(formula.fault));
  byId("latex").setAttribute("aria-invalid", Boolean(formula?.fault));
  remark(formula?.fault ?? formula?.doubt ?? consequences(draft), Boolean(formula?.fault));
}

export function remark(text, isFault) {
  byId("remark").textContent = text;
  byId("remark").classList.toggle("fault", isFault);
}

function consequences(draft) {
  const displaced = review.entries.filter((one) => one !== draft.entry && overlap(one, draft) && shownFormula(one));
  if (displaced.length) return `Accepting this replaces ${displaced.map((one) => shownFormula(one).plain).join(", ")}.`;
  return draft.isChanged ? "Changed, and not saved until you accept." : "";
}

function origin(formula) {
  let source = formula.slide ? `slide ${formula.slide}` : "slide";
  if (formula.source === "speech") source = "dictated";
  if (formula.fromPicture) source += ", read from a picture";
  return `${source} · ${percent(formula.score)}`;
}

function suggestion(draft, formula, index, onPick) {
  const words = sameEnds(formula, draft) ? "" : `“${textOf(formula)}” · `;
  const note = words + origin(formula);
  const button = element(
    "button",
    { "aria-label": `${index + 1} Accept ${formula.plain}, ${note}` },
    element("kbd", {}, String(index + 1)),
    typeset(formula),
    element("small", { dir: "auto" }, note),
  );
  button.addEventListener("click", () => onPick(index));
  return element("li", {}, button);
}

// For a screen reader, which sees neither the mark nor the formula change.
export function described(draft) {
  const formula = draft.formula?.plain ?? "no formula";
  const heading = [byId("kind").textContent, byId("standing").textContent].filter(Boolean).join(", ");
  return `${heading}: “${textOf(draft)}”, ${formula}. ${counted(draft.suggestions.length, "suggestion")}.`;
}
