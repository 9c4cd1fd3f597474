// Plays one passage of the recording, and stops at its end.

import { byId } from "./dom.js";
import { lecture } from "./lecture.js";

// Seconds. A passage's time is often estimated from its place in a cue.
const MARGIN = 0.3;
const LEAD_IN = 4;

const media = byId("media");
let stopAt = null;
let timer;

export function buildPlayer() {
  const canPlay = Boolean(lecture.media) && lecture.isTimed;
  media.hidden = !lecture.media;
  byId("player-options").hidden = byId("play").hidden = !canPlay;
  if (!lecture.media) return explain("No sound: name the recording with --media, or put it beside a course's transcript.");
  if (!lecture.isTimed) explain("The transcript has no times, so a passage cannot be found in the recording.");
  media.src = `${lecture.address}/media`;
}

export function play(time, { withLeadIn = false } = {}) {
  if (!time || !lecture.media || media.error) return;
  const start = Math.max(time[0] - (withLeadIn ? LEAD_IN : MARGIN), 0);
  if (start > media.duration) return explain(`${lecture.media} ends before this passage. Is it the right recording?`);
  explain("");
  stopAt = time[1] + (withLeadIn ? LEAD_IN / 2 : MARGIN);
  media.currentTime = start;
  media.play().catch(() => {}); // A browser plays nothing before the first key, and a new passage cuts this one short.
}

export function playOrPause(time, options) {
  if (media.paused) play(time, options);
  else media.pause();
}

export function cue(time) {
  if (byId("autoplay").checked && navigator.userActivation?.hasBeenActive) return play(time);
  media.pause();
  if (time && lecture.media) media.currentTime = time[0];
}

function explain(text) {
  byId("silence").textContent = text;
}

// The player tells its time only four times a second, so a timer catches the end itself.
function watchEnd() {
  clearTimeout(timer);
  if (stopAt === null || media.paused) return;
  const remaining = (stopAt - media.currentTime) / media.playbackRate;
  if (remaining > 0.01) {
    timer = setTimeout(watchEnd, remaining * 1000);
  } else {
    stopAt = null;
    media.pause();
  }
}

media.addEventListener("timeupdate", watchEnd);
media.addEventListener("pause", () => media.paused && (stopAt = null));
media.addEventListener("loadedmetadata", () => media.classList.toggle("sound-only", !media.videoWidth));
media.addEventListener("error", () => {
  media.hidden = byId("player-options").hidden = byId("play").hidden = true;
  explain(`This browser cannot play ${lecture.media}. MP4, WebM and MP3 work in most.`);
});
byId("speed").addEventListener("change", (event) => (media.playbackRate = Number(event.target.value)));
