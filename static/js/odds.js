// Fills each odds slot on screen with the chances of the command that its button or form would send.

const MOST_AT_ONCE = 24;
const AFTER_A_PUSH_MS = 400;

const watched = new WeakSet();
const onScreen = new Set();
const asked = new Map(); // each slot's command, until the table changes
let timer, isFetching;

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) onScreen.add(target);
    else onScreen.delete(target);
  }
  soon(0);
});

const fieldsOf = (element) => (element.matches("form") ? [...new FormData(element)] : [[element.name, element.value]]);

// A menu's controls send the step, which the element around the menu holds.
function included(sender) {
  const inherited = sender.closest("[hx-include\\:inherited]")?.getAttribute("hx-include:inherited");
  const selector = sender.getAttribute("hx-include") ?? inherited;
  return selector ? document.querySelectorAll(selector) : [];
}

function commandOf(slot) {
  const before = slot.previousElementSibling;
  const sender = before?.matches("button[type=button]") ? before : slot.closest("[hx-vals]");
  if (!sender?.hasAttribute("hx-vals")) return "{}";
  const sources = [sender.closest("form"), ...included(sender)].filter(Boolean);
  const values = {};
  for (const [name, value] of sources.flatMap(fieldsOf)) {
    values[name] = name in values ? [values[name], value].flat() : value;
  }
  return JSON.stringify({ ...values, ...JSON.parse(sender.getAttribute("hx-vals")) });
}

async function fill(slots) {
  const commands = slots.map(commandOf);
  for (const [index, slot] of slots.entries()) asked.set(slot, commands[index]);
  const answers = await fetch(`odds/${location.search}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": document.querySelector("[name=csrfmiddlewaretoken]").value },
    body: `[${commands}]`,
  }).then((response) => response.json()).catch(() => []); // no odds are better than old ones
  for (const [index, slot] of slots.entries()) {
    const answer = answers[index] ?? { full: "", gist: "", brief: "" };
    if (slot.dataset.odds === "brief") slot.textContent = answer.brief;
    else slot.innerHTML = answer[slot.dataset.odds];
    // The rest comes with the line, so that it unfolds at its full height.
    const rest = slot.closest(".with-odds")?.querySelector(".full");
    if (rest) rest.innerHTML = answer.full;
  }
}

async function refresh() {
  timer = null;
  const slots = [...onScreen].filter((slot) => slot.isConnected && asked.get(slot) !== commandOf(slot));
  if (isFetching || !slots.length) return;
  isFetching = true;
  await fill(slots.slice(0, MOST_AT_ONCE));
  isFetching = false;
  soon(0);
}

function soon(delay) {
  if (!delay) clearTimeout(timer);
  if (!delay || !timer) timer = setTimeout(refresh, delay);
}

function watch() {
  for (const slot of document.querySelectorAll("[data-odds]")) {
    if (!watched.has(slot)) observer.observe(slot);
    watched.add(slot);
  }
  for (const slot of onScreen) if (!slot.isConnected) onScreen.delete(slot);
  soon(AFTER_A_PUSH_MS);
}

document.addEventListener("htmx:ws:after:message:incoming", ({ detail }) => {
  if (!detail.message.data.includes("hx-partial")) return;
  asked.clear();
  soon(AFTER_A_PUSH_MS);
});
document.addEventListener("input", () => soon(0));
new MutationObserver(watch).observe(document.body, { childList: true, subtree: true });
watch();
