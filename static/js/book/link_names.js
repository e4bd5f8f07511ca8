// After "[[", offers the names that can be linked to. Enter or Tab takes the first, and the down arrow goes to the rest.

import { ask } from "./leaves.js";

const OPEN_LINK = /\[\[([^[\]\n|]{0,60})$/;
const PAUSE_MS = 120;

export function suggestLinks(editor, list) {
  const { field } = editor;
  const typed = () => field.value.slice(0, field.selectionStart).match(OPEN_LINK)?.[1];
  let [asked, timer] = [undefined, 0];

  function take(link) {
    const end = field.selectionStart;
    const closing = field.value.slice(end).match(/^[^[\]\n]*\]\]/)?.[0] ?? "";
    editor.write(`${link}]]`, end - typed().length, end + closing.length);
  }

  function offer({ link, name, icon }) {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    const symbol = editor.box.querySelector(".icon").cloneNode(true);
    symbol.firstElementChild.setAttribute("href", `#i-${icon}`);
    button.append(symbol, link.includes("/") ? link : name);
    button.addEventListener("click", () => take(link));
    return button;
  }

  async function fill(words) {
    const answer = await ask(`notes/names/?q=${encodeURIComponent(words)}`).then((response) => response.json()).catch(() => null);
    if (!answer || typed() !== words) return;
    list.replaceChildren(...answer.names.map(offer));
    Object.assign(list, { hidden: !answer.names.length }).dataset.words = words;
  }

  function look() {
    if (typed() === asked) return;
    asked = typed();
    clearTimeout(timer);
    if (asked === undefined) list.hidden = true;
    else timer = setTimeout(fill, PAUSE_MS, asked);
  }

  for (const name of ["input", "keyup", "click"]) field.addEventListener(name, look);
  field.addEventListener("keydown", (event) => {
    if (list.hidden || list.dataset.words !== typed()) return;
    const wishes = { Enter: "click", Tab: "click", ArrowDown: "focus" };
    if (event.key === "Escape") list.hidden = true;
    if (!(event.key in wishes)) return;
    event.preventDefault();
    list.firstElementChild[wishes[event.key]]();
  });
  list.addEventListener("keydown", (event) => {
    const next = { ArrowDown: event.target.nextElementSibling, ArrowUp: event.target.previousElementSibling, Escape: field };
    if (!(event.key in next)) return;
    event.preventDefault();
    (next[event.key] ?? field).focus();
  });
}
