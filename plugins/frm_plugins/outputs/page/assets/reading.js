// What makes reading easier: the view is remembered, and formulae fit their line or say that they do not.
const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// A picture is stored once. Wherever else it belongs, the page has a link to it.
function fillPictures(within) {
  for (const link of all(".picture > a", within)) link.replaceWith(copyOf(byId(link.hash.slice(1))));
}

function copyOf(element) {
  const copy = element.cloneNode(true);
  for (const part of [copy, ...all("[id]", copy)]) part.removeAttribute("id");
  return copy;
}

// The share of its size that a formula may shrink to on screen. A wider one scrolls.
const SMALLEST_FIT = 0.85;

// Measures everything first and changes it afterwards, so that the page is laid out once.
function fitFormulae(within) {
  const boxes = all(":is(.display, .formula):not(details:not([open]) *)", within).filter((box) => box.offsetWidth);
  for (const [box, { ems, fit }] of boxes.map((box) => [box, measured(box)])) {
    const isCut = fit < SMALLEST_FIT;
    box.style.setProperty("--ems", ems);
    box.style.setProperty("--fit", isCut ? 1 : fit);
    box.classList.toggle("cut", isCut);
    if (isCut) {
      box.dataset.continues = document.body.dataset.continues;
      box.tabIndex = 0;
    } else {
      box.removeAttribute("tabindex");
    }
  }
}

// The width of a formula's widest run in ems, and the share of its full size at which that fits.
function measured(box) {
  const fontSize = (element) => parseFloat(getComputedStyle(element).fontSize);
  const widths = all("math", box).map((run) => run.getBoundingClientRect().width / fontSize(run));
  const ems = Math.max(1, ...widths);
  const { paddingLeft, paddingRight } = getComputedStyle(box);
  const isInline = box.matches(".formula");
  const line = isInline ? box.closest("p").clientWidth - fontSize(box) : box.offsetWidth;
  const fit = (line + 1 - parseFloat(paddingLeft) - parseFloat(paddingRight)) / (ems * fontSize(box));
  // Glyphs do not scale quite evenly, so a shrunk formula is given some slack.
  return { ems: ems * 1.03, fit: fit >= 1 ? 1 : fit * 0.98 };
}

function rememberView(toolbar) {
  // Storage may be forbidden. The view then lasts for this visit.
  const attempt = (action) => { try { return action(); } catch { return null; } };
  const stored = attempt(() => localStorage.getItem("frm-view"));
  for (const choice of all("input", toolbar)) {
    if (choice.id === stored) choice.checked = true;
    choice.addEventListener("change", () => {
      attempt(() => localStorage.setItem("frm-view", choice.id));
      fitFormulae(main);
    });
  }
}

const main = document.querySelector("main");
fillPictures(main);
if (byId("toolbar")) rememberView(byId("toolbar"));

const slideHeights = new ResizeObserver((changes) => {
  for (const { target, borderBoxSize } of changes) target.style.setProperty("--height", `${borderBoxSize[0].blockSize}px`);
});
for (const slide of all(".slide")) slideHeights.observe(slide);

let refit;
addEventListener("resize", () => {
  clearTimeout(refit);
  refit = setTimeout(fitFormulae, 150, main);
});
main.addEventListener("toggle", (event) => fitFormulae(event.target), true);
document.fonts.addEventListener("loadingdone", () => fitFormulae(main));
fitFormulae(main);
