// Refusals, and results that land while the log is out of sight. Also puts the log's times in the reader's zone.

const TOAST_MS = 5_000;
const toasts = document.getElementById("toasts");
const log = document.getElementById("log");

function toast(content, kind = "") {
  const box = Object.assign(document.createElement("div"), { className: `toast ${kind}` });
  box.appendChild(document.createElement("p")).append(...content);
  toasts.replaceChildren(box);
  setTimeout(() => box.remove(), TOAST_MS);
}

document.addEventListener("table:refused", ({ detail }) => toast([detail], "refusal"));

const newestEntry = () => Number(log.firstElementChild?.id.replace("entry-", "") ?? 0);
const clock = new Intl.DateTimeFormat(document.documentElement.lang, { timeStyle: "short" });
const calendar = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "short", timeStyle: "short" });
let newest = newestEntry();

function showTimes() {
  for (const time of log.querySelectorAll("time:empty")) {
    const at = new Date(time.dateTime);
    time.textContent = (at.toDateString() === new Date().toDateString() ? clock : calendar).format(at);
  }
}

function toastNews() {
  if (newestEntry() <= newest) return;
  newest = newestEntry();
  const line = log.firstElementChild.querySelector("[data-toast]");
  const isOnStage = document.querySelector(`[data-entry="${newest}"]`)?.offsetParent;
  if (line && !log.offsetParent && !isOnStage) toast(line.cloneNode(true).childNodes);
}

new MutationObserver(() => {
  showTimes();
  toastNews();
}).observe(log, { childList: true, subtree: true });
showTimes();
