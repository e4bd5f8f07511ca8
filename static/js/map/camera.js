// Keeps in view what matters now: my token when it is my move or has moved, and those who strike in a reveal.

import { bringIntoView, followWidth, isMine, restoreZoom, tokenOf, tokens, viewport } from "./view.js";

const AHEAD = 3; // cells that stay in view around my token as it walks
const isGm = document.body.classList.contains("gm");
const mine = () => (isGm ? [] : tokens().filter(isMine));
const seen = {};

function isNew(name, value) {
  const before = seen[name];
  seen[name] = value;
  return Boolean(value) && value !== before;
}

function myMove() {
  const status = document.querySelector(".status[data-my-move]")?.dataset;
  return status && `${status.round} ${status.step}`;
}

// A player is shown his own part of the round, if he had one.
function strikers() {
  const pairs = [...document.querySelectorAll("#stage [data-strike]")].map(({ dataset }) => dataset.strike.split(" ").map(tokenOf).filter(Boolean));
  const own = pairs.filter((pair) => pair.some((token) => mine().includes(token)));
  return (own.length ? own : pairs).flat();
}

export function followPlay(selected) {
  const isReveal = isNew("entry", document.querySelector("#stage [data-entry]")?.dataset.entry);
  const isMyMove = isNew("move", myMove());
  const haveIMoved = isNew("places", mine().map((token) => token.dataset.at).join(" "));
  if (isReveal) bringIntoView(strikers());
  const mineSelected = mine().filter((token) => selected.includes(token.dataset.who));
  if (isReveal || isMyMove) bringIntoView(mineSelected);
  else if (haveIMoved) bringIntoView(mineSelected, AHEAD);
}

// The results took some of the map's room. When they go, the view is as close as it was.
const areResultsGone = () => viewport.clientWidth && !document.querySelector(".boards").clientHeight;
viewport.addEventListener("pointerdown", restoreZoom);
new ResizeObserver(() => areResultsGone() && restoreZoom()).observe(document.getElementById("map-frame"));

let width = 0;
new ResizeObserver(() => {
  if (width && viewport.clientWidth) followWidth(width);
  width = viewport.clientWidth;
}).observe(viewport);
