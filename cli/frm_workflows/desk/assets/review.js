// The decisions so far, as the review file has them. Nothing is shown as decided before it is saved.

import { getOfLecture, overlap, postToLecture } from "./lecture.js";

export const review = { revision: null, entries: [], lost: [], warnings: [] };

export const verdicts = () => review.entries.map((entry) => entry.verdict).filter(Boolean);
export const openEntries = () => review.entries.filter((entry) => !entry.verdict);

// "accept", "reject" or "open".
export const stateOf = (entry) => entry.verdict?.decision ?? "open";

// What the captions have for an entry as things stand.
export function shownFormula(entry) {
  if (entry.verdict) return entry.verdict.decision === "accept" ? entry.decided : null;
  return entry.kind === "shown" ? entry.found : null;
}

// Whether the file has changed since it was last read or written here.
export async function reread() {
  const answer = await getOfLecture("review", { known: review.revision });
  Object.assign(review, answer);
  return "entries" in answer;
}

// Each change has the verdict `before` and the one `after`; null is none. All are saved, or none.
export async function save(changes) {
  const touches = (verdict) => changes.some(({ after }) => after && overlap(after, verdict));
  const earlier = verdicts();
  Object.assign(review, await postToLecture("changes", { changes, seen: earlier.filter(touches) }));
  return undoing(changes);
}

// The file may spell a formula otherwise than it was typed, and undoing must name what is there.
function undoing(changes) {
  const saved = verdicts();
  const asSaved = (wanted) => saved.find((one) => one.start === wanted.start && one.end === wanted.end) ?? wanted;
  return changes.map(({ before, after }) => ({ before: after && asSaved(after), after: before })).reverse();
}

export async function giveUpLost() {
  Object.assign(review, await postToLecture("give-up-lost"));
}
