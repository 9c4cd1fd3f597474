// Two chords lead to the toolbar and the player, and Escape back. Single keys belong to screen readers.
const targets = {
  V: () => document.querySelector("#toolbar :checked"),
  R: () => byId("media"),
};
let leftAt = null;

function inWindow(element) {
  const box = element.getBoundingClientRect();
  const top = byId("toolbar")?.offsetHeight ?? 0;
  return box.bottom > top && box.top < innerHeight;
}

// To where the reader left the text or, if that has scrolled away, to what is being read now.
function backToText() {
  const candidates = [leftAt, document.querySelector(".sentence[aria-current]"), ...all(".paragraph, .entry")];
  const place = candidates.find((element) => element && inWindow(element)) ?? main;
  if (place.tabIndex < 0) place.tabIndex = -1;
  place.focus({ preventScroll: true });
}

document.addEventListener("keydown", (event) => {
  const isAway = Boolean(event.target.closest("#toolbar, #player"));
  if (event.key === "Escape" && isAway) backToText();
  if (!event.altKey || !event.shiftKey || event.ctrlKey || event.metaKey) return;
  // With Option, a Mac reports another character, and so does a layout without Latin letters.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  const target = targets[letter]?.();
  if (!target) return;
  event.preventDefault();
  if (!isAway) leftAt = main.contains(event.target) ? event.target : null;
  if (target === document.activeElement) backToText();
  else target.focus({ preventScroll: true });
});

byId("keys").hidden = false;
