// The card of a passage. Pointing shows it while the pointer stays; a tap, a click or the keyboard keeps it open.
const card = byId("card");
const cardStatus = byId("card-status");
let shown = null;
let pinned = false;
let pending;
let pointedAt;

function showCard(passage, pin) {
  clearTimeout(pending);
  if (passage === shown) {
    pinned ||= pin;
    return;
  }
  hideCard();
  [shown, pinned] = [passage, pin];
  const content = copyOf(byId(passage.dataset.card));
  fillPictures(content);
  byId("card-content").replaceChildren(content);
  byId("card-words").textContent = passage.querySelector(".words").textContent;
  byId("card-loose").hidden = !passage.classList.contains("loose");
  card.querySelector("[data-copy=part]").hidden = content.dataset.part === content.dataset.formula;
  cardStatus.textContent = "";
  // Right after its passage, so that its buttons come next for the Tab key and for a screen reader.
  passage.after(card);
  passage.setAttribute("aria-expanded", "true");
  placeCard();
}

function hideCard() {
  clearTimeout(pending);
  if (!shown) return;
  if (card.contains(document.activeElement)) shown.focus({ preventScroll: true });
  shown.setAttribute("aria-expanded", "false");
  shown = null;
  byId("cards").append(card);
  document.dispatchEvent(new Event("cardclosed"));
}

const GAP = 8;

// Below the passage or above it, between the toolbar and the player. Where neither fits, the card drops its
// picture, then covers the passage, and at last scrolls.
function placeCard() {
  if (!shown) return;
  card.classList.remove("tight");
  card.style.maxHeight = "";
  card.style.left = card.style.top = "0";
  fitFormulae(card);
  const boxes = [shown, ...all("math", shown)].map((part) => part.getBoundingClientRect()).filter((box) => box.height);
  const left = Math.max(GAP, Math.min(boxes[0].left, document.documentElement.clientWidth - card.offsetWidth - GAP));
  const player = byId("player")?.getBoundingClientRect();
  const ceiling = Math.max(0, byId("toolbar").getBoundingClientRect().bottom) + GAP;
  const floor = (player && player.left < left + card.offsetWidth ? player.top : innerHeight) - GAP;
  const below = Math.max(...boxes.map((box) => box.bottom)) + GAP;
  const above = Math.min(...boxes.map((box) => box.top)) - GAP;
  const beside = () => [below, above - card.offsetHeight].find((top) => top >= ceiling && top + card.offsetHeight <= floor);

  card.classList.toggle("tight", beside() === undefined);
  card.style.maxHeight = `${innerHeight - 2 * GAP}px`;
  const top = beside() ?? Math.max(GAP, floor - card.offsetHeight);
  const origin = card.getBoundingClientRect();
  card.style.left = `${left - origin.left}px`;
  card.style.top = `${top - origin.top}px`;
}

async function copyLatex(latex) {
  try {
    await navigator.clipboard.writeText(latex);
    cardStatus.textContent = cardStatus.dataset.copied;
  } catch {
    // A page served without HTTPS has no clipboard object, but may copy a selection.
    const code = Object.assign(document.createElement("code"), { textContent: latex });
    cardStatus.replaceChildren(cardStatus.dataset.failed, code);
    getSelection().selectAllChildren(code);
    if (document.execCommand("copy")) cardStatus.textContent = cardStatus.dataset.copied;
  }
}

// Its status line has made it taller.
function keepCardInWindow() {
  if (card.getBoundingClientRect().bottom > innerHeight) placeCard();
}

function later(action, delay) {
  clearTimeout(pending);
  pending = setTimeout(action, delay);
}

for (const passage of all(".passage")) passage.setAttribute("aria-expanded", "false");

// Only a pointer that moves opens a card, and not text that scrolls along under it.
document.addEventListener("pointermove", (event) => {
  if (event.pointerType === "touch" || event.target === pointedAt) return;
  pointedAt = event.target;
  const passage = event.target.closest("a.passage");
  if (card.contains(event.target) || (passage && passage === shown)) clearTimeout(pending);
  else if (passage && !card.contains(document.activeElement)) later(() => showCard(passage, false), 120);
  else if (pinned && shown) clearTimeout(pending);
  else later(hideCard, 250);
});

document.addEventListener("focusin", (event) => {
  const passage = event.target.closest("a.passage");
  if (card.contains(event.target)) pinned = true;
  else if (!passage) hideCard();
  else if (event.target.matches(":focus-visible")) {
    passage.scrollIntoView({ block: "nearest" });
    showCard(passage, true);
  }
});

document.addEventListener("click", (event) => {
  const passage = event.target.closest("a.passage");
  const copier = event.target.closest("[data-copy]");
  if (passage) {
    event.preventDefault();
    showCard(passage, true);
  } else if (copier) {
    copyLatex(byId(shown.dataset.card).dataset[copier.dataset.copy]).then(keepCardInWindow);
  } else if (!card.contains(event.target)) {
    hideCard();
  }
});

document.addEventListener("keydown", (event) => event.key === "Escape" && hideCard());
addEventListener("resize", placeCard);
card.addEventListener("load", placeCard, true);
document.fonts.addEventListener("loadingdone", placeCard);
