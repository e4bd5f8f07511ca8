// The theatre opens for what is new in it, and folds when the map is wanted.

const KEY = `theatre ${location.pathname}`;
const boards = document.querySelector(".boards");
const { dataset } = document.body;

const foldTheatre = (isFolded) => document.dispatchEvent(new CustomEvent("table:fold", { detail: { part: "theatre", isFolded } }));
const nameOf = (board) => `${board.parentElement.id} ${board.id} ${board.dataset.entry}`;
const allBoards = () => [...boards.querySelectorAll(":scope > .region > :not(.empty)")];
const onShow = () => allBoards().map(nameOf);
const currentStep = () => document.querySelector(".status")?.dataset.step;
const currentRound = () => document.querySelector(".status")?.dataset.round;
const currentMap = () => document.querySelector("#map_ground .ground")?.dataset.map;
const isDesk = matchMedia("(width >= 64rem)");
let [known, step, round, map] = [onShow(), currentStep(), currentRound(), currentMap()];

// A countdown adds to its card at each stop, and the rows that are new have a beat. They stay clear of the folding button.
function scrollToLatestCount(board) {
  const tops = [...board.querySelectorAll(".bout[data-beat]")].map((row) => row.getBoundingClientRect().top);
  if (tops.length) boards.scrollTop += Math.min(...tops) - boards.previousElementSibling.getBoundingClientRect().bottom;
}

// Over a map, what the GM has just read or shown takes only its own room. Older boards peek out below it, and scroll.
const PEEK_PX = 20;
let reading;
const readingSize = new ResizeObserver(() => requestAnimationFrame(fitReading));

function fitReading() {
  const height = reading?.open && reading.offsetHeight;
  boards.style.maxHeight = height ? `${height + PEEK_PX}px` : "";
}

function makeRoomFor(news) {
  readingSize.disconnect();
  reading = currentMap() && news.length === 1 && news[0].matches(".handout") ? news[0] : null;
  fitReading();
  if (reading) readingSize.observe(reading);
}

document.addEventListener("htmx:ws:after:message:incoming", () => {
  const haveMoved = step === "move" && currentStep() !== "move";
  const hasFightBegun = round === "0" && currentRound() === "1";
  const isNewMap = currentMap() && currentMap() !== map;
  const news = allBoards().filter((board) => !known.includes(nameOf(board)));
  if (news.length) {
    foldTheatre(false);
    for (const handout of boards.querySelectorAll(".handout")) handout.open = news.includes(handout);
    makeRoomFor(news);
    boards.scrollTop = news[0].offsetTop;
    if (isDesk.matches) scrollToLatestCount(news[0]);
  } else if (haveMoved || hasFightBegun || isNewMap) {
    foldTheatre(true);
    if (isNewMap) document.dispatchEvent(new CustomEvent("map:laid"));
  }
  [known, step, round, map] = [onShow(), currentStep(), currentRound(), currentMap()];
});

document.getElementById("viewport").addEventListener("pointerdown", () => foldTheatre(true));
document.addEventListener("click", ({ target }) => target.closest("[data-opens=map]") && foldTheatre(true));

// On a page loaded in mid-fight, the round's results come before what was read earlier.
if (Number(round) && boards.querySelector("#stage [data-entry]")) {
  for (const handout of boards.querySelectorAll(".handout")) handout.open = false;
}

// What was folded stays folded when he comes back from another page.
addEventListener("pagehide", () => sessionStorage.setItem(KEY, dataset.folded.includes("theatre") ? known.join() : ""));
if (known.length && sessionStorage.getItem(KEY) === known.join()) foldTheatre(true);
