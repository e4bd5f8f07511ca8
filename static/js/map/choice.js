// What is selected on the map, and the server's preview of it. One request is out at a time: for the oldest
// drop that waits, or else for the latest choice.

import { ground, isMine, tokenOf } from "./view.js";

const RETRY_MS = 1_000;
const ON_DROP = "[data-on-drop]";
const previewed = new URLSearchParams(location.search).get("as") ?? "";
const shown = new Map();
export const bar = document.getElementById("map_bar");
export const choice = { who: [], to: "", via: [], target: "", door: "", ruler: "", thing: "", stairs: "", eyes: false };
const drops = []; // the previews that dropped tokens wait for, in order
let isStale, needsShade, asking, inBar;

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

function addressOfChoice() {
  const query = new URLSearchParams({ as: previewed });
  for (const [name, values] of Object.entries(choice)) for (const value of [values].flat()) if (value) query.append(name, value);
  return `maps/${ground().map}/look/?${query}`;
}

async function look(address, withShade) {
  const response = await fetch(`${address}&shade=${withShade}`);
  return Object.assign(document.createElement("template"), { innerHTML: await response.text() }).content;
}

async function lookAtChoice() {
  const [address, withShade] = [addressOfChoice(), needsShade];
  isStale = needsShade = false;
  const answer = await look(address, withShade);
  // The bar is the slow part to draw, and its buttons would be for a place already left behind.
  const drawsBar = !isStale;
  for (const part of answer.querySelectorAll(drawsBar ? "[data-into]" : "[data-into]:not([data-into=map_bar])")) {
    await put(part.dataset.into, part.innerHTML);
  }
  if (drawsBar) inBar = address;
  return answer;
}

// By now he may have taken up another token, and the bar's button would then move that one.
function finishDrop(address, answer) {
  const isStillChosen = ground() && address === addressOfChoice();
  if (isStillChosen && address === inBar) return bar.querySelector(ON_DROP)?.click();
  const button = answer.querySelector(ON_DROP);
  if (!button) return;
  send(JSON.parse(button.getAttribute("hx-vals")));
  if (isStillChosen) choose({});
}

async function ask() {
  while ((isStale || drops.length) && ground()) {
    const address = drops[0] ?? addressOfChoice();
    try {
      const answer = await (address === addressOfChoice() ? lookAtChoice() : look(address, false));
      if (address === drops[0]) finishDrop(drops.shift(), answer);
    } catch {
      inBar = "";
      setTimeout(() => refresh(true), RETRY_MS);
      return;
    }
  }
  drops.length = 0; // the map has left the table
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
  if (to !== choice.to) choose({ to });
}

export function dropAt(cell) {
  aimAt(cell);
  if (!asking && inBar === addressOfChoice()) return bar.querySelector(ON_DROP)?.click();
  drops.push(addressOfChoice());
  if (!asking) refresh();
}

export function keepTrue() {
  choice.who = choice.who.filter((who) => tokenOf(who) && isMine(tokenOf(who)));
  if (!tokenOf(choice.target)) choice.target = "";
  if (shown.get("map_bar")?.trim() || choice.who.length) refresh(true);
}
