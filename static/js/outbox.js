// Every command has an id and stays here until the server answers it, even if the tab is reloaded or closed.

const PREFIX = `outbox ${location.pathname}${location.search} `;
const FORGOTTEN_MS = 3_000; // a later refusal says what it is of
const KEPT_MS = 6 * 60 * 60_000; // an evening: what is older would surprise the next one
// Commands that answer the same question. Of those that are waiting, only the last is sent.
const QUESTIONS = {
  action: ["declare", "repeat", "withdraw", "change_action"],
  order: ["give_order", "repeat_orders"],
  move: ["move", "cancel_move", "stay_and_repeat", "move_group", "close_in"],
  gait: ["change_move"],
  choice: ["choose", "pick_outcome", "place_burst"],
  faces: ["type_faces"],
};

// Each is stored by itself, so two tabs never overwrite each other. Its id makes a second sending harmless.
const keyOf = ({ values }) => PREFIX + values.id;

function leftWaiting() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const commands = keys.map((key) => JSON.parse(localStorage.getItem(key))).sort((one, other) => one.at - other.at);
  const isRecent = ({ at }) => Date.now() - at < KEPT_MS;
  for (const command of commands) if (!isRecent(command)) localStorage.removeItem(keyOf(command));
  return commands.filter(isRecent);
}

let waiting = leftWaiting();
let focus;

const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

function questionOf({ command, step, roll, who, blow }) {
  const kind = Object.keys(QUESTIONS).find((each) => QUESTIONS[each].includes(command));
  return kind && (step || roll) ? [kind, step, roll, who, blow].join(" ") : "";
}

function changed() {
  const deeds = waiting.filter(({ values }) => values.command !== "focus");
  for (const { element, ...kept } of deeds) localStorage.setItem(keyOf(kept), JSON.stringify(kept));
  tell("table:waiting", deeds);
}

function remove(command) {
  waiting = waiting.filter((each) => each !== command);
  localStorage.removeItem(keyOf(command));
  if (!waiting.some(({ element }) => element === command.element)) command.element?.removeAttribute("data-sending");
  changed();
}

// Out of impatience. But what is typed, said or rolled in the chat may well be meant twice.
function isPressedAgain(given, text, element) {
  const mayBeMeant = given.command === "chat" || element?.matches("input");
  return !mayBeMeant && waiting.at(-1)?.text === text;
}

function send(given, element) {
  const text = JSON.stringify(given);
  if (isPressedAgain(given, text, element)) return;
  const question = questionOf(given);
  for (const earlier of waiting) if (question && questionOf(earlier.values) === question) remove(earlier);
  const command = { values: { ...given, id: newId() }, text, element, at: Date.now() };
  if (given.command === "focus") focus = { values: command.values };
  waiting.push(command);
  element?.toggleAttribute("data-sending", true);
  tell("table:sending", command);
  tell("table:transmit", command);
  changed();
}

function handBack({ element, values, label, at }, { message, span }) {
  // A form that shows the refusal itself cancels this, and there is no toast.
  const returned = new CustomEvent("table:returned", { bubbles: true, cancelable: true, detail: { message, span, values } });
  const sender = element?.isConnected ? element : document;
  const needsNaming = label && Date.now() - at > FORGOTTEN_MS;
  if (sender.dispatchEvent(returned)) tell("table:refused", needsNaming ? `${label}: ${message}` : message);
}

document.addEventListener("table:answered", ({ detail: answer }) => {
  const command = waiting.find(({ values }) => values.id === answer.ack);
  if (!command) {
    if (answer.refusal && !answer.ack) tell("table:refused", answer.message); // the server could not read its id
    return;
  }
  const { values, element } = command;
  if (answer.refusal === "unconfirmed") {
    const isAgreed = confirm(answer.message);
    remove(command);
    if (isAgreed) send({ ...values, ...answer.agreement }, element);
    return;
  }
  remove(command);
  if (answer.refusal && answer.refusal !== "repeated") handBack(command, answer);
  else element?.dispatchEvent(new CustomEvent("table:done", { bubbles: true }));
});

document.addEventListener("table:connected", () => {
  if (focus) tell("table:transmit", focus);
  for (const command of waiting) tell("table:transmit", command);
  changed();
});

document.addEventListener("htmx:ws:before:message:outgoing", ({ target, detail }) => {
  detail.cancelled = true;
  send(detail.message.values, target);
});
document.addEventListener("table:send", ({ detail }) => send(detail));
document.addEventListener("table:unsend", ({ detail: command }) => {
  if (!command.hasLeft) remove(command);
});
changed();
