// The list of a course's lectures, with what is left in each.

import { byId, element } from "./dom.js";
import { get } from "./server.js";

export const lectureAddress = (lecture) => `?${new URLSearchParams({ lecture: lecture.name })}`;

export async function showCourse(course) {
  const tallies = course.lectures.map((lecture) => {
    const tally = element("span", { class: "hint" }, lecture.isRecorded ? "A recording; open it to count" : "Counting…");
    const link = element("a", { href: lectureAddress(lecture), dir: "auto" }, lecture.title);
    byId("course").append(element("li", {}, link, tally));
    return tally;
  });
  byId("course").hidden = false;
  // One at a time, so that a lecture that the editor opens waits for one other at most.
  for (const [number, lecture] of course.lectures.entries()) {
    if (!lecture.isRecorded) await count(number, tallies[number]);
  }
}

async function count(number, tally) {
  try {
    const { left, total } = await get(`lectures/${number}/progress`);
    const bar = element("progress", { max: total || 1, value: total ? total - left : 1, "aria-label": "Decided" });
    tally.replaceChildren(left ? `${left} of ${total} left` : "Done", bar);
  } catch (error) {
    tally.className = "fault";
    tally.textContent = error.message;
  }
}
