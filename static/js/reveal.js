// Plays the stage's beats in turn. A round that stops for a choice goes on later from the beat that it had reached.
//
// It tells the document:
//   reveal:start {beats}            these are about to be played
//   reveal:beat {beat}              this one has left `data-before`
//   reveal:over {unplayed, isCut}   nothing is playing. Under reduced motion, `unplayed` are the beats that were shown at
//                                   once. `isCut` follows a skip or an undo.

const LANDING_MS = 700;
const BEAT_MS = 600;
const ALL_BEATS_MS = 2_400; // a long countdown is played faster
const HELD_MS = 10_000;

const stage = document.getElementById("stage");
const mine = document.getElementById("mine");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let timer, beatMs;

const tell = (name, detail) => document.dispatchEvent(new CustomEvent(`reveal:${name}`, { detail }));

function read() {
  const entry = stage.querySelector("[data-entry]")?.dataset.entry;
  const { reveal = `entry ${entry}`, beats = "" } = stage.querySelector("[data-beats]")?.dataset ?? {};
  return { entry: Number(entry ?? 0), reveal, beats: beats.split(" ").filter(Boolean) };
}

// Bars and falls wait for the blow in a transition with a long delay.
function releaseTheHeld() {
  for (const animation of document.getAnimations()) {
    const { delay } = animation.effect.getTiming();
    if (animation.transitionProperty && delay >= HELD_MS) animation.currentTime = delay;
  }
}

function stop({ unplayed = [], isCut = false } = {}) {
  clearTimeout(timer);
  delete document.body.dataset.before;
  releaseTheHeld();
  tell("over", { unplayed, isCut });
}

function holdBack(beats) {
  const [beat, ...rest] = beats;
  document.body.dataset.before = beats.join(" ");
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (rest.length) holdBack(rest);
    else delete document.body.dataset.before;
    tell("beat", { beat });
    if (!rest.length) stop();
  }, beat === "land" ? LANDING_MS : beatMs);
}

function play(beats) {
  if (calm.matches || !beats.length) return stop({ unplayed: beats });
  beatMs = Math.min(BEAT_MS, ALL_BEATS_MS / (beats.length - 1));
  holdBack(beats);
  tell("start", { beats });
}

// All seats are sent the same stage, so each marks its own part of it here.
function markOwn() {
  const plays = mine?.querySelector("[data-plays]")?.dataset.plays.split(" ") ?? [];
  for (const part of stage.querySelectorAll("[data-fighters]")) {
    part.toggleAttribute("data-own", part.dataset.fighters.split(" ").some((who) => plays.includes(who)));
  }
}

let shown = read();

new MutationObserver(() => {
  markOwn();
  const now = read();
  if (now.entry === shown.entry) return;
  const isUndo = now.entry < shown.entry;
  const unplayed = now.reveal === shown.reveal ? now.beats.filter((beat) => !shown.beats.includes(beat)) : now.beats;
  const stillPlaying = now.reveal === shown.reveal ? (document.body.dataset.before?.split(" ") ?? []) : [];
  shown = now;
  if (isUndo) return stop({ isCut: true });
  play([...stillPlaying, ...unplayed]);
  document.getElementById("announcer").textContent = stage.querySelector("[data-announce]")?.textContent ?? "";
  if (document.body.matches(".player") && !document.activeElement.matches("input")) stage.scrollIntoView({ block: "nearest" });
}).observe(stage, { subtree: true, childList: true, attributeFilter: ["data-entry", "data-fighters", "data-own"] });

if (mine) new MutationObserver(markOwn).observe(mine, { subtree: true, childList: true, attributeFilter: ["data-plays"] });
markOwn();
// By then the other modules are listening.
document.addEventListener("DOMContentLoaded", () => stop());

stage.addEventListener("click", ({ target }) => {
  if (target.closest("[data-skip]")) stop({ isCut: true });
  if (target.closest("[data-replay]")) play(shown.beats);
});
