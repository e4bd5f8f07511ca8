// The roster, the drawer and the theatre fold away to give the scene their room. Other scripts ask with `table:fold`.

const KEY = "astellas-folded";
const isRoomy = matchMedia("(width >= 80rem)").matches;
const remembered = localStorage.getItem(KEY) ?? (isRoomy ? "" : "drawer");
const folded = new Set(remembered.split(" ").filter(Boolean));

function fold(part, isFolded) {
  if (isFolded) folded.add(part);
  else folded.delete(part);
  document.body.dataset.folded = [...folded].join(" ");
  for (const button of document.querySelectorAll("[data-folds]")) button.ariaExpanded = !folded.has(button.dataset.folds);
}

document.addEventListener("table:fold", ({ detail }) => fold(detail.part, detail.isFolded));
document.addEventListener("click", ({ target }) => {
  const part = target.closest("[data-folds]")?.dataset.folds;
  if (!part) return;
  fold(part, !folded.has(part));
  if (part !== "theatre") localStorage.setItem(KEY, [...folded].filter((each) => each !== "theatre").join(" "));
});
fold("theatre", false);
