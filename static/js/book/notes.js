// The pages of notes. Words that could not be saved are handed back here, to be copied.

import "./editor.js";

const box = document.getElementById("stranded");

document.addEventListener("page:stranded", ({ detail: draft }) => {
  box.querySelector("b").textContent = draft.name;
  box.querySelector("p").textContent = draft.refusal;
  box.querySelector("textarea").value = draft.text;
  box.querySelector("button").onclick = () => {
    draft.discard();
    box.hidden = true;
  };
  box.dataset.page = draft.page;
  box.hidden = false;
});

// They are back in their editor.
document.addEventListener("leaf:drawn", () => {
  if (document.getElementById("writing")?.dataset.page === box.dataset.page) box.hidden = true;
});
