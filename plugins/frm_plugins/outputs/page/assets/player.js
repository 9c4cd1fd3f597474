// Passages and times seek the recording, and the text follows it.
const media = byId("media");
const follow = byId("follow");
const sentences = all(".sentence")
  .map((element) => ({ element, time: Number(element.dataset.time) }))
  .sort((first, second) => first.time - second.time);
let current = null;
let soughtFromText = false;
let waitsForCard = false;

function seek(origin, play) {
  if (!origin?.dataset.time || cannotSeek()) return;
  soughtFromText = true;
  media.currentTime = Number(origin.dataset.time);
  if (play) media.play().catch(() => {}); // The error event reports a recording that cannot be played.
}

// A server that ignores requests for ranges leaves the browser only the start.
function cannotSeek() {
  const { seekable, readyState } = media;
  return readyState >= media.HAVE_METADATA && (!seekable.length || seekable.end(seekable.length - 1) === 0);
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

// A reader who has scrolled away is left in peace, until they move the player themselves. An open card only
// makes the text wait.
function keepUp(jumped) {
  const now = sentences.findLast(({ time }) => time <= media.currentTime + 0.01)?.element ?? null;
  if (now === current && !jumped) return;
  const watching = !current || inView(current) || waitsForCard;
  current?.removeAttribute("aria-current");
  current = now;
  current?.setAttribute("aria-current", "true");
  document.dispatchEvent(new Event("sentence"));
  const follows = follow.checked && (jumped || (watching && !media.paused));
  waitsForCard = follows && !jumped && Boolean(document.querySelector("main #card"));
  if (current && follows && !waitsForCard) reveal(current);
}

function reportTrouble() {
  const trouble = byId("trouble");
  const lacksPicture = media.readyState >= media.HAVE_METADATA && media.videoWidth === 0;
  let message = "";
  if (media.error) message = trouble.dataset.unplayable;
  else if (cannotSeek()) message = trouble.dataset.unseekable;
  else if (lacksPicture) message = trouble.dataset.noPicture;
  if (trouble.textContent !== message) trouble.textContent = message;
}

document.addEventListener("click", (event) => {
  const time = event.target.closest("a.time");
  if (time) {
    event.preventDefault();
    seek(time, true);
  } else if (event.target.id === "play") {
    seek(shown, true);
    hideCard();
  } else {
    seek(event.target.closest("a.passage"), false);
  }
});

if (follow) {
  follow.parentElement.hidden = false;
  follow.addEventListener("change", () => keepUp(true));
  media.addEventListener("play", () => keepUp(true));
  media.addEventListener("timeupdate", () => keepUp(false));
  media.addEventListener("seeking", () => keepUp(!soughtFromText));
  media.addEventListener("seeked", () => (soughtFromText = false));
  // One card may be closing only for the next to open.
  document.addEventListener("cardclosed", () => {
    requestAnimationFrame(() => waitsForCard && !document.querySelector("main #card") && keepUp(true));
  });
}

for (const change of ["error", "loadedmetadata", "progress", "canplay"]) media.addEventListener(change, reportTrouble);
reportTrouble();

new ResizeObserver(([{ target }]) => {
  if (!target.matches(".large")) document.documentElement.style.setProperty("--player", `${target.offsetHeight}px`);
}).observe(byId("player"));
