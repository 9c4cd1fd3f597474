// What makes reading easier: the view is remembered, pictures enlarge, and wide formulae scroll.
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

// Measures everything first and changes it afterwards, so that the page is laid out once.
function fitFormulae(within) {
  const displays = all(".display:not(details:not([open]) *)", within)
    .map((box) => [box, box.scrollWidth > box.clientWidth + 1]);
  const inline = all(".formula", within).map((formula) => {
    const room = formula.closest("p").clientWidth - 12;
    return [formula, all("math", formula).some((piece) => piece.getBoundingClientRect().width > room)];
  });
  for (const [formula, wide] of inline) formula.classList.toggle("wide", wide);
  for (const [box, scrolls] of [...displays, ...inline]) {
    if (scrolls) box.tabIndex = 0;
    else box.removeAttribute("tabindex");
  }
}

function enlargePictures(viewer) {
  for (const picture of all("main .picture > img")) {
    const button = document.createElement("button");
    button.setAttribute("aria-label", `${viewer.dataset.enlarge}: ${picture.alt}`);
    picture.replaceWith(button);
    button.append(picture);
    button.addEventListener("click", () => {
      viewer.replaceChildren(viewer.firstElementChild, copyOf(picture));
      viewer.setAttribute("aria-label", picture.alt);
      viewer.showModal();
    });
  }
  viewer.addEventListener("click", () => viewer.close());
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
if (byId("viewer")) enlargePictures(byId("viewer"));
if (byId("toolbar")) rememberView(byId("toolbar"));

let refit;
addEventListener("resize", () => {
  clearTimeout(refit);
  refit = setTimeout(fitFormulae, 150, main);
});
main.addEventListener("toggle", (event) => fitFormulae(event.target), true);
document.fonts.addEventListener("loadingdone", () => fitFormulae(main));
fitFormulae(main);
