// The manual in the Notes pane: it opens at the section that was asked for, and keeps its reader's place.

import { isInView } from "./leaves.js";

const leaf = document.getElementById("leaf");
const aside = leaf.closest(".aside");
const isOpen = () => isInView() && leaf.querySelector(".manual-leaf");
let place = 0;

document.addEventListener("leaf:drawn", ({ detail: { address, isAtStart } }) => {
  if (!isOpen()) return;
  const anchor = new URL(address, location.href).searchParams.get("at");
  const heading = isAtStart && anchor && leaf.querySelector(`[data-anchors~="${CSS.escape(anchor)}"]`);
  if (heading) {
    aside.scrollTop += heading.getBoundingClientRect().top - leaf.querySelector(".leaf-head").offsetHeight - aside.getBoundingClientRect().top - 12;
    heading.focus({ preventScroll: true });
  }
  place = aside.scrollTop;
});

// The drawer's panes share one scrollbar, which a change of tab sends to the top.
aside.addEventListener("scroll", () => {
  if (isOpen()) place = aside.scrollTop;
}, { passive: true });
document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-tab-for='notes']") && isOpen()) aside.scrollTop = place;
  target.closest("[data-leaf^='manual/']")?.closest("[data-popup]")?.removeAttribute("open");
});
