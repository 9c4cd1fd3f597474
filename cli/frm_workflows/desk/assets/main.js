// Opens the course's list or a lecture, and connects the controls to their commands.

import { lectureAddress, showCourse } from "./course.js";
import { deciding } from "./deciding.js";
import { byId } from "./dom.js";
import { draft, openEntry, typeFormula } from "./draft.js";
import { buildExport, offerExport } from "./exporting.js";
import { watchKeys } from "./keys.js";
import { lecture, openLecture } from "./lecture.js";
import { moving } from "./moving.js";
import { attempt, showTrouble } from "./notices.js";
import { buildPlayer } from "./player.js";
import { watchQueue } from "./queue.js";
import { openEntries, reread, review } from "./review.js";
import { get } from "./server.js";
import { watchWords } from "./text.js";
import { buildTranscript, drawTranscript, watchFind } from "./transcript.js";
import { isBusy, register, run } from "./turns.js";

const LOOK_EVERY_MS = 2000;

async function start() {
  const course = await get("course");
  const name = new URLSearchParams(location.search).get("lecture");
  const number = course.lectures.length === 1 ? 0 : course.lectures.findIndex((one) => one.name === name);
  showTitle(course.lectures[number]?.title ?? course.title);
  if (number < 0) return void showCourse(course);

  byId("to-course").hidden = course.lectures.length === 1;
  const following = course.lectures[number + 1];
  if (following) Object.assign(byId("next-lecture"), { href: lectureAddress(following), hidden: false });
  await openLecture(number);
  await reread();
  if (course.lectures.length === 1) showTitle(lecture.title);
  byId("file").textContent = byId("saved").title = lecture.file;
  buildTranscript();
  buildPlayer();
  buildExport(course.lectures[number].name, course.captions);
  byId("desk").hidden = byId("tools").hidden = false;
  byId("loading").hidden = true;
  await openEntry(openEntries()[0] ?? review.entries[0]);
  register({ ...deciding, ...moving, export: offerExport });
  watchControls();
  watchFile();
  byId("sheet").focus({ preventScroll: true });
}

function showTitle(title) {
  byId("title").textContent = title;
  document.title = `${title} – frm review`;
}

function watchControls() {
  watchKeys();
  watchQueue((entry) => run("visit", entry));
  watchFind({
    onShow: (span) => drawTranscript(span, { follow: true }),
    onPick(span) {
      byId("sheet").focus();
      run("select", span);
    },
  });
  watchWords(byId("transcript"), {
    onSelect: (span) => run("select", span, { follow: false }),
    onClick: (word) => run("clickWord", word),
  });
  watchWords(byId("around"), {
    onSelect: (span) => run("setEnds", span),
    onClick: (word) => run("moveNearerEnd", word),
  });
  byId("latex").addEventListener("input", (event) => attempt(() => typeFormula(event.target.value)));
  byId("order").addEventListener("change", () => run("redraw"));
  document.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button?.matches("[data-close]")) button.closest("dialog").close();
    if (!button?.dataset.command) return;
    // After a click, Space and Enter are commands again, and do not press the same button once more.
    if (event.detail) byId("sheet").focus({ preventScroll: true });
    run(button.dataset.command);
  });
  addEventListener("beforeunload", (event) => draft?.isChanged && event.preventDefault());
}

function watchFile() {
  const look = () => !document.hidden && !isBusy() && run("lookAtFile");
  setInterval(look, LOOK_EVERY_MS);
  addEventListener("focus", look);
}

try {
  await start();
} catch (error) {
  showTrouble(`This cannot be opened: ${error.message}.`, () => location.reload());
} finally {
  byId("loading").hidden = true;
}
