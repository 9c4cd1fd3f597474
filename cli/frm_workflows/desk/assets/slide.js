// The slide beside the passage: its picture, or else its formulae.

import { byId, element, formulaButton } from "./dom.js";
import { getOfLecture, lecture } from "./lecture.js";
import { openDialog } from "./turns.js";

const known = new Map();
let shown;

export const shownSlide = () => shown;

export function neighbour(slide, step) {
  return lecture.slides[lecture.slides.indexOf(slide) + step] ?? slide;
}

export function slideName(slide) {
  return [`Slide ${slide.number}`, slide.title.trim()].filter(Boolean).join(" · ");
}

export async function formulaeOf(slide) {
  if (!known.has(slide)) known.set(slide, (await getOfLecture(`slides/${slide.number}`)).formulae);
  return known.get(slide);
}

export async function drawSlide(number, onFormula) {
  const slide = lecture.slides.find((one) => one.number === number) ?? shown ?? lecture.slides[0];
  byId("slide").hidden = byId("pick-part").hidden = !slide;
  if (slide === shown) return;
  const content = slide.hasPicture ? [picture(slide)] : await formulaButtons(slide, onFormula);
  shown = slide;
  byId("slide-title").textContent = slideName(slide);
  byId("slide-content").replaceChildren(...content);
}

async function formulaButtons(slide, onFormula) {
  const formulae = await formulaeOf(slide);
  if (!formulae.length) return [element("p", { class: "hint" }, "This slide has no formula.")];
  return formulae.map((formula) => formulaButton(formula, () => onFormula(formula.latex)));
}

function picture(slide) {
  const image = element("img", { src: `${lecture.address}/slides/${slide.number}/picture`, alt: slideName(slide) });
  const button = element("button", { class: "picture", title: "Enlarge" }, image);
  button.addEventListener("click", enlarge);
  return button;
}

export function enlarge() {
  const image = byId("slide-content").querySelector("img");
  if (!image) return;
  byId("picture-dialog").querySelector("div").replaceChildren(image.cloneNode());
  openDialog("picture-dialog");
}
