// The card of a passage. Pointing shows it while the pointer stays; a tap, a click or the keyboard keeps it open.
const card = byId("card");
const cardStatus = byId("card-status");
let shown = null;
let pinned = false;
let pending;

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
  fitFormulae(card);
}

function hideCard() {
  clearTimeout(pending);
  if (!shown) return;
  if (card.contains(document.activeElement)) shown.focus({ preventScroll: true });
  shown.setAttribute("aria-expanded", "false");
  shown = null;
  byId("cards").append(card);
}

// Below the passage, or above it where only that fits between the toolbar and the player.
function placeCard() {
  if (!shown) return;
  const gap = 8;
  card.style.left = card.style.top = "0";
  const origin = card.getBoundingClientRect();
  const boxes = [shown, ...all("math", shown)].map((part) => part.getBoundingClientRect()).filter((box) => box.height);
  const above = Math.min(...boxes.map((box) => box.top)) - gap - origin.height;
  const below = Math.max(...boxes.map((box) => box.bottom)) + gap;
  const left = Math.max(gap, Math.min(boxes[0].left, document.documentElement.clientWidth - origin.width - gap));
  const player = byId("player")?.getBoundingClientRect();
  const floor = player && player.left < left + origin.width ? player.top : innerHeight;
  const flipped = below + origin.height > floor && above > byId("toolbar").getBoundingClientRect().bottom;
  card.style.left = `${left - origin.left}px`;
  card.style.top = `${(flipped ? above : below) - origin.top}px`;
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

function later(action, delay) {
  clearTimeout(pending);
  pending = setTimeout(action, delay);
}

for (const passage of all(".passage")) passage.setAttribute("aria-expanded", "false");

document.addEventListener("pointerover", (event) => {
  if (event.pointerType === "touch") return;
  const passage = event.target.closest(".passage");
  if (card.contains(event.target) || (passage && passage === shown)) clearTimeout(pending);
  else if (passage && !card.contains(document.activeElement)) later(() => showCard(passage, false), 120);
  else if (pinned && shown) clearTimeout(pending);
  else later(hideCard, 250);
});

document.addEventListener("focusin", (event) => {
  const passage = event.target.closest(".passage");
  if (card.contains(event.target)) pinned = true;
  else if (!passage) hideCard();
  else if (event.target.matches(":focus-visible")) showCard(passage, true);
});

document.addEventListener("click", (event) => {
  const passage = event.target.closest(".passage");
  const copier = event.target.closest("[data-copy]");
  if (passage) {
    event.preventDefault();
    showCard(passage, true);
    card.scrollIntoView({ block: "nearest" });
  } else if (copier) {
    copyLatex(byId(shown.dataset.card).dataset[copier.dataset.copy]);
  } else if (!card.contains(event.target)) {
    hideCard();
  }
});

document.addEventListener("keydown", (event) => event.key === "Escape" && hideCard());
addEventListener("resize", placeCard);
document.fonts.addEventListener("loadingdone", placeCard);
