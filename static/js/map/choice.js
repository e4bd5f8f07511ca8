// What is selected on the map, and the server's preview of it. One request is out at a time, always for the latest.

import { ground, isMine, tokenOf } from "./view.js";

const RETRY_MS = 1_000;
const previewed = new URLSearchParams(location.search).get("as") ?? "";
const shown = new Map();
export const bar = document.getElementById("map_bar");
export const choice = { who: [], to: "", via: [], target: "", door: "", ruler: "", thing: "", stairs: "", eyes: false };
let isStale, needsShade, asking;

export const send = (values) => document.dispatchEvent(new CustomEvent("table:send", { detail: values }));

function put(id, html) {
  // An unchanged bar keeps what was typed in it, and stays under the finger.
  if (shown.get(id) === html) return;
  shown.set(id, html);
  const part = document.getElementById(id);
  // A morph is cheaper, as a new element has every :has() above it checked again. But it would keep another token's fields and odds.
  const swap = part.querySelector("form, select, [data-odds]") ? "innerHTML" : "innerMorph";
  return htmx.swap({ text: html, sourceElement: part, target: part, swap });
}

async function ask() {
  while (isStale && ground()) {
    const query = new URLSearchParams({ as: previewed, shade: needsShade });
    for (const [name, values] of Object.entries(choice)) for (const value of [values].flat()) if (value) query.append(name, value);
    isStale = needsShade = false;
    try {
      const response = await fetch(`maps/${ground().map}/look/?${query}`);
      const answer = Object.assign(document.createElement("template"), { innerHTML: await response.text() });
      // The bar is the slow part to draw, and its buttons would be for a place already left behind.
      const parts = answer.content.querySelectorAll(isStale ? "[data-into]:not([data-into=map_bar])" : "[data-into]");
      for (const part of parts) await put(part.dataset.into, part.innerHTML);
    } catch {
      setTimeout(() => refresh(true), RETRY_MS);
      return;
    }
  }
}

export function refresh(withShade = false) {
  isStale = true;
  needsShade ||= withShade;
  bar.ariaBusy = "true";
  asking ??= ask().finally(() => {
    asking = null;
    bar.ariaBusy = "false";
  });
  return asking;
}

export function choose(changes) {
  Object.assign(choice, { to: "", target: "", door: "", ruler: "", thing: "", stairs: "" }, changes);
  if (choice.who.length !== 1) choice.eyes = false;
  if (!choice.to) choice.via = [];
  return refresh("who" in changes);
}

export const openSheet = (who) => send({ command: "focus", who });

export function select(who) {
  if (who.length === 1 && who[0] !== choice.who[0]) openSheet(who[0]);
  return choose({ who });
}

export function addWaypoint() {
  if (choice.to && choice.via.at(-1) !== choice.to) choice.via.push(choice.to);
  refresh();
}

// A big token is led by its middle cell.
export function aimAt([x, y]) {
  const middle = Math.floor(((tokenOf(choice.who[0])?.dataset.size ?? 1) - 1) / 2);
  const to = `${Math.max(0, x - middle)},${Math.max(0, y - middle)}`;
  return to === choice.to ? asking : choose({ to });
}

export function keepTrue() {
  choice.who = choice.who.filter((who) => tokenOf(who) && isMine(tokenOf(who)));
  if (!tokenOf(choice.target)) choice.target = "";
  if (shown.get("map_bar")?.trim() || choice.who.length) refresh(true);
}
