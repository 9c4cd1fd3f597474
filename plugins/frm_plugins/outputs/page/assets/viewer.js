// A slide's picture fills the window. Where that gains little, as on a phone, it opens zoomed in and scrolls.
const viewer = byId("viewer");
const sheet = byId("sheet");
const zoom = byId("zoom");

function setZoom(isZoomed) {
  viewer.classList.toggle("zoomed", isZoomed);
  zoom.textContent = isZoomed ? zoom.dataset.whole : zoom.dataset.closer;
}

function enlarge(picture) {
  sheet.replaceChildren(copyOf(picture));
  for (const element of [viewer, sheet]) element.setAttribute("aria-label", picture.alt);
  viewer.showModal();
  const gain = Math.min(sheet.offsetWidth / picture.width, sheet.offsetHeight / picture.height);
  setZoom(gain < 1.8);
  sheet.scrollTo(0, 0);
}

for (const picture of all("main .picture > img")) {
  const button = document.createElement("button");
  button.setAttribute("aria-label", `${viewer.dataset.enlarge}: ${picture.alt}`);
  picture.replaceWith(button);
  button.append(picture);
  button.addEventListener("click", () => enlarge(picture));
}

for (const control of [zoom, sheet]) control.addEventListener("click", () => setZoom(!viewer.matches(".zoomed")));
byId("close-viewer").addEventListener("click", () => viewer.close());
