// The message box: Enter sends, a refused message comes back with its mistake marked, and unread talk is counted.

const CONTEXT = 24;
const form = document.getElementById("composer");
const box = document.getElementById("chat-text");
const error = document.getElementById("chat-error");
const log = document.getElementById("log");
const addressing = document.getElementById("addressing");
const news = document.getElementById("chat-news");
const tab = document.querySelector('[data-tab-for="log"]');
let lastSent = "";

box.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    if (box.value.trim()) form.requestSubmit();
  } else if (event.key === "ArrowUp" && !box.value) {
    event.preventDefault();
    box.value = lastSent;
  }
});

// The socket could not even say which message it refused, if one were far too long.
box.addEventListener("input", () => {
  const limit = document.getElementById("chat-limit");
  box.setCustomValidity([...box.value].length > Number(limit.value) ? limit.textContent : "");
});

// Emptied at once, so that the next message can be typed while this one is on its way.
form.addEventListener("htmx:ws:before:message:outgoing", ({ target }) => {
  if (target === form) [lastSent, box.value] = [box.value, ""];
  error.hidden = true;
  box.ariaInvalid = "false";
  form.closest(".aside").scrollTop = 0;
});

document.addEventListener("table:returned", (event) => {
  const { message, span, values } = event.detail;
  if (values.command !== "chat") return;
  event.preventDefault();
  const letters = [...values.text.trim()]; // the server counts code points
  const [start, end] = span ?? [0, 0];
  const [before, culprit, after] = [letters.slice(0, start), letters.slice(start, end), letters.slice(end)];
  const mark = Object.assign(document.createElement("mark"), { textContent: culprit.slice(0, CONTEXT).join("") || " " });
  error.firstElementChild.textContent = message;
  error.lastElementChild.replaceChildren(...(span ? [before.slice(-CONTEXT).join(""), mark, after.slice(0, CONTEXT).join("")] : []));
  error.hidden = false;
  if (event.target.id === "tray-roll") return;
  box.ariaInvalid = "true";
  box.value = [letters.join(""), box.value].filter(Boolean).join("\n");
  if (span) box.setSelectionRange(before.join("").length, [...before, ...culprit].join("").length);
});

// A push or a reload rebuilds the lists. A whisper must never turn public by that, even if its recipient has left.
const KEY = `composer ${location.pathname}`;
const { chosen, draft } = JSON.parse(sessionStorage.getItem(KEY)) ?? { chosen: {}, draft: "" };
const offers = (list, wanted) => [...list.options].some(({ value }) => value === wanted);

function keepChoices() {
  const { who, to } = form.elements;
  if (!to) return;
  if (chosen.to && !offers(to, chosen.to.value)) to.append(new Option(chosen.to.text, chosen.to.value));
  to.value = chosen.to?.value ?? "all";
  who.value = offers(who, chosen.who?.value) ? chosen.who.value : "";
}

addressing.addEventListener("change", ({ target }) => (chosen[target.name] = { value: target.value, text: target.selectedOptions[0].text }));
new MutationObserver(keepChoices).observe(addressing, { childList: true, subtree: true, attributeFilter: ["value"] });
addEventListener("pagehide", () => sessionStorage.setItem(KEY, JSON.stringify({ chosen, draft: box.value })));
box.value = draft;
keepChoices();

const numberOf = (element) => Number(element?.closest(".entry")?.id.replace("entry-", "") ?? 0);
let heard = numberOf(log.firstElementChild);

new MutationObserver(() => {
  const fresh = [...log.querySelectorAll(".chat")].filter((message) => numberOf(message) > heard);
  if (!fresh.length) return;
  heard = numberOf(fresh[0]);
  for (const message of fresh) message.classList.add("fresh");
  if (log.offsetParent) news.textContent = fresh[0].firstElementChild.textContent;
  else tab.dataset.unread = Number(tab.dataset.unread ?? 0) + fresh.length;
}).observe(log, { childList: true });

new ResizeObserver(() => log.offsetParent && delete tab.dataset.unread).observe(log);
log.addEventListener("animationend", ({ target }) => target.closest(".fresh")?.classList.remove("fresh"));
