// The server redraws a power as it is typed: which fields apply, its sentence, and why it could not work.

const PAUSE_MS = 200;
const edits = new WeakMap(); // a power's latest edit. An answer to an earlier one would undo typing, and is dropped.

async function fetched(form, address, options) {
  const line = form.querySelector("[data-failure-shown]");
  const answer = await fetch(address, options).catch(() => null);
  const text = answer?.ok ? await answer.text().catch(() => "") : "";
  if (!text || line.textContent === form.dataset.failure) {
    Object.assign(line, { textContent: form.dataset.failure, hidden: Boolean(text) });
  }
  return text;
}

function valuesOf(power) {
  const values = new URLSearchParams({ csrfmiddlewaretoken: power.closest("form").csrfmiddlewaretoken.value });
  for (const control of power.querySelectorAll("[name]")) {
    if (control.type !== "checkbox" || control.checked) values.append(control.name, control.value);
  }
  return values;
}

function redraw(power, { pause = 0, more = "" } = {}) {
  const edit = { more: more || edits.get(power)?.more };
  const isLatest = () => edits.get(power) === edit && power.isConnected;
  edits.set(power, edit);
  power.setAttribute("aria-busy", "true");
  setTimeout(async () => {
    if (!isLatest()) return;
    const body = valuesOf(power);
    if (edit.more) body.set("more", edit.more);
    const text = await fetched(power.closest("form"), power.dataset.power, { method: "POST", body });
    if (!isLatest()) return;
    edits.delete(power);
    if (text) await htmx.swap({ text, target: power, swap: "outerMorph", sourceElement: power });
    power.removeAttribute("aria-busy");
    if (text && edit.more) [...power.querySelectorAll("[data-effect]")].at(-1).querySelector("select").focus();
  }, pause);
}

function countPowers() {
  const list = document.getElementById("powers");
  document.querySelector("[data-add-power]").disabled = list.children.length >= Number(list.dataset.most);
}

async function addPower(button) {
  const text = await fetched(button.form, button.dataset.addPower);
  if (!text) return;
  const list = document.getElementById("powers");
  for (const power of list.children) power.open = Boolean(power.querySelector(".flaw"));
  list.insertAdjacentHTML("beforeend", text);
  list.lastElementChild.querySelector("[type=text]").focus();
  countPowers();
}

document.addEventListener("input", ({ target }) => {
  const power = target.closest("[data-power]");
  if (power) redraw(power, { pause: target.matches("[type=text], textarea") ? PAUSE_MS : 0 });
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const power = button?.closest("[data-power]");
  if (button?.matches("[data-add-power]")) addPower(button);
  else if (button?.matches("[data-add-effect]")) redraw(power, { more: button.dataset.addEffect });
  else if (button?.matches("[data-remove-effect]")) {
    button.closest("[data-effect]").remove();
    power.querySelector("[data-add-effect=blank]").focus();
    redraw(power);
  } else if (button?.matches("[data-remove-power]") && confirm(button.dataset.question)) {
    power.remove();
    countPowers();
    document.querySelector("[data-add-power]").focus();
  }
});
