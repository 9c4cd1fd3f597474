// The keyboard. Only letters, digits and arrows are needed, since every layout has those.

import { byId, element } from "./dom.js";
import { run } from "./turns.js";

const COMMANDS = {
  a: "accept",
  Enter: "accept",
  r: "reject",
  o: "reopen",
  u: "undo",
  l: "applyToAlike",
  m: "remember",
  p: "pickPart",
  j: "next",
  k: "previous",
  n: "nextOpen",
  x: "export",
  z: "enlarge",
  "?": "help",
  ",": "previousSlide",
  ".": "nextSlide",
  " ": "play",
  "Shift+ ": "playWithLeadIn",
  ArrowDown: "next",
  ArrowUp: "previous",
  ArrowLeft: "endEarlier",
  ArrowRight: "endLater",
  "Shift+ArrowLeft": "startEarlier",
  "Shift+ArrowRight": "startLater",
  Escape: "revert",
};
// These do not wait for their turn, or the letters typed after them would be commands.
const FIELDS = { e: "latex", f: "find", "/": "find" };
// A key that is held down must not decide on passages that nobody has seen.
const MAY_REPEAT = /^(next|previous|start|end)/;

const HELP = [
  [["A", "Enter"], "Accept, and go on"],
  [["R"], "Reject, or say that there is no formula"],
  [["1–9"], "Accept that suggestion"],
  [["E"], "Edit the LaTeX; Enter accepts it"],
  [["P"], "Pick a part of a slide’s formula"],
  [["←", "→"], "Move the passage’s end; with Shift, its start"],
  [["Esc"], "Leave a field; then, drop unsaved changes"],
  [["Space"], "Play the passage; with Shift, what leads up to it too"],
  [["J", "K", "↓", "↑"], "Next and previous passage"],
  [["N"], "Next undecided passage"],
  [["U", "Ctrl+Z"], "Undo"],
  [["O"], "Reopen a decided passage"],
  [["L"], "Apply the last decision to all alike"],
  [["M"], "Remember the last decision for the course"],
  [["F", "/"], "Find words; ↓ and ↑ go through them, and Enter selects"],
  [[",", ".", "Z"], "Previous slide, next slide, enlarge"],
  [["X"], "Export the captions"],
];

export function watchKeys() {
  for (const [keys, meaning] of HELP) {
    byId("keys").append(element("dt", {}, ...keys.map((key) => element("kbd", {}, key))), element("dd", {}, meaning));
  }
  document.addEventListener("keydown", (event) => {
    if (event.isComposing || document.querySelector("dialog[open]")) return;
    if (event.target.matches("textarea, [type=search]")) return keyInField(event);
    if (!byId("shortcuts").checked) return;
    const field = !(event.ctrlKey || event.metaKey || event.altKey) && FIELDS[event.key.toLowerCase()];
    if (field) return enterField(byId(field), event);
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || MAY_REPEAT.test(command[0])) run(...command);
  });
}

function enterField(field, event) {
  event.preventDefault();
  field.focus();
  field.setSelectionRange(field.type === "search" ? 0 : field.value.length, field.value.length);
}

function keyInField(event) {
  if (event.key === "Escape") {
    event.preventDefault(); // Or the browser empties the search field without a word.
    byId("sheet").focus();
    run("redraw");
  } else if (event.key === "Enter" && event.target.id === "latex" && !event.shiftKey) {
    event.preventDefault();
    byId("sheet").focus();
    run("accept");
  }
}

function commandFor(event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.ctrlKey || event.metaKey) return key === "z" && !event.shiftKey && ["undo"];
  if (event.altKey || belongsToControl(key, event.target)) return null;
  if (/^[1-9]$/.test(key)) return ["pickSuggestion", Number(key) - 1];
  const name = (event.shiftKey && COMMANDS[`Shift+${key}`]) || COMMANDS[key];
  return name && [name];
}

function belongsToControl(key, target) {
  if (key === "Enter" || key === " ") return target.matches("button, a, summary, input, select, video");
  return key.startsWith("Arrow") && target.matches("select, video, #transcript, .display, ul");
}
