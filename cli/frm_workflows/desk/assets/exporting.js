// Downloads the captions, as the review file now makes them.

import { byId, counted, element } from "./dom.js";
import { lecture, postToLecture } from "./lecture.js";
import { announce, attempt } from "./notices.js";
import { openEntries, review } from "./review.js";
import { openDialog } from "./turns.js";

const form = byId("export-form");
const { format, notation, replace, reflow } = form.elements;

export function buildExport(name, wishes) {
  notation.value = wishes.notation;
  replace.checked = wishes.replace;
  reflow.checked = wishes.reflow;
  if (!lecture.isTimed) {
    for (const option of format.querySelectorAll("[data-timed]")) option.disabled = true;
    format.value = "markdown";
  }
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    byId("export-dialog").close();
    attempt(() => download(`${name}.reviewed.${format.selectedOptions[0].dataset.suffix}`));
  });
}

export function offerExport() {
  const open = openEntries();
  const unchecked = open.filter((entry) => entry.kind === "shown").length;
  const notes = ["Every passage is decided."];
  if (open.length) notes[0] = `${counted(open.length, "passage")} undecided; ${unchecked} of them will show a formula unchecked.`;
  if (review.lost.length) notes.push("The decisions that the review file has lost are not applied.");
  if (!lecture.isTimed) notes.push("The transcript has no times, so it cannot become captions.");
  byId("export-note").textContent = [...notes, ...review.warnings].join("\n");
  openDialog("export-dialog");
}

async function download(name) {
  const wishes = { format: format.value, notation: notation.value, replace: replace.checked, reflow: reflow.checked };
  const { text } = await postToLecture("export", wishes);
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href: address, download: name }).click();
  announce(`Exported ${name}.`);
}
