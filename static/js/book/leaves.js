// Opens leaves in the Notes pane, keeps the open one fresh, and posts their forms.
// Anything with `data-leaf="<address>"` opens one, and so does the event `leaf:open`.

const REFRESH_MS = 4_000;
const UNDER_WAY_MS = 600; // for a leaf that shows work in progress
const PATIENCE_MS = 20_000;
const SEEK_MS = 250;
const SETTLE_MS = 120;
const DIGEST = "Astellas-Leaf";
const FIRST = "notes/";
const KEPT = `leaves ${location.pathname}${location.search}`;

const leaf = document.getElementById("leaf");
const help = document.getElementById("leaf-help");
const aside = leaf.closest(".aside");
const calendar = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
const scrolled = new Map(); // by address, so that Back finds its place in a long page
const sequels = new Map();
const sections = [...document.querySelectorAll("[data-section]")];
const trail = JSON.parse(sessionStorage.getItem(KEPT)) ?? [FIRST];
let [drawn, digest, latest, settling, seeking] = ["", "", 0, 0, 0];
let [isAsking, isDue] = [false, false]; // on a slow link, one answer is awaited before the next is asked for

export const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
export const isInView = () => !document.hidden && leaf.offsetParent !== null;

export function ask(address, options = {}) {
  const headers = { "X-CSRFToken": leaf.dataset.csrf, ...options.headers };
  if (leaf.dataset.preview) headers["Astellas-Preview"] = leaf.dataset.preview;
  return fetch(address, { ...options, headers });
}

// An error page is a whole document, whose first paragraph gives the cause.
export async function causeOf(response) {
  if (!response) return leaf.dataset.unsent;
  const text = await response.text();
  if (response.headers.get("Content-Type")?.startsWith("text/plain")) return text;
  return new DOMParser().parseFromString(text, "text/html").querySelector("main .lead")?.textContent ?? leaf.dataset.unsent;
}

function say(words) {
  leaf.replaceChildren(Object.assign(document.createElement("p"), { className: "muted", textContent: words }));
  [drawn, digest] = ["", ""];
  tell("leaf:drawn", { address: "", isNew: true });
}

function markSection() {
  const current = sections.findLast(({ dataset }) => trail.at(-1).startsWith(dataset.leaf));
  for (const section of sections) section.ariaCurrent = String(section === current);
}

export async function refresh() {
  const [address, mine] = [trail.at(-1), ++latest];
  const isNew = address !== drawn;
  [isAsking, isDue] = [true, false];
  const response = await ask(address, { headers: isNew ? {} : { [DIGEST]: digest }, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
  const text = await response?.text().catch(() => null);
  if (mine !== latest) return;
  isAsking = false;
  if (isDue) refreshSoon();
  leaf.removeAttribute("data-sending");
  if (response?.status === 204) return;
  if ([403, 404].includes(response?.status)) return say(leaf.dataset.gone);
  if (!response?.ok || text === null) return isNew && say(leaf.dataset.unreachable);
  [drawn, digest] = [address, response.headers.get(DIGEST)];
  await htmx.swap({ target: leaf, text, swap: isNew ? "innerHTML" : "innerMorph" });
  for (const time of leaf.querySelectorAll("time:empty")) time.textContent = calendar.format(new Date(time.dateTime));
  help.dataset.leaf = response.headers.get("Astellas-Help") ?? help.dataset.leaf;
  if (isNew) {
    aside.scrollTop = scrolled.get(address) ?? 0;
    leaf.querySelector("[data-focus]")?.focus();
  }
  tell("leaf:drawn", { address, isNew, isAtStart: !scrolled.has(address) });
}

function turn() {
  clearTimeout(seeking);
  sessionStorage.setItem(KEPT, JSON.stringify(trail.slice(-20)));
  markSection();
  leaf.toggleAttribute("data-sending", true);
  return refresh();
}

// With `replaces`, Back skips the leaf that was open, as it should a form that has been sent.
export function open(address, { replaces = false } = {}) {
  if (isInView()) scrolled.set(drawn, aside.scrollTop);
  scrolled.delete(address);
  if (address === drawn && address.startsWith("manual/")) drawn = ""; // asked for again, it goes back to its section
  if (replaces) trail.pop();
  if (address !== trail.at(-1)) trail.push(address);
  if (!isInView()) tell("table:show", "notes");
  return turn();
}

export function back() {
  trail.pop();
  if (!trail.length) trail.push(FIRST);
  return turn();
}

async function post(form, submitter) {
  const body = new FormData(form, submitter);
  form.toggleAttribute("data-sending", true);
  const response = await ask(form.getAttribute("action"), { method: "POST", body }).catch(() => null);
  form.removeAttribute("data-sending");
  if (!response?.ok) return tell("table:refused", await causeOf(response));
  // A refresh may already have drawn the outcome, and taken the form away.
  (form.isConnected ? form : leaf).dispatchEvent(new CustomEvent("table:done", { bubbles: true }));
  const next = response.headers.get("Astellas-Opens");
  if (form.hasAttribute("data-then-back")) return back();
  return next ? open(next, { replaces: form.hasAttribute("data-replaces") }) : refresh();
}

function refreshSoon() {
  clearTimeout(settling);
  settling = setTimeout(() => {
    isDue = isAsking;
    const isStill = drawn === trail.at(-1) && leaf.querySelector("[data-still]"); // too costly to ask for unbidden
    if (isInView() && !isAsking && !isStill) refresh();
  }, SETTLE_MS);
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const opener = target.closest("[data-leaf]");
  if (opener?.href && (event.ctrlKey || event.metaKey || event.shiftKey)) return; // a link that is wanted in a new tab
  if (opener?.href) event.preventDefault();
  if (opener) open(opener.dataset.leaf, { replaces: opener.hasAttribute("data-replaces") });
  else if (target.closest("[data-leaf-back]")) back();
  else if (target.closest("[data-tab-for='notes'], [data-opens='notes'], [data-folds='drawer']")) refreshSoon();
});
document.addEventListener("submit", (event) => {
  if (!event.target.matches("form[data-posts]")) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.target.hasAttribute("data-sending")) post(event.target, event.submitter);
}, { capture: true });
// A leaf may have been drawn anew by the time that its command is answered, so what follows is noted as it is sent.
document.addEventListener("table:sending", ({ detail: { element, values } }) => {
  const sender = element?.closest("#leaf :is([data-then-back], [data-then-leaf])");
  if (sender) sequels.set(values.id, { from: drawn, to: sender.dataset.thenLeaf });
});
document.addEventListener("table:answered", ({ detail: { ack, refusal } }) => {
  const sequel = sequels.get(ack);
  sequels.delete(ack);
  if (!sequel || refusal || sequel.from !== trail.at(-1)) return refreshSoon();
  return sequel.to ? open(sequel.to, { replaces: true }) : back();
});

// A search field's `data-seeks` is the address to which its words are added. The leaf is morphed, so typing goes on.
document.addEventListener("input", ({ target }) => {
  if (!target.matches("#leaf [data-seeks]")) return;
  clearTimeout(seeking);
  seeking = setTimeout(() => {
    if (!target.isConnected) return;
    trail[trail.length - 1] = drawn = target.dataset.seeks + encodeURIComponent(target.value);
    turn();
  }, SEEK_MS);
});
document.addEventListener("leaf:open", ({ detail }) => open(detail));
document.addEventListener("htmx:ws:after:message:incoming", ({ detail }) => detail.message.data.includes('"content"') && refreshSoon());
document.addEventListener("visibilitychange", refreshSoon);
setInterval(refreshSoon, REFRESH_MS);
setInterval(() => leaf.querySelector("[data-under-way]") && refreshSoon(), UNDER_WAY_MS);
markSection();
refreshSoon();
