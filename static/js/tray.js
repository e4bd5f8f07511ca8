// The dice tray writes a formula from taps, and the server rolls it as if it had been typed.

const [tray, opener, roll] = ["tray", "tray-switch", "tray-roll"].map((id) => document.getElementById(id));
const dice = new Map();
const suffixes = new Set();
let bonus = 0;
let isRolled = false; // Roll repeats the formula, and the next die starts a new one

function formula() {
  const pools = [...dice].map(([sides, count]) => `${count}d${sides}${[...suffixes].sort().join("")}`);
  if (!pools.length || !bonus) return pools.join("+");
  return `${pools.join("+")}${bonus > 0 ? "+" : ""}${bonus}`;
}

function empty() {
  dice.clear();
  suffixes.clear();
  bonus = 0;
}

function toggle(suffix) {
  if (suffixes.delete(suffix)) return;
  suffixes.delete({ kh: "kl", kl: "kh" }[suffix]);
  suffixes.add(suffix);
}

function draw() {
  for (const button of tray.querySelectorAll("[data-sides]")) button.dataset.count = dice.get(button.dataset.sides) ?? "";
  for (const button of tray.querySelectorAll("[data-suffix]")) button.ariaPressed = String(suffixes.has(button.dataset.suffix));
  roll.querySelector("output").value = formula();
  roll.disabled = !dice.size;
  roll.setAttribute("hx-vals", JSON.stringify({ command: "chat", text: `/r ${formula()}` }));
}

tray.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { dataset } = button;
  if ("clear" in dataset || (dataset.sides && isRolled)) empty();
  if (dataset.sides) dice.set(dataset.sides, (dice.get(dataset.sides) ?? 0) + 1);
  if (dataset.bonus) bonus += Number(dataset.bonus);
  if (dataset.suffix) toggle(dataset.suffix);
  isRolled = button === roll;
  draw();
});

opener.addEventListener("click", () => {
  tray.hidden = !tray.hidden;
  opener.ariaExpanded = String(!tray.hidden);
});
