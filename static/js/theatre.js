// The theatre opens for what is new in it, and folds when the map is wanted.

const KEY = `theatre ${location.pathname}`;
const boards = document.querySelector(".boards");
const { dataset } = document.body;

const foldTheatre = (isFolded) => document.dispatchEvent(new CustomEvent("table:fold", { detail: { part: "theatre", isFolded } }));
const nameOf = (board) => `${board.parentElement.id} ${board.id} ${board.dataset.entry}`;
const onShow = () => [...boards.querySelectorAll(":scope > .region > :not(.empty)")].map(nameOf);
const currentStep = () => document.querySelector(".status")?.dataset.step;
const currentMap = () => document.querySelector("#map_ground .ground")?.dataset.map;
let [known, step, map] = [onShow(), currentStep(), currentMap()];

document.addEventListener("htmx:ws:after:message:incoming", () => {
  const haveMoved = step === "move" && currentStep() !== "move";
  const isNewMap = currentMap() && currentMap() !== map;
  if (onShow().some((board) => !known.includes(board))) {
    foldTheatre(false);
    boards.scrollTop = 0;
  } else if (haveMoved || isNewMap) {
    foldTheatre(true);
  }
  [known, step, map] = [onShow(), currentStep(), currentMap()];
});

document.getElementById("viewport").addEventListener("pointerdown", () => foldTheatre(true));
document.addEventListener("click", ({ target }) => target.closest("[data-opens=map]") && foldTheatre(true));

// What was folded stays folded when he comes back from another page.
addEventListener("pagehide", () => sessionStorage.setItem(KEY, dataset.folded.includes("theatre") ? known.join() : ""));
if (known.length && sessionStorage.getItem(KEY) === known.join()) foldTheatre(true);
