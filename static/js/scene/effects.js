// Draws the reveal's strikes and losses on the tokens or the portraits, and between portraits who is in melee.
// All is drawn anew from the stage's markup. What has only just been played goes on from the age that it has reached.

const FRESH_MS = 1_200;
const PRESS = 5; // tokens
const LONGEST_CAPTION = 9;
const ARTICLE = /^(the|an?|os?|as|uma?) /i;
const AROUND = [[1, 0], [-1, 0], [0, -1], [0, 1], [1, -1], [-1, -1], [1, 1], [-1, 1]];
const stage = document.getElementById("stage");
const world = document.getElementById("world");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const entry = () => stage.querySelector("[data-entry]")?.dataset.entry;
const mapOnShow = () => world.querySelector(".ground")?.dataset.map;
const walks = () => document.getAnimations().filter(({ id }) => id === "walk");
const begun = new Map(); // by beat: when it was first drawn, or null until then
let [lastEntry, lastMap] = [entry(), mapOnShow()];
let frame, outdated;

function add(parent, name, attributes) {
  const element = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", name));
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

const overMap = add(world, "svg", { class: "effects over", "aria-hidden": true });
const figureOf = (who) => document.querySelector(`[id="token-${who}"] > .body, [id="bust-${who}"] .disc`);
const sideOf = (who) => figureOf(who).closest("[data-side]").dataset.side;

function boxOf(element, layer) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const { a: zoom, e, f } = layer.getScreenCTM();
  return { x: (left + width / 2 - e) / zoom, y: (top + height / 2 - f) / zoom, w: width / zoom, h: height / zoom };
}

// From rim to rim, keeping to its own side of the way. Neighbours have no gap, so there it reaches over their rims.
function arrow(layer, kind, from, to, aside = 0) {
  const apart = Math.hypot(to.x - from.x, to.y - from.y);
  const reach = Math.min(0.54, Math.max(0.2, (apart - to.w * 0.7) / (from.w + to.w)));
  const [start, end, unit] = [from.w * reach, apart - to.w * reach, Math.min(13, Math.max(7, to.w / 7))];
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const group = add(layer, "g", { class: kind, transform: `translate(${from.x} ${from.y}) rotate(${turn}) translate(${start} ${aside * unit})` });
  const length = end - start;
  const head = kind.includes("misses") ? `M${length} ${-unit / 2}v${unit}` : `M${length - unit} ${-unit / 2}L${length} 0l${-unit} ${unit / 2}`;
  for (const part of kind === "melee-line" ? ["shaft"] : ["edge", "shaft"]) add(group, "path", { class: part, d: `M0 0H${length}` });
  if (kind !== "melee-line") add(group, "path", { class: "head", d: head });
  group.style.cssText = `--length: ${length}px; --unit: ${unit}px`;
  return group;
}

function age(element, { beat }) {
  const since = performance.now() - begun.get(beat);
  if (!(since < FRESH_MS)) return;
  element.classList.add("playing");
  element.style.setProperty("--since", `${-since}ms`);
}

const overlap = (one, other) =>
  Math.max(0, (one.w + other.w) / 2 - Math.abs(one.x - other.x)) * Math.max(0, (one.h + other.h) / 2 - Math.abs(one.y - other.y));

// Where it covers least, and is nearest. In a crowd on the map that may be some way off.
function freeSpot(face, w, h, taken, rings) {
  const [across, up] = [face.w * 0.3 + w / 2, face.h * 0.36 + h / 2];
  const boxes = rings.flatMap((ring) => AROUND.map(([x, y]) => ({ x: face.x + x * across * ring, y: face.y + y * up * ring, w, h, ring, weight: 1e5 })));
  const covered = (box) => taken.reduce((sum, other) => sum + overlap(box, other) * other.weight, -9 * overlap(box, face));
  const costs = boxes.map((box) => Math.round(covered(box) + (Math.abs(box.ring - 1) * w * h) / 2));
  return boxes[costs.indexOf(Math.min(...costs))];
}

const shortName = (name) => name.replace(ARTICLE, "").split(" ")[0].slice(0, LONGEST_CAPTION);

// In a press of tokens a badge may lie beside someone else, so it says whose it is.
function captionOf(who, boxes) {
  const [token, { x, y, w }] = [figureOf(who).closest(".token"), boxes.get(who)];
  const near = [...boxes.values()].filter((other) => Math.hypot(other.x - x, other.y - y) < 2.5 * w);
  if (!token || near.length < PRESS) return [];
  return [{ amount: token.querySelector("text")?.textContent.trim() ?? shortName(token.dataset.name) }];
}

// A fighter's losses make one badge, with a thread to him if it does not touch him.
function badge(layer, losses, face, taken, size) {
  const widths = losses.map(({ icon, amount }) => size * ((icon ? 1.1 : 0) + 0.72 * amount.length));
  const isStacked = losses.length > 1 && face.w < 7 * size;
  const w = (isStacked ? Math.max(...widths) : widths.reduce((sum, each) => sum + each)) + size / 2;
  const h = size * (isStacked ? 1.1 * losses.length + 0.3 : 1.4);
  const best = freeSpot(face, w, h, taken, layer === overMap ? [1, 1.6, 2.3, 3, 4] : [1, 0.5, 0]);
  taken.push(best);
  const group = add(add(layer, "g", { transform: `translate(${best.x - w / 2} ${best.y - h / 2})`, "font-size": size }), "g", { class: "losses" });
  const [toX, toY] = [face.x - best.x, face.y - best.y];
  const share = 1 - (0.3 * face.w) / Math.hypot(toX, toY);
  if (best.ring > 1) add(group, "path", { d: `M${w / 2} ${h / 2}l${toX * share} ${toY * share}` });
  add(group, "rect", { width: w, height: h, rx: size * 0.6 });
  let [x, y] = [size / 4, size / 5];
  losses.forEach(({ icon, amount }, index) => {
    const part = add(group, "g", icon ? { "data-icon": icon } : { class: "whose" });
    if (icon) add(part, "use", { href: `#i-${icon}`, x, y, width: size, height: size });
    add(part, "text", { x: x + (icon ? size : 0), y: y + size * 0.86 }).textContent = amount;
    if (isStacked) y += size * 1.1;
    else x += widths[index];
  });
  return group;
}

// One fighter can lose the same score at several counts.
function totals(losses) {
  const byIcon = new Map();
  for (const { icon, amount } of losses) {
    const total = (byIcon.get(icon)?.total ?? 0) + Number(amount.replace("−", "-"));
    byIcon.set(icon, { icon, total, amount: total < 0 ? `−${-total}` : `${total}` });
  }
  return [...byIcon.values()];
}

function obstacles(over) {
  const weighed = (selector, weight) => all(selector, over.parentElement).map((each) => ({ ...boxOf(each, over), weight }));
  const taken = [...weighed(".disc, .token > .body", 10), ...weighed(".stroke > .head", 6), ...weighed(".plate > *, .turn, .signs, .token .label, .sign, .gauge", 20)];
  const tools = all(".map-tools .tools, .map-tools .zoom").map((each) => ({ ...boxOf(each, over), weight: 50 }));
  const box = boxOf(over === overMap ? (document.getElementById("map-frame") ?? world.parentElement) : over.parentElement, over);
  const sides = [-1, 1].map((side) => ({ ...box, x: box.x + side * box.w, h: 1e5, weight: 50 }));
  const ends = [-1, 1].map((end) => ({ ...box, y: box.y + end * box.h, w: 1e5, weight: 50 }));
  return [...taken, ...tools, ...sides, ...ends];
}

function draw() {
  const [under = overMap, over = overMap] = all("#faceoff .effects");
  for (const layer of [overMap, under, over]) layer.textContent = "";
  if (!over.parentElement.getClientRects().length) return;
  if (walks().length) return Promise.allSettled(walks().map((each) => each.finished)).then(soon);
  const pending = document.body.dataset.before?.split(" ") ?? [];
  const played = (selector) => all(selector, stage).map((each) => each.dataset).filter(({ beat }) => outdated !== entry() && !pending.includes(beat));
  const [strikes, losses] = [played("[data-strike]"), played("[data-loss]").filter(({ loss }) => figureOf(loss))];
  const everyone = all("[data-who]", over.parentElement).map(({ dataset }) => dataset.who);
  const boxes = new Map(everyone.filter(figureOf).map((who) => [who, boxOf(figureOf(who), over)]));
  const zoom = over.getScreenCTM().a;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const join = (kind, one, other, aside) => one !== other && boxes.has(one) && boxes.has(other) && arrow(under, kind, boxes.get(one), boxes.get(other), aside);

  const news = [...begun.keys()].filter((beat) => begun.get(beat) === null);
  for (const beat of news) begun.set(beat, performance.now());
  for (const { dataset: { who, melee, aim } } of all(".bust")) {
    for (const other of melee?.split(" ") ?? []) if (who < other) join("melee-line", who, other);
    join("sealed-aim", who, aim, -0.2);
  }
  for (const strike of strikes) {
    const [who, target] = strike.strike.split(" ");
    const drawn = join(`stroke ${strike.how} ${"lands" in strike ? "lands" : "misses"}`, who, target, 0.7);
    if (!drawn) continue;
    drawn.dataset.side = sideOf(who);
    age(drawn, strike);
    if ("lands" in strike && news.includes(strike.beat)) flinch(figureOf(target));
  }
  const taken = losses.length ? obstacles(over) : [];
  for (const who of new Set(losses.map(({ loss }) => loss))) {
    const size = Math.min(1.25 * rem, Math.max(0.75 * rem, (boxes.get(who).w * zoom) / 5)) / zoom;
    const his = losses.filter(({ loss }) => loss === who);
    const drawn = badge(over, [...captionOf(who, boxes), ...totals(his)], boxes.get(who), taken, size);
    Object.assign(drawn.dataset, { of: who, side: sideOf(who) });
    age(drawn, his.pop());
  }
}

function flinch(figure) {
  const transform = [0, -7, 6, -3, 0].map((x) => `translateX(${x}px)`);
  (figure.closest(".token") ?? figure).animate({ transform }, { duration: 320, delay: 220, composite: "add" });
}

function soon() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(draw);
}

document.addEventListener("reveal:beat", ({ detail }) => {
  if (!calm.matches) begun.set(detail.beat, null);
  outdated = null;
  soon();
});
document.addEventListener("reveal:over", soon);
// A move of its own, or another map, ends the last reveal's story. A move that comes with a reveal is part of it.
document.addEventListener("scene:moved", ({ detail }) => {
  if (detail?.hasWalked && entry() === lastEntry) outdated = lastEntry;
  soon();
});
document.addEventListener("htmx:ws:after:message:incoming", () => {
  if (mapOnShow() && mapOnShow() !== lastMap) outdated = lastEntry;
  [lastEntry, lastMap] = [entry(), mapOnShow()];
});
stage.addEventListener("click", ({ target }) => {
  if (target.closest("[data-skip]")) for (const each of walks()) each.finish();
  if (target.closest("[data-replay]")) outdated = null;
  soon();
});
new MutationObserver(soon).observe(stage, { subtree: true, childList: true, attributeFilter: ["data-entry"] });
// The badges keep their size on the screen, so they are drawn again when a zoom has settled.
let settledZoom;
new MutationObserver(() => {
  const zoom = world.style.getPropertyValue("--zoom");
  if (zoom !== settledZoom) soon();
  settledZoom = zoom;
}).observe(world, { attributeFilter: ["style"] });
world.addEventListener("transitionend", ({ target }) => target === world && soon());
new ResizeObserver(soon).observe(world.parentElement);
soon();
