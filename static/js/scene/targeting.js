// A tap on a portrait. A player is offered what he can do about that fighter. The GM ticks him, or makes him the target.

const scene = document.getElementById("faceoff");
const byId = (id) => document.getElementById(id);
const busts = () => [...scene.querySelectorAll(".bust")];
const sideOf = (who) => byId(`bust-${who}`).closest(".lineup");
const isTicked = (who) => byId(`select-${who}`)?.checked;
const step = () => byId("faceoff-step")?.dataset.step;
const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
let tapped, shown;

function mark() {
  const target = tapped?.who ?? document.querySelector("#orders-target:enabled")?.value;
  for (const { dataset, firstElementChild: button } of busts()) {
    if (isTicked(dataset.who)) button.dataset.picked = "ticked";
    else if (dataset.who === target) button.dataset.picked = "target";
    else delete button.dataset.picked;
    if (button.type) button.setAttribute("aria-pressed", "picked" in button.dataset);
  }
}

const openSheet = () => tell("table:show", "sheet");

function order({ who, takesOrders }) {
  const [box, targets] = [byId(`select-${who}`), byId("orders-target")];
  tell("table:send", { command: "focus", who });
  if (!box || !targets) return openSheet();
  const isOpposed = busts().some(({ dataset }) => isTicked(dataset.who) && sideOf(dataset.who) !== sideOf(who));
  if (targets.value === who) targets.value = "";
  else if (box.checked || (takesOrders !== undefined && !isOpposed)) box.checked = !box.checked;
  else if ([...targets.options].some(({ value }) => value === who)) targets.value = who;
}

function shut() {
  const offers = byId("faceoff-offers");
  if (offers?.contains(document.activeElement)) byId(`bust-${tapped?.who}`)?.firstElementChild.focus();
  offers?.replaceChildren();
  tapped = shown = null;
  mark();
}

async function ask() {
  const asked = tapped;
  const query = new URLSearchParams(location.search);
  query.set("target", asked.who);
  const html = await fetch(`offers/?${query}`).then((response) => response.ok && response.text(), () => null);
  if (asked !== tapped || html === shown) return;
  if (!html) {
    if (!shown) shut(); // a card that is already open outlasts a failed request
    return;
  }
  const [offers, isNew] = [byId("faceoff-offers"), !shown];
  shown = html;
  await htmx.swap({ text: html, sourceElement: offers, target: offers, swap: isNew ? "innerHTML" : "innerMorph" });
  // The card opens across from the portrait, and so never under the finger.
  const [face, box] = [byId(`bust-${asked.who}`), scene].map((each) => each.getBoundingClientRect());
  const [above, below] = [face.top + face.height / 2 - box.top, box.bottom - face.top - face.height / 2];
  offers.firstElementChild?.classList.toggle("above", above > below);
  offers.firstElementChild?.style.setProperty("max-height", `${Math.max(above, below) - 12}px`);
  if (isNew) byId("tapped-name")?.focus({ preventScroll: true });
}

scene.addEventListener("click", ({ target }) => {
  if (target.closest("#faceoff-offers") && !target.closest("[data-shuts]")) return;
  const fighter = target.closest(".bust > button")?.parentElement.dataset;
  const isAnother = fighter && fighter.who !== tapped?.who;
  shut();
  if (!isAnother) return;
  if (matchMedia("(width < 64rem)").matches) tell("table:fold", { part: "theatre", isFolded: true });
  if (!byId("faceoff-offers")) order(fighter);
  else tapped = { who: fighter.who, step: step() };
  if (tapped) ask();
  mark();
});

scene.addEventListener("table:done", shut);
document.addEventListener("keydown", ({ key }) => key === "Escape" && setTimeout(shut));
for (const name of ["change", "table:done"]) document.addEventListener(name, () => setTimeout(mark));
document.addEventListener("htmx:ws:after:message:incoming", ({ detail }) => {
  if (tapped && (tapped.step !== step() || !byId(`bust-${tapped.who}`))) shut();
  if (tapped && detail.message.data.includes("hx-partial")) ask();
  mark();
});
mark();
