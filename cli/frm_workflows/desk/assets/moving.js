// The commands that write nothing: go to a passage, hear it, and prepare its ends and its formula.

import { backToSheet, visit } from "./deciding.js";
import { byId } from "./dom.js";
import { catchUp, draft, drawAll, entryAt, moveEnds, openAfter, openEntry, openWords, setFormula, showSlide } from "./draft.js";
import { moved, overlap, sameEnds } from "./lecture.js";
import { announce, showStanding } from "./notices.js";
import { pickPart } from "./parts.js";
import { playOrPause } from "./player.js";
import { inOrder } from "./queue.js";
import { reread, review } from "./review.js";
import { enlarge, neighbour, shownSlide } from "./slide.js";
import { openDialog } from "./turns.js";

// The entry from which the queue goes on after a selection in between.
let bookmark = null;

async function step(by) {
  const entries = inOrder();
  const isAside = !draft?.entry || (draft.entry.kind === "added" && bookmark);
  const entry = isAside ? (bookmark && entryAt(bookmark)) ?? entries[0] : entries[entries.indexOf(draft.entry) + by];
  bookmark = null;
  if (entry) await visit(entry);
  else announce("The queue ends here.");
  backToSheet();
}

async function select(span, options) {
  bookmark ??= draft?.entry;
  const entry = review.entries.find((one) => sameEnds(one, span));
  if (entry) await visit(entry, options);
  else await openWords(span, options);
  leaveTranscript();
  backToSheet();
}

// So that the arrow keys move the passage's ends, and no longer scroll.
function leaveTranscript() {
  byId("transcript").blur();
}

const moveEnd = (side, isLater) => draft && moveEnds(moved(draft, side, isLater));
const turnSlide = (by) => shownSlide() && showSlide(neighbour(shownSlide(), by).number);

export const moving = {
  next: () => step(1),
  previous: () => step(-1),
  nextOpen: () => visit(openAfter(draft ?? { start: 0, end: 0 }) ?? draft?.entry),
  select,
  setEnds: moveEnds,
  startEarlier: () => moveEnd("start", false),
  startLater: () => moveEnd("start", true),
  endEarlier: () => moveEnd("end", false),
  endLater: () => moveEnd("end", true),
  play: () => playOrPause(draft?.time),
  playWithLeadIn: () => playOrPause(draft?.time, { withLeadIn: true }),
  previousSlide: () => turnSlide(-1),
  nextSlide: () => turnSlide(1),
  enlarge,
  help: () => openDialog("help-dialog"),
  redraw: () => drawAll(),

  async visit(entry) {
    bookmark = null;
    await visit(entryAt(entry));
    backToSheet();
  },

  async clickWord(word) {
    const entry = review.entries.find((one) => overlap(one, word));
    if (!entry) return;
    await visit(entry, { follow: false });
    leaveTranscript();
    backToSheet();
  },

  moveNearerEnd(word) {
    const isStart = word.start + word.end < draft.start + draft.end;
    return moveEnds(isStart ? { start: word.start, end: draft.end } : { start: draft.start, end: word.end });
  },

  async revert() {
    if (draft?.entry && draft.isChanged) await openEntry(draft.entry, { isSilent: true });
  },

  async pickPart(latex = draft?.entry?.found?.whole) {
    if (!draft || !shownSlide()) return;
    await pickPart(shownSlide(), latex, (part) => {
      setFormula({ ...part, source: "slide" });
      byId("sheet").focus();
    });
  },

  // Another tab or a spreadsheet may have saved.
  async lookAtFile() {
    try {
      if (await reread()) {
        await catchUp();
        announce(`The review file was changed elsewhere. ${byId("left").textContent}.`);
      }
      showStanding("unreadable", "");
    } catch (error) {
      showStanding("unreadable", `Nothing can be saved: ${error.message}.`);
    }
  },
};
