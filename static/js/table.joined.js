// What the table needs before it can be used. It is served as one file.

import "./tabs.js";
import "./reveal.js";
import "./folds.js";
import "./theatre.js";
import "./scene/faces.js";
import "./scene/targeting.js";
import "./scene/walking.js";
import "./scene/effects.js";
import "./nudge.js";
import "./toasts.js";
import "./tested.js";
import "./dashboard.js";
import "./scores.js";
import "./focus.js";
import "./menus.js";
import "./inventory.js";
import "./odds.js";
import "./prep.js";
import "./chat.js";
import "./tray.js";
import "./socket.js";
import "./waiting.js";
import "./outbox.js";
import "./phone/installing.js";

// A leaf that is asked for before its script has come is opened then.
let wantedLeaf;
document.addEventListener("click", ({ target }) => (wantedLeaf = target.closest("[data-leaf]")?.dataset.leaf ?? wantedLeaf));
const openWantedLeaf = () => wantedLeaf && document.dispatchEvent(new CustomEvent("leaf:open", { detail: wantedLeaf }));

// The rest waits for the connection, so that it takes nothing from a slow first load.
document.addEventListener("htmx:ws:after:message:incoming", () => {
  const rest = [import("./map.js"), import("./phone/awake.js"), import("./phone/calling.js"), import("./phone/keeping.js"), import("./phone/turn.js")];
  rest.push(import("./reveal/flights.js"), import("./reveal/sounds.js"), import("./book.joined.js").then(openWantedLeaf));
  // A browser never retries a module, so if the link drops just now, the page starts again when it is back.
  Promise.all(rest).catch((error) => {
    console.warn(error);
    document.addEventListener("htmx:ws:after:connection", () => location.reload());
  });
}, { once: true });
