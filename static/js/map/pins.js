// Pins: tapping one opens its leaf, and the GM's Pin tool places and moves them.

import { send } from "./choice.js";
import { sketch } from "./strokes.js";
import { takeUp, tool } from "./tools.js";
import { cellOf, ground, isOnMap, read } from "./view.js";

const MIDDLE = 0.22; // of its marker, which leaves the middle of the cell for a move
const RADIUS = 0.37;
const layer = document.getElementById("map_pins");
const bar = document.getElementById("pin-bar"); // only the GM has one
let chosen = "";
let moving = "";

const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
const pins = () => [...layer.querySelectorAll(".pin")];
const chosenPin = () => pins().find(({ dataset }) => chosen && dataset.pin === chosen);
const settingsOf = (pin) => `pins/maps/${ground().map}/${pin.dataset.pin}/`;
const move = (pin, point) => send({ command: "move_pin", map: ground().map, pin, to: cellOf(point).join() });

export const pinIn = (point) => pins().find(({ dataset }) => dataset.at === cellOf(point).join());

export function markerAt([x, y]) {
  return pins().find(({ dataset }) => Math.hypot(read(dataset.at)[0] + MIDDLE - x, read(dataset.at)[1] + MIDDLE - y) < RADIUS);
}

function drawBar() {
  if (!bar) return;
  const pin = chosenPin();
  bar.hidden = !pin;
  if (!pin) return;
  bar.querySelector(".pin-number").textContent = pin.querySelector("text").textContent;
  bar.querySelector(".toggle").ariaPressed = String("shown" in pin.dataset);
  bar.querySelector("[data-leaf]").dataset.leaf = settingsOf(pin);
}

export function choosePin(pin) {
  chosen = pin?.dataset.pin ?? "";
  drawBar();
}

export function openPin(pin) {
  choosePin(pin);
  tell("leaf:open", pin.dataset.address);
}

export function tapWithPin(point) {
  const pin = markerAt(point) ?? pinIn(point);
  if (moving) {
    move(moving, point);
    takeUp("move");
  } else {
    tell("leaf:open", pin ? settingsOf(pin) : `pins/maps/${ground().map}/new/?at=${cellOf(point).join()}`);
  }
}

export function carryingPin(start) {
  const pin = markerAt(start) ?? pinIn(start);
  if (!pin) return null;
  return {
    move: (point) => sketch.setAttribute("d", `M${start}L${point}`),
    end: (point) => isOnMap(point) && move(pin.dataset.pin, point),
  };
}

new MutationObserver(drawBar).observe(layer, { childList: true, subtree: true, attributes: true, characterData: true });

document.addEventListener("change", ({ target }) => {
  if (target.name === "map-tool" && tool() !== "pin") moving = "";
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.movesPin) {
    takeUp("pin");
    moving = button.dataset.movesPin;
    document.querySelector("#tool-options small").textContent = bar.dataset.moving;
    tell("table:show", "fight");
  } else if (button?.matches("[data-takes-pin-tool]")) {
    takeUp("pin");
  } else if (button?.matches("#pin-bar .toggle")) {
    send({ command: "show_pin", map: ground().map, pin: chosen, on: !("shown" in chosenPin().dataset) });
  } else if (button?.matches("[data-dismiss]")) {
    choosePin(null);
  }
});
