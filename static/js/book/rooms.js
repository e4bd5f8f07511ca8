// NPCs that are placed on the map go to the encounter whose leaf is open. A new map takes the screen.

const bar = document.getElementById("map_bar");
const offered = new WeakSet();

function offerOpenEncounter() {
  const select = bar.querySelector("#ambush-encounter");
  const open = document.querySelector("#leaf [data-encounter]")?.dataset.encounter;
  if (!select || offered.has(select)) return;
  offered.add(select);
  if ([...select.options].some(({ value }) => value === open)) select.value = open;
}

new MutationObserver(offerOpenEncounter).observe(bar, { childList: true });

document.addEventListener("table:done", ({ target }) => {
  if (target.id !== "new-map") return;
  for (const detail of ["prep", "fight"]) document.dispatchEvent(new CustomEvent("table:show", { detail }));
});
