// Tells the styles, and the tab's title, what is on show.

const RESULTS_OVER_A_MAP_MS = 30_000;

const main = document.querySelector("main");
const shows = (selector) => main.querySelector(selector) !== null;
const mapOnShow = () => main.querySelector(".ground")?.dataset.map;
const handoutOnShow = () => main.querySelector(".handout")?.id;
let isRead = false;
let reading, handoutBeforeResults;
let knownMap = mapOnShow();

function arrange() {
  const hasMap = shows(".ground");
  if (mapOnShow() !== knownMap) isRead = true;
  knownMap = mapOnShow();
  const isOver = isRead && hasMap && !shows("#chase > *");
  main.toggleAttribute("data-ground", hasMap);
  main.toggleAttribute("data-handout", shows(".handout") && (isRead || handoutOnShow() !== handoutBeforeResults));
  main.toggleAttribute("data-staged", shows(".theatre .region > *"));
  main.toggleAttribute("data-results", shows(".theatre .region > :not(.empty)") && !isOver);
}

// Nobody can fold a TV's results, so they give the map its room back by themselves.
function startReading() {
  isRead = false;
  clearTimeout(reading);
  reading = setTimeout(() => {
    isRead = true;
    arrange();
  }, RESULTS_OVER_A_MAP_MS);
  arrange();
}

// A handout that was already there gives way to new results, until they have been read.
function showResults() {
  handoutBeforeResults = handoutOnShow();
  startReading();
}

new MutationObserver(showResults).observe(main.querySelector(".theatre"), { childList: true, characterData: true, subtree: true, attributeFilter: ["data-entry"] });
new MutationObserver(arrange).observe(main, { childList: true, subtree: true, attributeFilter: ["class"] });
startReading();

const campaign = document.getElementById("campaign_name");
const entitle = () => (document.title = `${campaign.textContent} · Astellas`);
new MutationObserver(entitle).observe(campaign, { childList: true, characterData: true, subtree: true });
