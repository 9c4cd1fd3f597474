// The video fills the window or the screen, with what is being said below it, typeset as in the text.
const player = byId("player");
const caption = byId("caption");
const sizeButton = byId("resize");
const screenButton = byId("full-screen");
const isLarge = () => player.matches(".large");
let trackWasShown = false;

function setLarge(large) {
  if (large === isLarge()) return;
  player.classList.toggle("large", large);
  sizeButton.textContent = large ? sizeButton.dataset.shrink : sizeButton.dataset.enlarge;
  for (const other of all("body > :not(#player)")) other.inert = large;
  if (!large && document.fullscreenElement) document.exitFullscreen();
  if (!caption) return;
  // The track says the same as the typeset caption, in plain characters.
  const [track] = media.textTracks;
  if (large) trackWasShown = track.mode === "showing";
  track.mode = !large && trackWasShown ? "showing" : "hidden";
  if (large) showCaption();
  else keepUp(true);
}

function toggleFullScreen() {
  if (document.fullscreenElement) {
    document.exitFullscreen();
  } else {
    setLarge(true);
    player.requestFullscreen().catch(() => {}); // If that is refused, the video still fills the window.
  }
}

// The sentence before stays while there is room, since a formula takes longer to read than to say.
function showCaption() {
  if (!caption || !isLarge()) return;
  const at = sentences.findIndex(({ element }) => element === current);
  const first = sentences.findIndex(({ time }) => time === sentences[at]?.time);
  const earlier = first > 0 ? captionLine([sentences[first - 1]], "earlier") : "";
  caption.replaceChildren(earlier, captionLine(sentences.slice(first, at + 1), "spoken"));
  fitFormulae(caption);
  if (earlier && caption.scrollHeight > caption.clientHeight + 1) earlier.remove();
}

function captionLine(spoken, className) {
  const line = Object.assign(document.createElement("p"), { className, dir: "auto" });
  for (const { element } of spoken) {
    if (element.previousElementSibling?.matches(".speaker")) line.append(copyOf(element.previousElementSibling), " ");
    line.append(...copyOf(element).childNodes, " ");
  }
  line.querySelector(".buttons")?.parentElement.remove(); // An open card stands inside its sentence.
  for (const link of all(".passage", line)) {
    const passage = Object.assign(document.createElement("span"), { className: link.className });
    passage.append(...link.childNodes);
    link.replaceWith(passage);
  }
  return line;
}

sizeButton.hidden = false;
sizeButton.addEventListener("click", () => setLarge(!isLarge()));
if (document.fullscreenEnabled) {
  // The browser's own full screen would show the video without the typeset caption.
  media.setAttribute("controlslist", "nofullscreen");
  screenButton.hidden = false;
  screenButton.addEventListener("click", toggleFullScreen);
  media.addEventListener("dblclick", toggleFullScreen);
}

document.addEventListener("sentence", showCaption);
addEventListener("resize", showCaption);
document.addEventListener("keydown", (event) => event.key === "Escape" && setLarge(false));
