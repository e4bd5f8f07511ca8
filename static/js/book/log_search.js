// Searches and filters the log. What is found takes the log's place, and new lines that fit join it.

import { ask, causeOf, tell } from "./leaves.js";

const TYPING_MS = 300;
const [tools, form, filters, found, log] = ["log-tools", "log-search", "log-filters", "log-found", "log"].map((id) => document.getElementById(id));
const calendar = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "short", timeStyle: "short" });
const numberOf = (entry) => Number(entry?.id.split("-")[1] ?? 0);
let [criteria, heard, typing, wantedEvening] = [null, 0, 0, ""];

// Null if it failed, or if the search has changed meanwhile.
async function linesFor(more = {}) {
  const asked = criteria;
  const response = await ask(`evenings/log/?${new URLSearchParams({ ...asked, ...more })}`).catch(() => null);
  const html = response?.ok ? await response.text().catch(() => null) : null;
  if (asked !== criteria) return null;
  if (html === null) {
    tell("table:refused", response && !response.ok ? await causeOf(response) : document.getElementById("leaf").dataset.unsent);
    return null;
  }
  const lines = Object.assign(document.createElement("ol"), { innerHTML: html });
  for (const entry of lines.querySelectorAll(".entry")) entry.id = `found-${numberOf(entry)}`; // pushes aim at the log's own
  for (const time of lines.querySelectorAll("time")) time.textContent = calendar.format(new Date(time.dateTime));
  return [...lines.children].filter((line) => more.after === undefined || line.id);
}

function showFound(isShown) {
  [found.hidden, log.hidden] = [!isShown, isShown];
  form.removeAttribute("data-sending");
  htmx.process(found);
}

async function search() {
  clearTimeout(typing);
  const values = Object.fromEntries(new FormData(form));
  criteria = tools.open && Object.values(values).some((value) => value.trim()) ? values : null;
  if (!criteria) return showFound(false);
  form.toggleAttribute("data-sending", true);
  const [asked, newest] = [criteria, numberOf(log.firstElementChild)];
  const lines = await linesFor();
  if (asked !== criteria) return;
  found.replaceChildren(...(lines ?? []));
  heard = newest;
  showFound(lines !== null);
  addNews();
}

async function addNews() {
  const [after, newest] = [heard, numberOf(log.firstElementChild)];
  if (found.hidden || newest <= after) return;
  heard = newest;
  const lines = (await linesFor({ after })) ?? [];
  found.prepend(...lines.filter((line) => numberOf(line) > numberOf(found.querySelector(".entry"))));
  htmx.process(found);
}

function markWaiting(button, isWaiting) {
  button.disabled = isWaiting;
  button.toggleAttribute("data-sending", isWaiting);
}

async function searchFurther(button) {
  markWaiting(button, true);
  const lines = await linesFor({ before: button.dataset.searchesBefore });
  markWaiting(button, false);
  if (lines) button.closest("li").replaceWith(...lines);
  htmx.process(found);
}

// The lists are fetched each time, since an evening may have been opened.
async function begin() {
  form.toggleAttribute("data-sending", true);
  const response = await ask("evenings/log/filters/").catch(() => null);
  if (response?.ok) filters.innerHTML = await response.text();
  if (form.elements.evening) form.elements.evening.value = wantedEvening;
  wantedEvening = "";
  search();
}

function readEvening(key) {
  wantedEvening = key;
  form.reset();
  tell("table:show", "log");
  if (tools.open) begin();
  else tools.open = true;
}

tools.addEventListener("toggle", () => {
  if (tools.open) return begin();
  form.reset();
  search();
});
form.addEventListener("input", ({ target }) => {
  clearTimeout(typing);
  typing = setTimeout(search, target.matches("select") ? 0 : TYPING_MS);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  search();
});
found.addEventListener("table:done", search); // an undo
new MutationObserver(addNews).observe(log, { childList: true });
document.addEventListener("click", ({ target }) => {
  const [further, evening] = [target.closest("[data-searches-before]"), target.closest("[data-reads-log]")];
  if (further) searchFurther(further);
  if (evening) readEvening(evening.dataset.readsLog);
});
if (tools.open) begin();
