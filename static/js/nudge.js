// On a phone, brings the scene to someone who is looking at another pane.

const { dataset } = document.body;
const nudge = document.getElementById("nudge");
const revealed = () => document.querySelector("#stage [data-reveal]")?.dataset.reveal;
const occasions = () => [...document.querySelectorAll("#status > *, #handout > *, #recital > *, #previously > *, #opened > *, #loot > *, #map_ground > *")].map((each) => each.parentElement.id);
let [seen, known] = [revealed(), occasions()];

function follow() {
  const asked = document.querySelector(".dock .urgent");
  nudge.hidden = !asked;
  nudge.querySelector("span").textContent = asked?.querySelector("h2")?.textContent ?? nudge.dataset.yourMove;

  // The dice call him from the roster. A new fight, map, handout or loot calls him from his sheet. Nothing does while he types.
  const haveDiceLanded = revealed() && revealed() !== seen;
  const hasBegun = occasions().some((each) => !known.includes(each));
  const isCalled = { roster: haveDiceLanded, sheet: hasBegun }[dataset.tab];
  if (isCalled && !document.activeElement.matches("input, textarea")) document.dispatchEvent(new CustomEvent("table:show", { detail: "fight" }));
  [seen, known] = [revealed(), occasions()];
}

document.addEventListener("htmx:ws:after:message:incoming", follow);
follow();
