// The days of evenings in the reader's zone, and copying a recap.

import "./log_search.js";

const days = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium" });

// Plain http has no `navigator.clipboard`. If the older way fails too, the text stays selected, to be copied by hand.
async function copy({ dataset }) {
  const [place, note] = [document.getElementById("copied"), document.createElement("p")];
  const box = Object.assign(document.createElement("textarea"), { value: dataset.copies, readOnly: true, rows: 8, ariaLabel: dataset.uncopied });
  place.replaceChildren(note);
  let isCopied = navigator.clipboard && (await navigator.clipboard.writeText(dataset.copies).then(() => true, () => false));
  if (!isCopied) {
    place.append(box);
    box.select();
    box.setSelectionRange(0, box.value.length); // an iPhone selects nothing without it
    isCopied = document.execCommand("copy");
  }
  if (isCopied) box.remove();
  note.textContent = isCopied ? dataset.copied : dataset.uncopied;
  note.scrollIntoView({ block: "nearest" });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copies]");
  if (button) copy(button);
});
document.addEventListener("leaf:drawn", () => {
  for (const time of document.querySelectorAll("#leaf time[data-day]")) time.textContent = days.format(new Date(time.dateTime));
});
