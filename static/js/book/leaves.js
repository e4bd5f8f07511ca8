// Opens leaves in the Notes pane, keeps the open one fresh, and posts their forms.
// Anything with `data-leaf="<address>"` opens one, and so does the event `leaf:open`.

const REFRESH_MS = 4_000;
const PATIENCE_MS = 20_000;
const SETTLE_MS = 120;
const DIGEST = "Astellas-Leaf";
const FIRST = "notes/";
const KEPT = `leaves ${location.pathname}${location.search}`;

const leaf = document.getElementById("leaf");
const sections = [...document.querySelectorAll("[data-section]")];
const trail = JSON.parse(sessionStorage.getItem(KEPT)) ?? [FIRST];
let [drawn, digest, latest, settling] = ["", "", 0, 0];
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
  const text = await response.text();
  if (response.headers.get("Content-Type")?.startsWith("text/plain")) return text;
  return new DOMParser().parseFromString(text, "text/html").querySelector("main .lead")?.textContent ?? leaf.dataset.unsent;
}

function say(words) {
  leaf.replaceChildren(Object.assign(document.createElement("p"), { className: "muted", textContent: words }));
  [drawn, digest] = ["", ""];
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
  if (isNew) tell("leaf:leaving");
  await htmx.swap({ target: leaf, text, swap: isNew ? "innerHTML" : "innerMorph" });
  if (isNew) leaf.closest(".aside").scrollTop = 0;
  tell("leaf:drawn", { address, isNew });
}

function turn() {
  sessionStorage.setItem(KEPT, JSON.stringify(trail.slice(-20)));
  markSection();
  leaf.toggleAttribute("data-sending", true);
  return refresh();
}

// With `replaces`, Back skips the leaf that was open, as it should a form that has been sent.
export function open(address, { replaces = false } = {}) {
  if (replaces) trail.pop();
  if (address !== trail.at(-1)) trail.push(address);
  tell("table:show", "notes");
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
  if (!response?.ok) return tell("table:refused", response ? await causeOf(response) : leaf.dataset.unsent);
  form.dispatchEvent(new CustomEvent("table:done", { bubbles: true }));
  const next = response.headers.get("Astellas-Opens");
  return next ? open(next, { replaces: form.hasAttribute("data-replaces") }) : refresh();
}

function refreshSoon() {
  clearTimeout(settling);
  settling = setTimeout(() => {
    isDue = isAsking;
    if (isInView() && !isAsking) refresh();
  }, SETTLE_MS);
}

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-leaf]");
  if (opener) open(opener.dataset.leaf);
  else if (target.closest("[data-leaf-back]")) back();
  else if (target.closest("[data-tab-for='notes'], [data-opens='notes'], [data-folds='drawer']")) refreshSoon();
});
document.addEventListener("submit", (event) => {
  if (!event.target.matches("form[data-posts]")) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.target.hasAttribute("data-sending")) post(event.target, event.submitter);
}, { capture: true });
document.addEventListener("table:done", ({ target }) => target.closest?.("#leaf [data-then-back]") && back());
document.addEventListener("leaf:open", ({ detail }) => open(detail));
document.addEventListener("table:answered", refreshSoon);
document.addEventListener("htmx:ws:after:message:incoming", ({ detail }) => detail.message.data.includes('"content"') && refreshSoon());
document.addEventListener("visibilitychange", refreshSoon);
setInterval(refreshSoon, REFRESH_MS);
markSection();
refreshSoon();
