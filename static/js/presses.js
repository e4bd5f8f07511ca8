// A double tap is one press. The spot that was pressed is covered for a moment, so the second tap lands on nothing,
// whatever has been drawn there since, even by the next page. A control that is meant for quick taps has `data-repeats`.

const DOUBLE_TAP_MS = 450;
const REACTION_MS = 300; // an impatient tap may already be on its way when a slow answer redraws the spot
const STILL_WATCHING_MS = 3_000;
const CONTROLS = "button, summary, a[href], [type=checkbox], [type=radio]";
const POLLS = "[hx-trigger*=every]";

const cover = Object.assign(document.createElement("div"), { id: "press-cover", hidden: true });
let pointer, pressed, timer;
let coveredUntil = 0;

function coverUntil(time) {
  if (time <= Math.max(coveredUntil, Date.now())) return;
  coveredUntil = time;
  Object.assign(cover.style, { left: `${pressed.x}px`, top: `${pressed.y}px` });
  cover.className = pressed.kind;
  cover.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => (cover.hidden = true), time - Date.now());
}

function coverAfterAnswer() {
  if (pressed && Date.now() - pressed.at < STILL_WATCHING_MS) coverUntil(Date.now() + REACTION_MS);
}

document.addEventListener("pointerdown", ({ target, clientX, clientY, pointerType }) => {
  if (target === cover) return;
  pointer = { x: clientX, y: clientY, kind: pointerType };
  pressed = null;
}, true);
document.addEventListener("keydown", () => (pointer = pressed = null), true);

document.addEventListener("click", ({ target }) => {
  if (!pointer || !target.closest(CONTROLS) || target.closest("[data-repeats]")) return;
  pressed = { ...pointer, at: Date.now() };
  coverUntil(pressed.at + DOUBLE_TAP_MS);
}, true);

// Enter and Space press whatever has the focus, so for them the second press is stopped, and so is a key held down.
let strike;
let struckAt = 0;

document.addEventListener("pointerdown", () => (strike = null), true);
document.addEventListener("keydown", (event) => {
  strike = ["Enter", " "].includes(event.key) ? event : null;
  if (!strike) struckAt = 0;
}, true);

document.addEventListener("click", (event) => {
  if (!strike || !event.isTrusted || !event.target.closest("button") || event.target.closest("[data-repeats]")) return;
  const isSlip = (strike.repeat && strike.key === "Enter") || Date.now() - struckAt < DOUBLE_TAP_MS;
  if (isSlip) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    struckAt = Date.now();
  }
}, true);

// It takes neither the focus nor the click, which would close a menu.
cover.addEventListener("mousedown", (event) => event.preventDefault());
cover.addEventListener("click", (event) => event.stopPropagation());
document.documentElement.append(cover);

document.addEventListener("table:answered", coverAfterAnswer);
document.addEventListener("htmx:after:request", ({ target }) => {
  if (!target.matches?.(POLLS)) coverAfterAnswer();
});

addEventListener("pagehide", () => sessionStorage.setItem("pressed", JSON.stringify(pressed ?? null)));
pressed = JSON.parse(sessionStorage.getItem("pressed"));
coverAfterAnswer();
