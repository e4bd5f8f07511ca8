// Nobody scrolls a TV. What is too long for its pane shrinks a little, and past that turns its own pages.

const SIZES = [1, 0.92, 0.84, 0.76, 0.68];
const PAGE_MS = 7_000;

const overflows = (pane) => pane.scrollHeight > pane.clientHeight + 1;

function fit(pane) {
  for (const size of SIZES) {
    pane.firstElementChild.style.zoom = size;
    if (!overflows(pane)) return;
  }
}

function turnPage(pane) {
  const isAtEnd = pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 1;
  pane.scrollTo({ top: isAtEnd ? 0 : pane.scrollTop + 0.8 * pane.clientHeight, behavior: "smooth" });
}

// The portraits size themselves, and in a very large fight they overflow all the same.
setInterval(() => document.querySelectorAll(".ranks").forEach(turnPage), PAGE_MS);

for (const pane of document.querySelectorAll("[data-fits]")) {
  let turning;
  const restart = () => {
    clearInterval(turning);
    turning = setInterval(turnPage, PAGE_MS, pane);
    pane.scrollTop = 0;
    fit(pane);
  };
  new ResizeObserver(restart).observe(pane.closest("main > *"));
  new MutationObserver(restart).observe(pane.closest("main"), { attributes: true });
  // A fighter who declares must not send a long roster back to its top.
  new MutationObserver(pane.contains(document.getElementById("roster")) ? () => fit(pane) : restart).observe(pane, { childList: true, subtree: true, characterData: true });
  pane.addEventListener("load", () => fit(pane), true);
  document.fonts.ready.then(() => fit(pane));
}
