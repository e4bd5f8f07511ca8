// Once a fight has begun, the stage belongs to the round. Tests rolled since its last reveal are shown in the dock, newest
// first. They are copied from the log, which holds only what this seat may read.

const MOST_SHOWN = 12;
const place = document.getElementById("tested");
const blank = document.getElementById("tested-card").content.firstElementChild;
const log = document.getElementById("log");
let [shown, dismissed] = ["", 0];

const numberOf = (line) => Number(line.closest(".entry").id.replace("entry-", ""));

function results() {
  if (!Number(document.querySelector(".status")?.dataset.round)) return [];
  const { entry, muster } = document.querySelector("#stage > *")?.dataset ?? {};
  const since = Math.max(dismissed, Number(entry ?? muster ?? 0));
  const lines = [...log.querySelectorAll(".entry:not(.undone) > .told > p[data-toast]:has(.verdict)")];
  return lines.filter((line) => numberOf(line) > since).slice(0, MOST_SHOWN);
}

// The GM must not read out what the players were not told, so it bears the sign of the log's note that says so.
function secrecyOf(line) {
  const note = line.parentElement.querySelector('.muted:has([href="#i-eye-off"])');
  if (!note) return [];
  const sign = Object.assign(document.createElement("span"), { title: note.textContent.trim() });
  sign.setAttribute("role", "img");
  sign.append(note.querySelector(".icon").cloneNode(true));
  return [sign, " "];
}

function cardOf(lines) {
  const card = blank.cloneNode(true);
  for (const line of lines) {
    const row = card.querySelector("ul").appendChild(document.createElement("li"));
    row.append(...secrecyOf(line), ...line.cloneNode(true).childNodes);
  }
  return card;
}

function showResults() {
  const lines = results();
  const numbers = lines.map(numberOf).join();
  if (numbers === shown) return;
  shown = numbers;
  place.replaceChildren(...(lines.length ? [cardOf(lines)] : []));
}

place.addEventListener("click", ({ target }) => {
  if (!target.closest("button")) return;
  dismissed = Number(shown.split(",")[0]);
  showResults();
});
document.addEventListener("htmx:ws:after:message:incoming", showResults);
showResults();
