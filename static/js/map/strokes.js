// What the drawing tools send. A drag is { move(point), end(point) }, and the server decides its shape.

import { choose, send } from "./choice.js";
import { option, tool } from "./tools.js";
import { ground } from "./view.js";

const MOST_STROKE_POINTS = 900;
const SNAPPING = ["wall", "room", "door", "window", "curtain", "secret"];
const ERASERS = ["erase", "rub"];
const BRUSHES = ["reveal", "cover", "unpaint", "rough", "smooth"];
const SHAPES = ["line", "box", "ring", "burst", "cone", "beam"];
const STAMPS = ["text", "prop"];
export const sketch = document.getElementById("map_sketch");

const offTheLines = (value) => +(Math.floor(value * 100) / 100 + 0.005).toFixed(3); // a whole number would name a cell
const exactly = (point) => point.map(offTheLines).join();
export const outline = ([[x1, y1], [x2, y2]]) => `M${x1} ${y1}H${x2}V${y2}H${x1}z`;

function ring([[x1, y1], [x2, y2]]) {
  const radius = Math.hypot(x2 - x1, y2 - y1);
  return `M${x1} ${y1}L${x2} ${y2}A${radius} ${radius} 0 0 0 ${2 * x1 - x2} ${2 * y1 - y2}A${radius} ${radius} 0 0 0 ${x2} ${y2}`;
}

function preview(name, width, points) {
  if (name === "room" || name === "box" || !width) return outline(points);
  return name === "ring" || name === "burst" ? ring(points) : `M${points.join("L")}`;
}

function sendStroke(name, width, points) {
  const stroke = { map: ground().map, tool: name, points: points.join(" ") };
  if (name === "rub") return send({ command: "rub_out", ...stroke });
  if (name !== "pen" && !SHAPES.includes(name) && !STAMPS.includes(name)) return send({ command: "draw", ...stroke, width });
  const [ink, text, prop, size, layer] = ["ink", "text", "prop", "size", "layer"].map(option);
  send({ command: "add_drawing", ...stroke, ink, text, prop, size, is_secret: layer });
}

export function stroking(start, isFreehand) {
  const name = tool();
  const isSnapping = SNAPPING.includes(name);
  const width = BRUSHES.includes(name) ? Number(option("brush")) : 1;
  const hasTwoPoints = isSnapping || SHAPES.includes(name) || !width;
  const spacing = name === "pen" ? 0.12 : 0.3;
  const fixed = (point) => point.map(isSnapping ? (value) => +value.toFixed(isFreehand ? 2 : 0) : offTheLines);
  const points = [fixed(start)];
  if (BRUSHES.includes(name) && width) sketch.style.strokeWidth = width;
  if (ERASERS.includes(name)) sketch.style.strokeWidth = 0.6;
  function move(point) {
    if (hasTwoPoints) points[1] = fixed(point);
    else if (points.length < MOST_STROKE_POINTS && Math.hypot(point[0] - points.at(-1)[0], point[1] - points.at(-1)[1]) > spacing) points.push(fixed(point));
    sketch.setAttribute("d", preview(name, width, points));
  }
  return {
    move,
    end(point) {
      move(point);
      sendStroke(name, width, points);
    },
  };
}

export function shifting(start, isFreehand) {
  choose({ thing: exactly(start) });
  return {
    move: (point) => sketch.setAttribute("d", `M${start}L${point}`),
    end(point) {
      send({ command: "move_thing", map: ground().map, at: exactly(start), to: exactly(point), snaps: !isFreehand });
      choose({});
    },
  };
}

export function dab(point) {
  const name = tool();
  if (name === "edit") return choose({ thing: exactly(point) });
  if (name === "light") return send({ command: "add_light", map: ground().map, at: exactly(point), metres: option("light-metres"), colour: option("light-colour") });
  if (!SNAPPING.includes(name) && !SHAPES.includes(name) && name !== "pen") stroking(point).end(point);
}
