// A menu has the same ids at every step, so a morph would carry its ticks and half-typed words into the next one.
// The card of a step that is over is therefore taken away first.

document.addEventListener("htmx:before:swap", ({ detail }) => {
  for (const { target, fragment } of detail.tasks) {
    if (!(target instanceof Element) || target === document.body) continue;
    for (const card of target.querySelectorAll("[data-for-one-step]")) {
      if (!fragment.getElementById(card.id)) card.remove();
    }
  }
});

// A menu of actions folds away once its command is accepted.
document.addEventListener("table:done", (event) => {
  for (const element of event.composedPath()) if (element.matches?.("[data-closes]")) element.open = false;
  if (event.target.matches("[data-resets]")) event.target.reset();
});

// An unfolded menu may reach below the dock's edge.
document.addEventListener("toggle", ({ target }) => {
  if (target.open && target.matches(".offer")) target.scrollIntoView({ block: "nearest" });
}, true);
