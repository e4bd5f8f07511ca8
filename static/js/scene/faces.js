// Makes the portraits as large as their box allows, and stands those who fight each other face to face.

const REMS = [11, 9, 7.5, 6.5, 5.5, 4.75, 4, 3.5, 3];
const SHAPES = [
  ...REMS.flatMap((rems) => [{ rems, shape: "upright" }, { rems, shape: "wide" }]),
  ...[3.5, 3, 2.75, 2.5, 2.25, 2].map((rems) => ({ rems, shape: "crowded" })),
];
const LARGEST_IN_ROWS = 5.5; // one row keeps the lines clear, so it is worth somewhat smaller faces
const HAND_RESTS_MS = 1_200;

const scene = document.getElementById("faceoff");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const lineups = () => [...scene.querySelectorAll(".lineup > ul")];
const opponents = (bust) => bust.dataset.melee?.split(" ") ?? [];
const rows = new Map(); // of each lineup
let order = [];
let fitted, frame, waiting, touchedAt;

const rankOf = (bust) => order.indexOf(bust.dataset.who) + 1 || order.length + 1;
const inOrder = (list) => [...list.children].sort((one, other) => rankOf(one) - rankOf(other));

// Rows are staggered like bricks, so that a line to the back row passes between two faces.
function place() {
  for (const list of lineups()) {
    const { count = 1, width } = rows.get(list) ?? {};
    list.style.gridAutoColumns = width ? `${width / count}px` : "";
    inOrder(list).forEach((bust, index) => (bust.style.gridArea = `${(index % count) + 1} / ${index + 1} / auto / span ${count}`));
  }
  pushes.takeRecords();
}

function tryOut({ rems, shape }, ranks) {
  scene.style.setProperty("--face", `${rems}rem`);
  scene.parentElement.dataset.faces = shape;
  rows.clear();
  place();
  for (const list of lineups()) {
    const rank = list.closest(".rank");
    const people = list.children.length;
    const room = (rank.clientWidth - 8) / rank.children.length;
    const least = Math.max(...[...list.children].map((bust) => bust.offsetWidth)) + (shape === "crowded" ? 2 : 6);
    const count = Math.min(people, Math.ceil((people - 1) / Math.max(0.01, room / least - 1))) || 1;
    if (count > 1 && (shape === "wide" || rems > LARGEST_IN_ROWS)) return false;
    rows.set(list, { count, width: Math.min(1.7 * least, (room * count) / (people + count - 1)) });
  }
  place();
  return ranks.scrollHeight <= ranks.clientHeight + 1 && ranks.scrollWidth <= ranks.clientWidth + 1;
}

// The near side keeps its order. The others move opposite their opponents, but only if that undoes a crossing.
function untangle() {
  const near = lineups().pop();
  const places = [...(near?.children ?? [])].map((bust) => bust.dataset.who);
  const aims = (bust) => opponents(bust).map((who) => places.indexOf(who)).filter((index) => index >= 0);
  const middle = (bust) => aims(bust).reduce((sum, index) => sum + index) / aims(bust).length;
  return lineups().flatMap((list) => {
    const standing = list === near ? [...list.children] : inOrder(list);
    const engaged = standing.filter((bust) => aims(bust).length).sort((one, other) => middle(one) - middle(other));
    return standing.map((bust) => (aims(bust).length ? engaged.shift() : bust).dataset.who);
  });
}

function reorder() {
  const wanted = untangle();
  if (String(wanted) === String(order)) return;
  clearTimeout(waiting);
  if (performance.now() - touchedAt < HAND_RESTS_MS) return (waiting = setTimeout(soon, HAND_RESTS_MS));
  const before = order.length && !calm.matches ? [...scene.querySelectorAll(".bust")] : [];
  const places = before.map((bust) => [bust.offsetLeft, bust.offsetTop]);
  order = wanted;
  place();
  before.forEach((bust, index) => {
    const [x, y] = [places[index][0] - bust.offsetLeft, places[index][1] - bust.offsetTop];
    if (x || y) bust.animate({ transform: [`translate(${x}px, ${y}px)`, "none"] }, { duration: 450, easing: "ease-in-out", id: "walk" });
  });
}

function arrange() {
  const ranks = scene.querySelector(".ranks");
  if (!ranks?.clientWidth) return;
  const names = lineups().map((list) => [...list.querySelectorAll(".plate > b")].map((name) => name.textContent));
  const cast = [scene.clientWidth, scene.clientHeight, ...names].join("|");
  const hasOutgrown = ranks.scrollHeight > ranks.clientHeight + 1 && scene.parentElement.dataset.faces !== "crowded";
  if (cast !== fitted || hasOutgrown || lineups().some((list) => !rows.has(list))) {
    for (const bust of scene.querySelectorAll(".bust")) bust.getAnimations().forEach((glide) => glide.finish());
    SHAPES.some((each) => tryOut(each, ranks));
  }
  fitted = cast;
  reorder();
  document.dispatchEvent(new Event("scene:moved"));
}

function soon() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(arrange);
}

// A morph takes the styles off what it touches.
const pushes = new MutationObserver((changes) => {
  if (changes.every(({ target }) => target.closest?.(".effects, #faceoff-offers"))) return;
  place();
  soon();
});
pushes.observe(scene, { subtree: true, childList: true, characterData: true, attributeFilter: ["style", "data-melee", "data-aim"] });
new ResizeObserver(arrange).observe(scene);
for (const name of ["pointerdown", "pointermove"]) scene.addEventListener(name, () => (touchedAt = performance.now()));
