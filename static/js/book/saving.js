// Saves what is typed in pages. A draft is the text as it was last known (`base`) and as it has been typed (`text`).
// It stays in the browser's storage until the server has it, so a reload or a lost link loses nothing.

import { ask, causeOf, refresh, tell } from "./leaves.js";

const PREFIX = `page-draft ${location.pathname}${location.search} `;
const PAUSE_MS = 500;
const LONGEST_WAIT_MS = 2_000;
const RETRY_MS = 3_000;
const PATIENCE_MS = 20_000;
const REFUSED = [400, 403, 404, 413, 422];

const drafts = new Map();

export class Draft {
  constructor(page, stored) {
    Object.assign(this, { page, sent: null, refusal: "", editor: null }, stored);
    drafts.set(page, this);
  }

  static of(page, name, text) {
    const draft = drafts.get(page);
    return draft?.isUnsaved ? draft : new Draft(page, { name, base: text, text });
  }

  get isUnsaved() {
    return this.text !== this.base || this.sent !== null;
  }

  keep() {
    const { name, base, text, sent } = this;
    if (this.isUnsaved) localStorage.setItem(PREFIX + this.page, JSON.stringify({ name, base, text, sent }));
    else localStorage.removeItem(PREFIX + this.page);
  }

  discard() {
    Object.assign(this, { text: this.base, sent: null, refusal: "" });
    this.keep();
  }

  typed(text) {
    this.text = text;
    this.firstTypedAt ??= Date.now();
    this.saveIn(Date.now() - this.firstTypedAt > LONGEST_WAIT_MS ? 0 : PAUSE_MS);
    this.editor?.says("saving");
    this.keep();
  }

  saveIn(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), delay);
  }

  // With nothing typed, this only fetches what others have written.
  async save() {
    if (this.isSaving) return (this.isDue = true);
    // One that got no answer goes again as it was: the server may have it, and counts the same change once.
    const body = new FormData();
    if (this.sent !== null) body.append("again", "");
    this.sent ??= this.text;
    Object.assign(this, { isSaving: true, isDue: false, firstTypedAt: null });
    this.keep();
    for (const [name, text] of Object.entries({ base: this.base, text: this.sent })) body.append(name, text);
    try {
      const response = await ask(`notes/${this.page}/text/`, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE_MS) });
      if (REFUSED.includes(response.status)) this.refused(await causeOf(response));
      else this.saved((await response.json()).changes);
    } catch {
      this.editor?.says("waiting");
      this.saveIn(RETRY_MS);
    }
    this.isSaving = false;
    this.keep();
  }

  refused(cause) {
    if (this.text !== this.sent) this.saveIn(0);
    Object.assign(this, { sent: null, refusal: cause });
    if (this.editor) this.editor.refuses(cause);
    else if (this.isUnsaved) tell("page:stranded", this);
  }

  // Others' changes wait while there is newer typing. The next save brings them again.
  saved(changes) {
    const isQuiet = this.text === this.sent && !this.editor?.isComposing;
    Object.assign(this, { base: this.sent, sent: null, refusal: "", isBehind: changes.length > 0 && !isQuiet });
    if (changes.length && isQuiet && this.editor) this.base = this.text = this.editor.takes(changes);
    if (this.isUnsaved || this.isDue) this.saveIn(PAUSE_MS);
    if (this.isUnsaved) return;
    if (this.editor) this.editor.says("saved");
    else refresh();
  }
}

for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
  new Draft(key.slice(PREFIX.length), JSON.parse(localStorage.getItem(key))).save();
}
