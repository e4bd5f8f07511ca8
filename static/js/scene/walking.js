// A token walks the trail that it was sent with. With none, it appears in its new place, which gives no path away.

const CELL_MS = 130;
const LONGEST_MS = 1_000;

const layer = document.getElementById("map_tokens");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const places = () => new Map([...layer.querySelectorAll(".token")].map((token) => [token.id, token.dataset.at]));
let known = places();

function walk(token, from) {
  const { at, size } = token.dataset;
  const corners = (trail) => trail.getAttribute("d").slice(1).split("L").map((middle) => middle.split(" ").map((along) => along - size / 2));
  const path = [...layer.querySelectorAll(".trail")].map(corners).find((each) => `${each[0]} ${each[each.length - 1]}` === `${from} ${at}`);
  if (!path) return token.animate([{ opacity: 0, offset: 0 }], 250);
  const transform = path.map(([x, y]) => `translate(${100 * x}px, ${100 * y}px) scale(${size})`);
  token.animate({ transform }, { duration: Math.min(LONGEST_MS, CELL_MS * path.length), id: "walk" });
}

new MutationObserver(() => {
  const before = known;
  known = places();
  const moved = [...known.keys()].filter((id) => before.has(id) && before.get(id) !== known.get(id));
  for (const id of calm.matches ? [] : moved) {
    const token = document.getElementById(id);
    for (const earlier of token.getAnimations()) earlier.cancel();
    walk(token, before.get(id));
  }
  document.dispatchEvent(new CustomEvent("scene:moved", { detail: { hasWalked: moved.length > 0 } }));
}).observe(layer, { subtree: true, childList: true, attributeFilter: ["data-at"] });
