// The battle map: follows what the server pushes, and wires up its buttons.

import { followPlay } from "./map/camera.js";
import { addWaypoint, bar, choice, choose, keepTrue, select } from "./map/choice.js";
import { cancel } from "./map/keys.js";
import "./map/pings.js";
import "./map/pointers.js";
import { describeTool, takeUp, tool } from "./map/tools.js";
import { fitKnown, frame, ground, isMine, tokenOf, tokens, viewport, zoomBy } from "./map/view.js";

const LEAST_CELL = matchMedia("(pointer: coarse)").matches ? 30 : 16;
const KEEP_THE_SELECTION = ["move", "select", "ping", "ruler"];
const isGm = document.body.classList.contains("gm");
let framed, followed, wasMoving;

function follow() {
  const key = ground()?.map;
  document.body.toggleAttribute("data-map", Boolean(key));
  if (key !== followed) choose({ who: [] });
  followed = key;
  const isMoving = Boolean(document.querySelector(".status[data-step=move]"));
  if (wasMoving && !isMoving && choice.to) choose({}); // a walk that he never confirmed
  wasMoving = isMoving;
  if (!key || !viewport.clientWidth) return;
  if (key !== framed) frame(LEAST_CELL);
  framed = key;
  const canSketch = Boolean(document.querySelector("#map-sketches[data-open]"));
  document.getElementById("sketching-tools")?.toggleAttribute("hidden", !canSketch);
  if (!isGm && !canSketch && !KEEP_THE_SELECTION.includes(tool())) takeUp("move");
  if (!isGm && !choice.who.length) choice.who = tokens().filter(isMine).slice(0, 1).map((token) => token.dataset.who);
  keepTrue();
  // After the whole push, when the results and the dock have taken their room.
  requestAnimationFrame(() => ground() && viewport.clientWidth && followPlay(choice.who));
}

// A step can change what a token may do without changing the token.
const pushes = new MutationObserver(follow);
for (const id of ["map_ground", "map_doors", "map_tokens", "status", "roster", "moves", "stage", "progress"]) {
  pushes.observe(document.getElementById(id), { childList: true, subtree: true, attributes: true, characterData: true });
}
new ResizeObserver(follow).observe(viewport);
follow();

// A new map is first framed in the room that a handout left it, and the handout then folds.
document.addEventListener("map:laid", () => {
  framed = null;
  follow();
});

document.addEventListener("click", ({ target }) => {
  const { zoom, selects, dismiss, waypoint, eyes } = target.closest("button")?.dataset ?? {};
  if (zoom === "fit") fitKnown();
  else if (zoom) zoomBy(Number(zoom));
  if (tokenOf(selects)) select([selects]);
  if (dismiss !== undefined) cancel();
  if (waypoint !== undefined) addWaypoint();
  if (eyes !== undefined) choose({ eyes: !choice.eyes });
  if (target.closest("[data-opens=map], #map_bar button[type=button]")) viewport.focus({ preventScroll: true });
});

document.addEventListener("change", ({ target }) => {
  if (target.name !== "map-tool") return;
  target.closest("details")?.removeAttribute("open");
  describeTool();
  choose(KEEP_THE_SELECTION.includes(target.value) || !isGm ? {} : { who: [] });
});

// The push that answers a command may replace its button before the acknowledgement comes.
document.addEventListener("htmx:ws:before:message:outgoing", ({ target }) => bar.contains(target) && choose({}));
document.addEventListener("table:refused", () => ground() && keepTrue());
