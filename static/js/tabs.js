// On a phone a tab picks the only pane. On a desk it picks the drawer's pane, beside the scene.
// Other scripts ask for a pane with the event `table:show`.

const desk = matchMedia("(width >= 64rem)");
const { dataset } = document.body;
const buttons = document.querySelectorAll("[data-tab-for]");

const unfold = (part) => document.dispatchEvent(new CustomEvent("table:fold", { detail: { part, isFolded: false } }));

function markCurrent() {
  const current = desk.matches ? dataset.aside : dataset.tab;
  for (const button of buttons) button.ariaCurrent = String(button.dataset.tabFor === current);
}

function show(pane) {
  dataset.tab = pane === "map" ? "fight" : pane;
  if (pane === "roster") unfold("roster");
  if (document.querySelector(`.aside > [data-pane="${pane}"]`)) {
    dataset.aside = pane;
    unfold("drawer");
    document.querySelector(".aside").scrollTop = 0;
  }
  markCurrent();
}

document.addEventListener("table:show", ({ detail }) => show(detail));
document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-tab-for], [data-opens]");
  if (opener) show(opener.dataset.tabFor ?? opener.dataset.opens);
});
desk.addEventListener("change", markCurrent);
markCurrent();
