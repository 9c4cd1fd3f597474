// Passages and times seek the recording, and the text follows it.
const media = byId("media");
const follow = byId("follow");
const sentences = all(".sentence")
  .map((element) => ({ element, time: Number(element.dataset.time) }))
  .sort((first, second) => first.time - second.time);
let current = null;
let soughtFromText = false;

function seek(origin, play) {
  if (!origin?.dataset.time) return;
  soughtFromText = true;
  media.currentTime = Number(origin.dataset.time);
  if (play) media.play().catch(() => {}); // The error event reports a recording that cannot be played.
}

function inView(element) {
  const box = element.getBoundingClientRect();
  return box.bottom > 0 && box.top < innerHeight;
}

// Scrolls only when the sentence nears an edge, so that the text mostly stands still.
function reveal(element) {
  const box = element.getBoundingClientRect();
  const player = byId("player").getBoundingClientRect();
  const floor = player.left < box.right ? player.top : innerHeight;
  if (box.top > 64 && box.bottom < floor * 0.85) return;
  const distance = box.top - Math.max(72, floor * 0.25);
  const gently = Math.abs(distance) < innerHeight && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  scrollBy({ top: distance, behavior: gently ? "smooth" : "instant" });
}

// A reader who has scrolled away or opened a card is left in peace, until they move the player themselves.
function keepUp(jumped) {
  const now = sentences.findLast(({ time }) => time <= media.currentTime + 0.01)?.element ?? null;
  if (now === current && !jumped) return;
  const watching = (!current || inView(current)) && !document.querySelector("main #card:hover, main #card:focus-within");
  current?.removeAttribute("aria-current");
  current = now;
  current?.setAttribute("aria-current", "true");
  if (current && follow.checked && (jumped || (watching && !media.paused))) reveal(current);
}

function reportTrouble() {
  byId("unplayable").textContent = byId("unplayable").dataset.message;
}

document.addEventListener("click", (event) => {
  const time = event.target.closest("a.time");
  if (time) {
    event.preventDefault();
    seek(time, true);
  } else if (event.target.id === "play") {
    seek(document.querySelector(".passage[aria-expanded=true]"), true);
  } else {
    seek(event.target.closest(".passage"), false);
  }
});

if (follow) {
  follow.parentElement.hidden = false;
  follow.addEventListener("change", () => keepUp(true));
  media.addEventListener("timeupdate", () => keepUp(false));
  media.addEventListener("seeking", () => keepUp(!soughtFromText));
  media.addEventListener("seeked", () => (soughtFromText = false));
}

media.addEventListener("error", reportTrouble);
if (media.error) reportTrouble();

new ResizeObserver(([{ target }]) => {
  document.documentElement.style.setProperty("--player", `${target.offsetHeight}px`);
}).observe(byId("player"));
