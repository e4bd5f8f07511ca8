// What a tap and a drag do with each tool. A drag is { move(point), end(point) }.

import { addWaypoint, aimAt, bar, choice, choose, dropAt, openSheet, select, send } from "./choice.js";
import { carryingPin, choosePin, markerAt, openPin, pinIn, tapWithPin } from "./pins.js";
import { dab, outline, shifting, sketch, stroking } from "./strokes.js";
import { takeUp, tool } from "./tools.js";
import { UNIT, cellOf, doorAt, ground, isMine, isOnMap, pan, read, tokenAt, tokenOf, tokens } from "./view.js";

const TAPPING = ["ping", "npc", "stairs", "light", "reveal_room", "text", "prop"]; // with these, a drag pans
const CLEARANCE_PX = 40;
const held = document.getElementById("map_held");
const isGm = document.body.classList.contains("gm");
let risen = 0; // pixels

const isFighting = () => document.querySelector("#status [data-round]:not([data-round='0'])");
const onMap = ([x, y]) => cellOf([Math.max(0, Math.min(x, ground().columns - 1)), Math.max(0, Math.min(y, ground().rows - 1))]);

function toggle(token) {
  const { who } = token.dataset;
  select(choice.who.includes(who) ? choice.who.filter((each) => each !== who) : [...choice.who, who]);
}

// The map slides out from under the bar, and back when the bar closes.
function uncoverSpot() {
  const spot = document.querySelector("#map_hint .spot")?.getBoundingClientRect();
  const { top, left, right } = bar.getBoundingClientRect();
  if (!spot || spot.bottom <= top || spot.right <= left || spot.left >= right) return;
  const rise = spot.bottom - top + CLEARANCE_PX;
  pan(0, -rise);
  risen += rise;
}

new MutationObserver(() => {
  if (!risen || bar.querySelector(".ambush")) return;
  if (ground()) pan(0, risen);
  risen = 0;
}).observe(bar, { childList: true });

export function tapToken(token) {
  const { who, side } = token.dataset;
  const leader = tokenOf(choice.who[0]);
  const isFallen = token.classList.contains("down");
  const isTarget = leader && !choice.who.includes(who) && (!isMine(token) || (isFighting() && (side !== leader.dataset.side || isFallen)));
  if (isTarget) choose({ target: who, to: isFallen ? token.dataset.at : "" });
  else if (isMine(token)) select([who]);
}

export function tap(point, { shiftKey }) {
  const token = tokenAt(point);
  choosePin(null);
  if (!isOnMap(point)) return choose({ who: isGm ? [] : choice.who });
  if (tool() === "ping") return pointAt(point, point);
  if (tool() === "ruler") return;
  if (tool() === "select" || (shiftKey && isGm && token)) return token && toggle(token);
  if (tool() === "npc") return choose({ who: [], to: cellOf(point).join() }).then(uncoverSpot);
  if (tool() === "stairs") return choose({ stairs: cellOf(point).join() });
  if (tool() === "pin") return tapWithPin(point);
  if (tool() !== "move") return dab(point);
  // The rest of a pin's cell opens it only if the tap can mean nothing else.
  const hasOtherMeaning = token || choice.who.length || doorAt(point);
  const pin = markerAt(point) ?? (hasOtherMeaning ? null : pinIn(point));
  if (pin) return openPin(pin);
  if (doorAt(point)) return choose({ door: doorAt(point) });
  if (token) return tapToken(token);
  if (shiftKey) addWaypoint();
  aimAt(cellOf(point));
}

function pointAt(start, end) {
  send({ command: "point_at", map: ground().map, at: onMap(start).join(), to: onMap(end).join() });
  choose({});
  takeUp("move");
}

function measuring(start) {
  const move = (point) => onMap(point).join() === choice.to || choose({ ruler: onMap(start).join(), to: onMap(point).join() });
  // One of no length would be a ping, which everyone sees.
  return { move, end: (point) => (onMap(point).join() === onMap(start).join() ? choose({}) : pointAt(start, point)) };
}

function carrying(token) {
  const { who, size, side } = token.dataset;
  const wasSelected = choice.who.includes(who);
  choose({ who: [who, ...(wasSelected ? choice.who.filter((each) => each !== who) : [])] });
  held.dataset.side = side;
  held.style.width = `${size * UNIT}px`;
  held.hidden = false;
  return {
    move([x, y]) {
      held.style.translate = `${(x - size / 2) * UNIT}px ${(y - size / 2) * UNIT}px`;
      aimAt(onMap([x, y]));
    },
    end(point) {
      if (!wasSelected) openSheet(who); // not sooner, since drawing it would stall the drag
      const other = tokenAt(point);
      if (isFighting() && other && other.dataset.side !== side && !other.classList.contains("down")) return choose({ target: other.dataset.who });
      dropAt(onMap(point));
    },
  };
}

function boxing(start) {
  const isWithin = (value, axis, end) => (value + 0.5 - start[axis]) * (value + 0.5 - end[axis]) <= 0;
  return {
    move: (point) => sketch.setAttribute("d", outline([start, point])),
    end(point) {
      const boxed = tokens().filter((token) => read(token.dataset.at).every((value, axis) => isWithin(value, axis, point)));
      select(boxed.map((token) => token.dataset.who));
      takeUp("move");
    },
  };
}

// Nothing means that the drag pans the map.
export function beginDrag(start, { shiftKey }) {
  if (tool() === "ruler") return measuring(start);
  if (tool() === "select" || (tool() === "move" && isGm && shiftKey)) return boxing(start);
  if (TAPPING.includes(tool())) return null;
  if (tool() === "pin") return carryingPin(start);
  if (tool() === "edit") return shifting(start, shiftKey);
  if (tool() !== "move") return stroking(start, shiftKey);
  const token = tokenAt(start) ?? tokenAt(start, "planned");
  return token && isMine(token) ? carrying(token) : null;
}

export function tidy() {
  held.hidden = true;
  sketch.removeAttribute("d");
  sketch.style.strokeWidth = "";
}
