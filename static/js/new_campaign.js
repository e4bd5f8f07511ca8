// The "New campaign" form offers only the chosen game's ready adventures, and one of them can lend its name.

const form = document.getElementById("new-campaign");
const [game, name] = ["game", "name"].map((each) => form.elements.namedItem(each));
const chosen = () => form.querySelector("[name=adventure]:checked");

function update() {
  for (const offer of form.querySelectorAll("[data-game]")) offer.hidden = offer.dataset.game !== game.value;
  if (!chosen() || chosen().closest("[hidden]")) form.querySelector(":not([hidden]) > [name=adventure]").checked = true;
  name.required = !chosen().value;
  name.placeholder = chosen().dataset.name ?? "";
}

form.addEventListener("change", update);
addEventListener("pageshow", update); // a browser puts the earlier choices back
update();
