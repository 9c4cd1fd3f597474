// The commands that write: decide, undo, apply to all alike, and remember.

import { byId, counted, element } from "./dom.js";
import { catchUp, draft, entryAt, openAfter, openEntry } from "./draft.js";
import { getOfLecture, lecture, overlap, postToLecture, sameEnds, textOf, widened } from "./lecture.js";
import { announce, clearTrouble, showSaving, showTrouble } from "./notices.js";
import { giveUpLost, reread, review, save, verdicts } from "./review.js";
import { post } from "./server.js";
import { remark } from "./sheet.js";
import { markedText } from "./text.js";
import { dropWaiting, openDialog, run } from "./turns.js";

// Each step has a `label`, the `place` to go back to, and the `changes` or the rule's `ticket` that undo it.
const steps = [];
// The decision that "alike" and "remember" are about, and the open passages that are like it.
let latest = null;

async function accept(formula = draft?.formula, span = draft) {
  if (!draft) return;
  if (!formula) return refuse("There is no formula yet. Pick a suggestion, or type one.");
  if (formula.fault) {
    byId("latex").focus();
    return refuse(`This cannot be saved: ${formula.fault}`);
  }
  const verdict = verdictOn(span, formula, "accept");
  const clashes = (other) => sameEnds(other, span) || (overlap(other, span) && other.decision === "accept");
  await decide(verdict, verdicts().filter((other) => other === draft.entry?.verdict || clashes(other)));
}

function refuse(reason) {
  dropWaiting();
  remark(reason, true);
}

async function reject() {
  const entry = draft?.entry;
  if (!entry) return;
  const verdict = verdictOn(entry.found ?? entry, entry.found ?? entry.decided, "reject");
  await decide(verdict, verdicts().filter((other) => other === entry.verdict || sameEnds(other, verdict)));
}

function verdictOn({ start, end }, formula, decision) {
  return { start, end, latex: formula?.latex ?? "", decision, is_dictated: formula?.source === "speech" };
}

async function decide(verdict, replaced) {
  const from = draft.entry;
  const removals = replaced.slice(1).map((before) => ({ before, after: null }));
  const changes = [...removals, { before: replaced[0] ?? null, after: verdict }];
  const undoing = await saved(changes);
  if (!undoing) return;
  const label = labelOf(entryAt(verdict));
  steps.push({ label, place: from ?? verdict, changes: undoing });
  // An editor who reads through the transcript stays there.
  const rest = review.entries.find((entry) => from && !entry.verdict && overlap(entry, from));
  const next = from && (rest ?? openAfter(verdict));
  await openEntry(next ?? entryAt(verdict), { isSilent: !next });
  await showLatest(label, verdict);
  announce(`${label}. ${byId("announcer").textContent}`);
  backToSheet();
}

function labelOf(entry) {
  const words = `“${textOf(entry)}”`;
  if (!entry.decided) return `No formula in ${words}`;
  return `${entry.verdict.decision === "accept" ? "Accepted" : "Rejected"} ${entry.decided.plain} for ${words}`;
}

// The changes that undo these, or null if they could not be saved.
async function saved(changes) {
  showSaving("Saving…");
  try {
    const undoing = await save(changes);
    showSaving("Saved");
    clearTrouble();
    return undoing;
  } catch (error) {
    dropWaiting();
    showSaving("Not saved", true);
    if (error.isConflict) {
      showTrouble(`Not saved: ${error.message}. The other decision stands; decide again to replace it.`);
      await reread();
      await catchUp();
    } else {
      showTrouble(`Not saved: ${error.message}.`, () => run("saveAgain", changes));
    }
    return null;
  }
}

async function saveStep(label, place, changes) {
  const undoing = await saved(changes);
  if (!undoing) return false;
  steps.push({ label, place, changes: undoing });
  await catchUp();
  await showLatest(label);
  announce(`${label}. ${byId("left").textContent}.`);
  return true;
}

async function undo() {
  const step = steps.at(-1);
  if (!step) return announce("There is nothing to undo.");
  if (step.changes && !(await saved(step.changes))) {
    // A step that somebody else has overtaken must not block those before it.
    const isOvertaken = step.changes.some(({ before }) => before && !verdicts().some((one) => isSame(one, before)));
    if (isOvertaken) steps.pop();
    return;
  }
  steps.pop();
  if (!step.changes) await post("forget", { ticket: step.ticket });
  await openEntry(entryAt(step.place) ?? openAfter(step.place), { isSilent: true });
  await showLatest(`Undone: ${step.label}`);
  announce(`Undone: ${step.label}.`);
}

const isSame = (one, other) => sameEnds(one, other) && one.latex === other.latex && one.decision === other.decision;

async function showLatest(label, verdict = null) {
  const alike = verdict ? (await getOfLecture("alike", { start: verdict.start, end: verdict.end })).verdicts : [];
  latest = verdict && { verdict, alike, label };
  byId("latest").hidden = false;
  byId("latest-text").textContent = byId("latest-text").title = label;
  byId("undo").hidden = !steps.length;
  byId("remember").hidden = !verdict?.latex;
  byId("alike").hidden = !alike.length;
  byId("alike").firstChild.textContent = `Apply to ${alike.length} alike`;
}

// Coming to a passage that is decided makes it the one that "alike" and "remember" are about.
export async function visit(entry, options) {
  await openEntry(entry, options);
  if (entry?.verdict) await showLatest(labelOf(entry), entry.verdict);
}

function offerAlike() {
  if (!latest?.alike.length) return announce("No open passage is like the last decision.");
  byId("alike-title").textContent = latest.label;
  const rows = latest.alike.map((verdict, index) => {
    const box = element("input", { type: "checkbox", name: "alike", value: index, checked: "" });
    const words = element("span", { lang: lecture.language }, ...markedText(widened(verdict, 8), [], verdict));
    return element("li", {}, element("label", {}, box, words));
  });
  byId("alike-list").replaceChildren(...rows);
  openDialog("alike-dialog");
}

async function applyToTicked(indices) {
  const { verdict, alike, label } = latest;
  const isOpen = (one) => one && !verdicts().some((other) => overlap(one, other));
  const changes = indices.map((index) => alike[index]).filter(isOpen).map((after) => ({ before: null, after }));
  const wasOpen = draft?.entry && !draft.entry.verdict;
  const wider = `${label}, and ${changes.length} alike`;
  if (!changes.length || !(await saveStep(wider, verdict, changes))) return;
  if (wasOpen && draft.entry.verdict) await openEntry(openAfter(draft) ?? draft.entry);
  await showLatest(wider, verdict);
}

async function remember() {
  if (!latest?.verdict.latex) return announce("Accept or reject a formula first.");
  const { verdict } = latest;
  const rule = await postToLecture("remember", { start: verdict.start, end: verdict.end });
  const label = `Remembered in ${rule.file}: ${rule.added.trim() || "it was there already"}`;
  steps.push({ label, place: verdict, ticket: rule.ticket });
  await showLatest(label, verdict);
  byId("remember").hidden = true;
  announce(label);
}

// The button that was pressed may be gone.
export function backToSheet() {
  const focused = document.activeElement;
  if (focused === document.body || !focused.checkVisibility()) {
    byId("sheet").focus({ preventScroll: true });
  }
  if (byId("kind").getBoundingClientRect().top < 0) byId("work").scrollIntoView();
}

byId("alike-form").addEventListener("submit", (event) => {
  event.preventDefault();
  byId("alike-dialog").close();
  run("applyToTicked", new FormData(event.target).getAll("alike"));
});

export const deciding = {
  accept: () => accept(),
  reject,
  undo,
  remember,
  applyToAlike: offerAlike,
  applyToTicked,

  async pickSuggestion(index) {
    const suggestion = draft?.suggestions[index];
    if (suggestion) await accept(suggestion, suggestion);
  },

  async reopen() {
    const before = draft?.entry?.verdict;
    if (before) await saveStep(`Reopened “${textOf(before)}”`, before, [{ before, after: null }]);
    backToSheet();
  },

  async saveAgain(changes) {
    const { before, after } = changes.at(-1);
    if (draft) draft.isChanged = false;
    await saveStep(`Saved the decision on “${textOf(after ?? before)}”`, after ?? before, changes);
    backToSheet();
  },

  async restoreLost() {
    const changes = review.lost.map((after) => ({ before: null, after }));
    if (changes.length) await saveStep(`Put back ${counted(changes.length, "decision")}`, review.lost[0], changes);
    backToSheet();
  },

  async giveUpLost() {
    await giveUpLost();
    await catchUp();
    backToSheet();
  },
};
