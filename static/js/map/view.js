// Pan and zoom, and what lies under a point. Points and places are [x, y], in cells.

import "./namespaces.js";

export const UNIT = 50;
const MOST_ZOOM = 4;
const DOOR_RADIUS = 0.3;
const CELL_HEART = 0.2; // the radius in which a tap means the cell, though a slanting door runs through it
const SETTLE_MS = 200;
const MARGIN = 1; // cells kept around those who are brought into view
const TOOLS_PX = 52;
const TOOLS_GAP = 10;
const SMALLEST_CELL = 22;

export const viewport = document.getElementById("viewport");
const world = document.getElementById("world");
// The map runs on under the results. This is the part that they leave open, from the same top left corner.
const open = document.getElementById("map-frame") ?? viewport;
const view = { x: 0, y: 0, zoom: 1 };
let settling;
let lent; // the zoom that was given up to bring some into view, and where they are

export const ground = () => world.querySelector(".ground")?.dataset;
export const read = (written) => written.split(",").map(Number);
export const cellOf = (point) => point.map(Math.floor);
export const tokens = () => [...world.querySelectorAll(".token")];
export const tokenOf = (who) => document.getElementById(`token-${who}`);
export const isMine = (token) => token.classList.contains("mine");
export const isOnMap = ([x, y]) => x >= 0 && y >= 0 && x < ground().columns && y < ground().rows;

export function tokenAt([x, y], place = "at") {
  return tokens().findLast(({ dataset }) => {
    const [left, top] = read(dataset[place] ?? "-99,-99");
    return x >= left && y >= top && x < left + Number(dataset.size) && y < top + Number(dataset.size);
  });
}

const between = ([x1, y1], [x2, y2]) => Math.hypot(x2 - x1, y2 - y1);

// To its line, shortened at each end so that a tap on the wall beside it is out of reach.
function distanceToDoor(door, [x, y]) {
  const [x1, y1, x2, y2] = door.querySelector(".leaf").getAttribute("d").slice(1).split(/[ L]/).map(Number);
  const length = between([x1, y1], [x2, y2]);
  if (length <= 2 * DOOR_RADIUS) return between(read(door.dataset.door), [x, y]);
  const [across, down] = [(x2 - x1) / length, (y2 - y1) / length];
  const along = Math.min(length - DOOR_RADIUS, Math.max(DOOR_RADIUS, (x - x1) * across + (y - y1) * down));
  return between([x1 + along * across, y1 + along * down], [x, y]);
}

// The server knows a door by its middle, so that is what is returned.
export function doorAt(point, reach = DOOR_RADIUS) {
  const isInHeart = between(point, cellOf(point).map((edge) => edge + 0.5)) < CELL_HEART;
  const distanceTo = (door) => (isInHeart ? between(read(door.dataset.door), point) : distanceToDoor(door, point));
  const near = [...world.querySelectorAll(".door")].filter((door) => distanceTo(door) < reach);
  return near.sort((one, other) => distanceTo(one) - distanceTo(other))[0]?.dataset.door;
}

export function pointAt({ clientX, clientY }) {
  const { left, top } = viewport.getBoundingClientRect();
  return [(clientX - left - view.x) / view.zoom / UNIT, (clientY - top - view.y) / view.zoom / UNIT];
}

const tools = open.querySelector(".map-tools"); // a TV has none
const toolsHeight = () => (tools ? Math.min(tools.offsetHeight + TOOLS_GAP, open.clientHeight / 3) : 0);
const fittingZoom = () => Math.min(open.clientWidth / ground().columns, (open.clientHeight - toolsHeight()) / ground().rows) / UNIT;

function apply() {
  lent = null;
  // Some of the map always stays on screen, and folding the results does not shift it.
  const within = (offset, least, most, cells) => Math.min(most / 2, Math.max(offset, least / 2 - cells * UNIT * view.zoom));
  view.x = within(view.x, open.clientWidth, viewport.clientWidth, ground().columns);
  view.y = within(view.y, viewport.clientHeight / 3, viewport.clientHeight, ground().rows);
  world.style.transform = `translate(${view.x}px, ${view.y}px) scale(${view.zoom})`;
  // Moved as a picture while it moves, and drawn sharp again once it rests.
  world.style.willChange = "transform";
  clearTimeout(settling);
  settling = setTimeout(() => {
    world.style.willChange = "";
    world.style.setProperty("--zoom", view.zoom);
  }, SETTLE_MS);
}

export function pan(across, down) {
  view.x += across;
  view.y += down;
  apply();
}

export function zoomBy(factor, at) {
  const { left, top, width, height } = open.getBoundingClientRect();
  const [x, y] = at ? [at.clientX - left, at.clientY - top] : [width / 2, height / 2];
  const zoom = Math.min(MOST_ZOOM, Math.max(Math.min(fittingZoom(), 1) * 0.8, view.zoom * factor));
  Object.assign(view, { x: x - ((x - view.x) * zoom) / view.zoom, y: y - ((y - view.y) * zoom) / view.zoom, zoom });
  apply();
}

export function centreOn([x, y], zoom = view.zoom) {
  Object.assign(view, { x: open.clientWidth / 2 - x * UNIT * zoom, y: open.clientHeight / 2 - y * UNIT * zoom, zoom });
  apply();
}

export function keepInSight([x, y]) {
  const [left, top] = [view.x + (x + 0.5) * UNIT * view.zoom, view.y + (y + 0.5) * UNIT * view.zoom];
  const { clientWidth, clientHeight } = open;
  if (left < 20 || left > clientWidth - 20 || top < 60 || top > clientHeight * 0.75) centreOn([x + 0.5, y + 0.5]);
}

// Moves the view only if it must, and zooms out only as far as it must.
export function bringIntoView(some, margin = MARGIN) {
  if (!some.length) return;
  const extent = (axis) => [
    Math.min(...some.map(({ dataset }) => read(dataset.at)[axis])) - margin,
    Math.max(...some.map(({ dataset }) => read(dataset.at)[axis] + Number(dataset.size))) + margin,
  ];
  const [[left, right], [top, bottom]] = [extent(0), extent(1)];
  const [width, height] = [open.clientWidth, open.clientHeight - document.getElementById("map_bar").offsetHeight];
  const cell = UNIT * view.zoom;
  const isAcross = view.x + left * cell >= 0 && view.x + right * cell <= width;
  const isDown = view.y + top * cell >= TOOLS_PX && view.y + bottom * cell <= height;
  if (isAcross && isDown) return;
  const fitting = Math.min(width / (right - left), (height - TOOLS_PX) / (bottom - top));
  const newCell = Math.min(cell, Math.max(fitting, SMALLEST_CELL));
  const [x, y] = [width - (left + right) * newCell, height + TOOLS_PX - (top + bottom) * newCell];
  const zoom = lent?.zoom ?? view.zoom;
  Object.assign(view, { x: x / 2, y: y / 2, zoom: newCell / UNIT });
  apply();
  lent = { zoom, middle: [(left + right) / 2, (top + bottom) / 2] };
}

// Unless he has moved the view himself since. A pointer keeps its place on the map.
export function restoreZoom(pointer) {
  if (lent && pointer) zoomBy(lent.zoom / view.zoom, pointer);
  else if (lent) centreOn(lent.middle, lent.zoom);
}

function show([left, top, right, bottom]) {
  const zoom = Math.min(1.5, open.clientWidth / (right - left) / UNIT, (open.clientHeight - toolsHeight()) / (bottom - top) / UNIT);
  centreOn([(left + right) / 2, (top + bottom - toolsHeight() / UNIT / zoom) / 2], zoom);
}

const fit = () => show([0, 0, Number(ground().columns), Number(ground().rows)]);

// What has been explored, and the whole map if that is already on show.
export function fitKnown() {
  const [known, before] = [document.getElementById("map-unknown")?.dataset.known, world.style.transform];
  if (known) show(read(known).map((edge, side) => edge + (side < 2 ? -MARGIN : MARGIN)));
  if (world.style.transform === before) fit();
}

// The whole map if its cells would be large enough to hit, and otherwise a closer look at where the people are.
export function frame(leastCell) {
  const places = (tokens().some(isMine) ? tokens().filter(isMine) : tokens()).map((token) => read(token.dataset.at));
  if (fittingZoom() * UNIT >= leastCell || !places.length) return fit();
  const middle = (axis) => places.reduce((sum, place) => sum + place[axis] + 0.5, 0) / places.length;
  centreOn([middle(0), middle(1)], leastCell / UNIT);
}

// The drawer widens for notes. A map that was whole on screen stays whole.
export function followWidth(before) {
  const right = () => view.x + ground().columns * UNIT * view.zoom;
  if (ground() && view.x >= -1 && right() <= before + 1 && right() > open.clientWidth + 1) fit();
}
