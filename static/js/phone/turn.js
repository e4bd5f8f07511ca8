// Says "your move": always in the tab's title, and with a chime or a buzz for those who ask.

import { deviceSwitch } from "./switches.js";

const NOTES_HZ = [659, 880];
const BUZZ_MS = [150, 80, 150];

const campaign = document.getElementById("campaign_name");
const { yourMove } = document.getElementById("device").dataset;
const sounds = deviceSwitch("sound", "AudioContext" in window, chime);
const vibrates = deviceSwitch("vibration", "vibrate" in navigator && navigator.maxTouchPoints > 0, buzz);
let audio;

// Browsers keep a page silent until it is touched, and again after the phone was locked.
function wakeAudio() {
  if (sounds()) (audio ??= new AudioContext()).resume();
}

function chime() {
  if (!sounds() || (!audio && navigator.userActivation?.hasBeenActive === false)) return;
  wakeAudio();
  NOTES_HZ.forEach((frequency, index) => {
    const at = audio.currentTime + 0.14 * index;
    const [tone, volume] = [new OscillatorNode(audio, { frequency, type: "triangle" }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.3, at).exponentialRampToValueAtTime(0.001, at + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.6);
  });
}

function buzz() {
  if (vibrates()) navigator.vibrate(BUZZ_MS);
}

// Named by round and step, since one move can follow another with no pause between them.
function moves() {
  const { round, step, myMove } = document.querySelector(".status")?.dataset ?? {};
  const asked = [...document.querySelectorAll(".dock .urgent")].map((card) => card.id || `${round} ${step}`);
  return myMove === undefined ? asked : [...asked, `${round} ${step}`];
}

// The number of the GM's latest nudge in the log.
const nudge = () => Number(document.querySelector("#log .nudged")?.closest(".entry").id.replace("entry-", "") ?? 0);

let known = moves();
let heardNudge = nudge();

function follow() {
  const now = moves();
  const title = `${campaign.textContent} · Astellas`;
  document.title = now.length ? `● ${yourMove} · ${title}` : title;
  if (now.some((move) => !known.includes(move)) || nudge() > heardNudge) {
    chime();
    buzz();
  }
  known = now;
  heardNudge = Math.max(heardNudge, nudge());
}

// Not on each change to the page: a push arrives region by region, and would ring more than once.
document.addEventListener("htmx:ws:after:message:incoming", follow);
for (const touch of ["click", "keydown"]) document.addEventListener(touch, wakeAudio);
follow();
