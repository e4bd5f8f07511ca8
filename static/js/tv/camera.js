// Points the TV at the action: the whole map if its tokens would be legible, and otherwise at where the tokens are.

import "../map/pings.js";
import { UNIT, centreOn, ground, read, tokens, viewport } from "../map/view.js";

const MARGIN_CELLS = 2;
const LEAST_CELL_REMS = 1.75;
const MOST_CELL_REMS = 3.5;

function span(places, axis, cells) {
  const along = places.map((place) => place[axis]);
  return [Math.max(0, Math.min(...along) - MARGIN_CELLS), Math.min(cells, Math.max(...along) + 1 + MARGIN_CELLS)];
}

function aim() {
  if (!ground() || !viewport.clientWidth) return;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const cellFor = ([left, right], [top, bottom]) => Math.min(viewport.clientWidth / (right - left), viewport.clientHeight / (bottom - top));
  const size = [Number(ground().columns), Number(ground().rows)];
  const places = tokens().map((token) => read(token.dataset.at));
  const whole = size.map((cells) => [0, cells]);
  const shot = cellFor(...whole) >= LEAST_CELL_REMS * rem || !places.length ? whole : size.map((cells, axis) => span(places, axis, cells));
  centreOn(shot.map(([from, to]) => (from + to) / 2), Math.min(cellFor(...shot), MOST_CELL_REMS * rem) / UNIT);
}

const pushes = new MutationObserver(aim);
for (const id of ["map_ground", "map_tokens"]) pushes.observe(document.getElementById(id), { childList: true, subtree: true, attributes: true });
new ResizeObserver(aim).observe(viewport);
