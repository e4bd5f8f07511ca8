// Equal dice meet and strike each other out, and those that are left fly at whoever takes them.
// Each comes back to its place, since the markup is the final state.

const FLIGHT_MS = 520;

const stage = document.getElementById("stage");
const all = (selector) => [...stage.querySelectorAll(selector)];
const ownerOf = (die) => die.closest("[data-who]").dataset.who;
let flights = [];

function fly(die, goal, share) {
  if (!goal) return;
  const [from, to] = [die, goal].map((each) => each.getBoundingClientRect());
  const across = (to.left + to.right - from.left - from.right) / 2;
  const down = (to.top + to.bottom - from.top - from.bottom) / 2;
  const there = `translate(${across * share}px, ${down * share}px) scale(1.2)`;
  flights.push(die.animate({ transform: ["none", there, "none"], zIndex: [2, 2, 2], easing: ["ease-in", "ease-out"] }, FLIGHT_MS));
}

const cancelled = (who, foe, rolled) => all(`[data-who="${who}"] .cancelled[data-on="${foe}"][data-rolled="${rolled}"]`);

function strikeOut(die) {
  const [who, { on, rolled }] = [ownerOf(die), die.dataset];
  fly(die, cancelled(on, who, rolled)[cancelled(who, on, rolled).indexOf(die)], 0.46);
}

function land(die) {
  const face = stage.querySelector(`[data-who="${die.dataset.on}"] > .portrait`);
  if (!face) return;
  fly(die, face, 1);
  flights.push(face.animate({ transform: ["none", "rotate(-14deg) scale(0.88)", "rotate(8deg)", "none"] }, { duration: 300, delay: FLIGHT_MS / 2 }));
}

document.addEventListener("reveal:beat", ({ detail: { beat } }) => {
  flights = [];
  if (beat === "cancel") all(".cancelled[data-on]").forEach(strikeOut);
  if (beat === "damage") all(".hit[data-on]").forEach(land);
});

document.addEventListener("reveal:over", ({ detail: { isCut } }) => {
  if (isCut) for (const flight of flights) flight.cancel();
});
