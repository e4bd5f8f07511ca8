// Sounds the reveal of either game, on a device that asks for it. A TV has no switches, so its address asks, with #sound.

import { deviceSwitch } from "../phone/switches.js";

const AFTER_THE_DICE_S = 0.5;

const stage = document.getElementById("stage");
const isTv = document.body.matches(".tv");
const isOn = isTv ? () => location.hash === "#sound" : deviceSwitch("dice", "AudioContext" in window, sample);
let audio, synth, speaker;

// Browsers keep a page silent until it is touched. A streaming program does not, and is never touched.
async function wake() {
  if (!isOn() || (!isTv && navigator.userActivation?.hasBeenActive === false)) return;
  const resumed = (audio ??= new AudioContext()).resume();
  synth ??= await import("./synth.js").catch(console.warn);
  await resumed;
}

// What cannot be heard now is dropped: it would otherwise all burst out at the next touch.
function sound(name, delay = 0) {
  if (!name || !isOn() || document.hidden || !synth || audio.state !== "running") return;
  if (!speaker) (speaker = new GainNode(audio, { gain: 0.6 })).connect(audio.destination);
  synth[name](speaker, audio.currentTime + delay);
}

function hush() {
  speaker?.disconnect();
  speaker = undefined;
}

async function sample() {
  hush();
  await wake();
  sound("rattle");
}

function soundOf(beat) {
  const has = (selector) => stage.querySelector(selector);
  const now = `[data-beat="${beat}"]`;
  if (has(`${now}[data-lands], ${now}[data-loss][data-amount^="−"]`)) return "thud";
  if (beat === "cancel" && has(".cancelled")) return "clash";
  if (beat === "cover" && has(".worn")) return "knock";
  return beat !== "land" && has(`${now}[data-strike]`) ? "swish" : "";
}

const rolls = (beats) => beats.includes("land") && stage.querySelector(".die");

document.addEventListener("reveal:start", ({ detail: { beats } }) => rolls(beats) && sound("rattle"));
document.addEventListener("reveal:beat", ({ detail: { beat } }) => sound(soundOf(beat)));
document.addEventListener("reveal:over", ({ detail: { unplayed, isCut } }) => {
  if (isCut) hush();
  // Under reduced motion there are no beats, so the whole reveal is heard once.
  if (rolls(unplayed)) sound("rattle");
  if (unplayed.map(soundOf).includes("thud")) sound("thud", AFTER_THE_DICE_S);
});
document.addEventListener("visibilitychange", hush);
for (const touch of ["click", "keydown"]) document.addEventListener(touch, wake);
wake();
