// Makes elements. Text goes in as text; only `typeset` takes markup, which the server makes from LaTeX.

export const byId = (id) => document.getElementById(id);

export function element(name, attributes = {}, ...children) {
  const made = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== null && value !== undefined) made.setAttribute(key, value);
  }
  made.append(...children.filter(Boolean));
  return made;
}

export function typeset(formula) {
  const made = element("span", { class: "display" });
  made.innerHTML = formula.math;
  return made;
}

// Screen readers leave mathematics out of a button's name, so the name has it as plain text.
export function formulaButton(formula, onClick) {
  const button = element("button", { type: "button", "aria-label": formula.plain }, typeset(formula));
  button.addEventListener("click", onClick);
  return button;
}

export function clock(seconds) {
  const whole = Math.floor(seconds);
  const twoDigits = (number) => String(number % 60).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  if (minutes < 60) return `${minutes}:${twoDigits(whole)}`;
  return `${Math.floor(minutes / 60)}:${twoDigits(minutes)}:${twoDigits(whole)}`;
}

export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export const percent = (share) => `${Math.round(share * 100)}%`;

// Unlike scrollIntoView, this leaves the page where it is.
export function scrollWithin(pane, target) {
  const outer = pane.getBoundingClientRect();
  const inner = target.getBoundingClientRect();
  const margin = outer.height / 5;
  if (inner.top < outer.top + margin || inner.bottom > outer.bottom - margin) {
    pane.scrollTop += inner.top - outer.top - outer.height / 3;
  }
}
