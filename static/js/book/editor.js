// The editor of a page: its text, its buttons and its pictures.

import { ask, causeOf, tell } from "./leaves.js";
import { suggestLinks } from "./link_names.js";
import { Draft } from "./saving.js";

const [DELETED, KEPT] = [-1, 0];
let editor;

// A word processor or a spreadsheet puts a picture of the copied text beside it.
const holdsWords = (clipboard) => clipboard.types.includes("text/html") && clipboard.getData("text/plain").trim() !== "";

class Editor {
  constructor(box) {
    Object.assign(this, { box, field: box.querySelector("textarea"), state: box.querySelector("#page-state"), stamp: stampNow() });
    const { field } = this;
    this.draft = Draft.of(box.dataset.page, box.dataset.name, field.value);
    this.draft.editor = this;
    field.value = this.draft.text;
    if (this.draft.isUnsaved) this.draft.saveIn(0);
    field.addEventListener("input", () => this.draft.typed(field.value));
    field.addEventListener("compositionstart", () => (this.isComposing = true));
    field.addEventListener("compositionend", () => {
      this.isComposing = false;
      if (this.draft.isBehind) this.draft.saveIn(0);
    });
    field.addEventListener("paste", (event) => holdsWords(event.clipboardData) || this.catchPicture(event, event.clipboardData));
    field.addEventListener("drop", (event) => this.catchPicture(event, event.dataTransfer));
    box.querySelector("[type=file]").addEventListener("change", (event) => this.catchPicture(event, event.target));
    box.addEventListener("click", ({ target }) => this.obey(target.closest("button")?.dataset ?? {}));
    suggestLinks(this, box.querySelector("#link-names"));
    field.setSelectionRange(field.value.length, field.value.length);
    if (!field.value || matchMedia("(pointer: fine)").matches) field.focus();
  }

  says(state) {
    Object.assign(this.state, { textContent: this.box.dataset[state], className: "" });
  }

  refuses(cause) {
    Object.assign(this.state, { textContent: cause, className: "error" });
  }

  // Piece by piece, so that the caret stays beside its word.
  takes(changes) {
    let place = 0;
    for (const [fate, words] of changes) {
      if (fate !== KEPT) this.field.setRangeText(fate === DELETED ? "" : words, place, place + (fate === DELETED ? words.length : 0));
      if (fate !== DELETED) place += words.length;
    }
    return this.field.value;
  }

  // As typing does, so that the browser's own undo takes it back.
  write(text, start = this.field.selectionStart, end = this.field.selectionEnd) {
    this.field.focus();
    this.field.setSelectionRange(start, end);
    document.execCommand("insertText", false, text);
  }

  surround(before, after, change = (text) => text) {
    const { value, selectionStart: start, selectionEnd: end } = this.field;
    const newLines = value.slice(0, start).match(/\n*$/)[0].length;
    const opening = before.replace(start ? new RegExp(`^\n{0,${newLines}}`) : /^\n*/, "");
    const middle = opening + change(value.slice(start, end));
    this.write(middle + after);
    this.field.setSelectionRange(start + middle.length, start + middle.length);
    this.field.dispatchEvent(new Event("keyup"));
  }

  obey({ beforeText, afterText, passage }) {
    if (beforeText) this.surround(beforeText, afterText);
    if (passage) this.surround(`\n\n> ${passage}\n> `, "\n\n", (text) => text.replaceAll("\n", "\n> "));
  }

  async catchPicture(event, { files: [file] }) {
    if (!file) return;
    event.preventDefault();
    const chooser = this.box.querySelector("[type=file]");
    if (file.size > Number(chooser.dataset.most)) return this.refuses(chooser.dataset.tooLarge);
    const body = new FormData();
    body.append("file", file);
    chooser.value = "";
    this.says("saving");
    const response = await ask(`notes/${this.draft.page}/pictures/`, { method: "POST", body }).catch(() => null);
    if (!response?.ok) return this.refuses(await causeOf(response));
    const line = `![](picture:${(await response.json()).key})`;
    if (this.box.isConnected) this.surround(`\n${line}\n`, "");
    else this.draft.typed(`${this.draft.text}\n${line}\n`);
  }

  close() {
    const { draft } = this;
    draft.editor = null;
    if (draft.refusal && draft.isUnsaved) tell("page:stranded", draft);
    else if (draft.isUnsaved) draft.saveIn(0);
  }
}

const stampNow = () => document.getElementById("page-stamp").dataset.stamp;

document.addEventListener("leaf:drawn", () => {
  const box = document.getElementById("writing");
  if (box !== editor?.box) {
    editor?.close();
    editor = box && new Editor(box);
  } else if (editor.stamp !== stampNow()) {
    editor.stamp = stampNow();
    editor.draft.saveIn(0);
  }
});
