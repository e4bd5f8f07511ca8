// The map by keyboard.

import { addWaypoint, aimAt, bar, choice, choose, refresh, select } from "./choice.js";
import { takeUp } from "./tools.js";
import { doorAt, ground, isMine, isOnMap, keepInSight, read, tokenAt, tokenOf, tokens, viewport, zoomBy } from "./view.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const DOOR_REACH = 0.4; // from the middle of the cell's side: enough for a slanting door
const DOUBLE_STRIKE_MS = 450;
let cursor, struck;

function middleOf(token) {
  const { planned, at, size } = token.dataset;
  return read(planned ?? at).map((value) => value + Math.floor((size - 1) / 2));
}

function step([across, down], { shiftKey }) {
  const leader = tokenOf(choice.who[0]);
  if (!cursor || !(choice.to || choice.target)) cursor = leader ? middleOf(leader) : [ground().columns >> 1, ground().rows >> 1];
  const door = shiftKey && doorAt([cursor[0] + 0.5 + across / 2, cursor[1] + 0.5 + down / 2], DOOR_REACH);
  if (door) return choose({ door });
  if (isOnMap([cursor[0] + across, cursor[1] + down])) cursor = [cursor[0] + across, cursor[1] + down];
  const token = tokenAt(cursor);
  if (leader && token && token !== leader) choose({ target: token.dataset.who, to: token.classList.contains("down") ? token.dataset.at : "" });
  else aimAt(cursor);
  keepInSight(cursor);
}

function pickNext(turn) {
  const mine = tokens().filter(isMine);
  const next = mine.at((mine.indexOf(tokenOf(choice.who[0])) + turn) % mine.length);
  if (!next) return;
  select([next.dataset.who]);
  keepInSight(middleOf(next));
}

export function cancel() {
  takeUp("move");
  const isAiming = choice.to || choice.target || choice.door;
  choose(isAiming && choice.who.length ? {} : { who: [] });
}

const ACTIONS = {
  " ": addWaypoint,
  ".": () => pickNext(1),
  ",": () => pickNext(-1),
  "+": () => zoomBy(1.25),
  "=": () => zoomBy(1.25),
  "-": () => zoomBy(0.8),
  Escape: cancel,
  Enter: () => refresh().then(() => bar.querySelector(".primary")?.click()),
};

// A second Enter would confirm whatever the first brought up.
function isSlip(event) {
  const isQuick = struck?.key === event.key && event.timeStamp - struck.timeStamp < DOUBLE_STRIKE_MS;
  struck = event;
  return event.key === "Enter" && (event.repeat || isQuick);
}

viewport.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !(event.key in STEPS || event.key in ACTIONS)) return;
  event.preventDefault();
  if (isSlip(event)) return;
  if (event.key in STEPS) step(STEPS[event.key], event);
  else ACTIONS[event.key]();
});
