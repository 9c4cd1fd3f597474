// The list of a course's lectures, with what is left in each.

import { byId, element } from "./dom.js";
import { get } from "./server.js";

export const lectureAddress = (lecture) => `?${new URLSearchParams({ lecture: lecture.name })}`;

export async function showCourse(course) {
  const tallies = course.lectures.map((lecture) => {
    const tally = element("span", { class: "hint" }, "Counting…");
    const link = element("a", { href: lectureAddress(lecture), dir: "auto" }, lecture.title);
    byId("course").append(element("li", {}, link, tally));
    return tally;
  });
  byId("course").hidden = false;
  // One at a time, so that a lecture that the editor opens waits for one other at most.
  for (const [number, tally] of tallies.entries()) await count(number, tally);
  await showTitles();
}

// What the decks have in common is no title, so these are known only once all lectures have been read.
async function showTitles() {
  const { lectures } = await get("course");
  const links = byId("course").querySelectorAll("a");
  lectures.forEach((lecture, number) => (links[number].textContent = lecture.title));
}

async function count(number, tally) {
  try {
    const { left, total, awaitsTranscription } = await get(`lectures/${number}/progress`);
    if (awaitsTranscription) return tally.replaceChildren("A recording; open it to count");
    const bar = element("progress", { max: total || 1, value: total ? total - left : 1, "aria-label": "Decided" });
    tally.replaceChildren(left ? `${left} of ${total} left` : "Done", bar);
  } catch (error) {
    tally.className = "fault";
    tally.textContent = error.message;
  }
}
