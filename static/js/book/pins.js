// Where the leaves of pins lead once their command is done.

import { back, open, tell } from "./leaves.js";

document.addEventListener("table:done", ({ target }) => {
  if (target.closest?.("#leaf [data-then-pins]")) open("pins/", { replaces: true });
  if (!target.closest?.("#leaf [data-then-log]")) return;
  back();
  tell("table:show", "log");
});
document.addEventListener("leaf:drawn", ({ detail }) => detail.isNew && document.getElementById("pin-name")?.focus());
