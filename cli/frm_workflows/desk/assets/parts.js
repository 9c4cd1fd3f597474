// The dialogue in which the editor picks a part of a slide's formula.

import { byId, element, formulaButton } from "./dom.js";
import { attempt } from "./notices.js";
import { post } from "./server.js";
import { formulaeOf, neighbour, slideName } from "./slide.js";
import { openDialog } from "./turns.js";

const dialog = byId("parts-dialog");
const wholes = byId("wholes");
const pieces = byId("pieces");
let slide;
let chosen;
let onPick;

// It begins with the formula `latex`, if the slide has it.
export async function pickPart(first, latex, picked) {
  onPick = picked;
  await showSlide(first, latex);
  openDialog(dialog.id);
  wholes.querySelector("[aria-pressed=true]")?.focus();
}

async function showSlide(wanted, latex) {
  const formulae = await formulaeOf(wanted);
  slide = wanted;
  chosen = null;
  byId("parts-title").textContent = slideName(slide);
  const buttons = formulae.map((formula) => {
    const button = formulaButton(formula, async () => {
      await attempt(() => showParts(formula, button));
      pieces.firstChild?.focus();
    });
    button.addEventListener("focus", () => attempt(() => showParts(formula, button)));
    return button;
  });
  wholes.replaceChildren(...buttons);
  pieces.replaceChildren();
  if (!formulae.length) return wholes.append(element("p", { class: "hint" }, "This slide has no formula."));
  const index = Math.max(formulae.findIndex((formula) => formula.latex === latex), 0);
  await showParts(formulae[index], buttons[index]);
}

async function showParts(formula, button) {
  if (chosen?.formula !== formula) {
    for (const other of wholes.children) other.setAttribute("aria-pressed", other === button);
    chosen = { formula, drawn: drawParts(formula) };
  }
  await chosen.drawn;
}

async function drawParts(formula) {
  const { parts } = await post("parts", { latex: formula.latex });
  if (chosen?.formula !== formula) return;
  let firstOfRun = null;

  async function pick(part, event) {
    if (event.shiftKey && !firstOfRun) {
      firstOfRun = part;
      return event.target.closest("button").setAttribute("aria-pressed", true);
    }
    const spans = firstOfRun && [firstOfRun.span, part.span];
    const picked = spans ? await post("part-between", { latex: formula.latex, spans }) : part;
    dialog.close();
    onPick(picked);
  }

  pieces.replaceChildren(...parts.map((part) => formulaButton(part, (event) => attempt(() => pick(part, event)))));
}

const turn = (step) => attempt(() => showSlide(neighbour(slide, step)));
byId("parts-earlier").addEventListener("click", () => turn(-1));
byId("parts-later").addEventListener("click", () => turn(1));

dialog.addEventListener("keydown", (event) => {
  const targets = {
    ArrowLeft: event.target.previousElementSibling,
    ArrowRight: event.target.nextElementSibling,
    ArrowUp: wholes.querySelector("[aria-pressed=true]"),
    ArrowDown: pieces.firstChild,
  };
  if (!(event.key in targets)) return;
  event.preventDefault();
  targets[event.key]?.focus();
});
