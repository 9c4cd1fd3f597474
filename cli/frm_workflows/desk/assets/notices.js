// Tells the editor what happened, and above all what did not.

import { byId, counted } from "./dom.js";

let retry = null;

export function announce(text) {
  byId("announcer").textContent = text;
}

export function showTrouble(text, onRetry = null) {
  retry = onRetry;
  byId("trouble").hidden = false;
  byId("trouble-text").textContent = text;
  byId("retry").hidden = !onRetry;
}

export function clearTrouble() {
  byId("trouble").hidden = true;
}

export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    showTrouble(`That did not work: ${error.message}.`);
  }
}

export function showSaving(text, hasFailed = false) {
  byId("saved").textContent = text;
  byId("saved").classList.toggle("fault", hasFailed);
}

// A notice that stays for as long as there is a text for it.
export function showStanding(id, text) {
  const line = byId(id).querySelector("p");
  byId(id).hidden = !text;
  if (line.textContent !== text) line.textContent = text;
}

export function showLost(count) {
  const text = `The review file has lost ${counted(count, "decision")} made here. A spreadsheet may have saved an older copy over it.`;
  showStanding("lost", count ? text : "");
}

byId("dismiss").addEventListener("click", clearTrouble);
byId("retry").addEventListener("click", () => retry());
