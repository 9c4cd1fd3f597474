// The passage in hand, with what the editor has changed in it and not yet saved. Keeps every panel in step with it.

import { byId } from "./dom.js";
import { getOfLecture, overlap, sameEnds } from "./lecture.js";
import { announce, showLost } from "./notices.js";
import { cue } from "./player.js";
import { drawQueue, inOrder } from "./queue.js";
import { review } from "./review.js";
import { post } from "./server.js";
import { described, drawFormula, drawSheet } from "./sheet.js";
import { drawSlide } from "./slide.js";
import { drawTranscript } from "./transcript.js";
import { run } from "./turns.js";

const MOST_SUGGESTIONS = 9;

// It has `start`, `end`, `time`, `slide`, `formula` and `suggestions`, and its `entry` unless it is a new selection.
export let draft = null;

export function drawAll({ follow = true } = {}) {
  drawSheet(draft, (index) => run("pickSuggestion", index));
  drawQueue(draft?.entry);
  drawTranscript(draft, { follow });
  showLost(review.lost.length);
}

export const showSlide = (number) => drawSlide(number, (latex) => run("pickPart", latex));

export async function openEntry(entry, { follow = true, isSilent = false } = {}) {
  if (!entry) {
    draft = null;
    drawAll();
    return showSlide();
  }
  const suggestions = entry.suggestions ?? (await getOfLecture("words", ends(entry))).suggestions;
  const isAccepted = entry.verdict?.decision === "accept";
  const isDictated = entry.verdict?.is_dictated;
  const formula = isAccepted ? { ...entry.decided, source: isDictated ? "speech" : "slide" } : entry.found;
  draft = { ...ends(entry), time: entry.time, slide: entry.slide, entry, formula };
  offer([entry.found, ...suggestions]);
  await present({ follow, isSilent });
}

export async function openWords(span, { follow = true } = {}) {
  const { suggestions, ...place } = await getOfLecture("words", ends(span));
  draft = { ...place, entry: null, formula: null };
  offer(suggestions);
  await present({ follow });
}

export async function moveEnds(span) {
  const { suggestions, time } = await getOfLecture("words", ends(span));
  Object.assign(draft, ends(span), { time, isChanged: true });
  offer(suggestions);
  drawAll();
  announce(described(draft));
}

export function setFormula(formula) {
  Object.assign(draft, { formula, isChanged: true });
  drawAll();
  announce(described(draft));
}

export async function typeFormula(typed) {
  const typing = draft;
  const latex = typed.trim().replace(/^\$+|(?<!\\)\$+$/g, "").trim();
  const source = typing.formula?.source ?? "speech";
  const asked = { latex, source };
  Object.assign(typing, { formula: latex ? asked : null, isChanged: true });
  const answer = latex && (await post("preview", { latex }));
  if (answer) Object.assign(asked, answer);
  if (draft === typing && (!latex || typing.formula === asked)) drawFormula(typing);
}

// After the file has changed. What the editor is typing stays.
export async function catchUp() {
  const old = draft?.entry;
  const entry = old && entryAt(old);
  const isUntouched = entry && sameEnds(entry, old) && JSON.stringify(entry.verdict) === JSON.stringify(old.verdict);
  if (old && !isUntouched && !draft.isChanged) return openEntry(entry, { isSilent: true });
  if (old) draft.entry = entry;
  const field = byId("latex");
  const { value, selectionStart, selectionEnd } = field;
  drawAll({ follow: false });
  Object.assign(field, { value, selectionStart, selectionEnd });
}

export function entryAt(span) {
  return review.entries.find((one) => sameEnds(one, span)) ?? review.entries.find((one) => overlap(one, span));
}

// The next open one after `span`, going round.
export function openAfter(span) {
  const entries = inOrder();
  const index = entries.indexOf(entryAt(span));
  return [...entries.slice(index + 1), ...entries].find((entry) => !entry.verdict);
}

function offer(suggestions) {
  const offered = [draft.formula && { ...draft.formula, ...ends(draft) }].filter(Boolean);
  const isNew = (one) => !offered.some((other) => other.latex === one.latex && sameEnds(other, one)) && offered.push(one);
  draft.suggestions = suggestions.filter((one) => one && isNew(one)).slice(0, MOST_SUGGESTIONS);
}

async function present({ follow, isSilent }) {
  drawAll({ follow });
  byId("sheet").scrollTop = 0;
  announce(`${described(draft)} ${byId("left").textContent}.`);
  if (!isSilent) cue(draft.time);
  await showSlide(draft.slide);
}

const ends = ({ start, end }) => ({ start, end });
