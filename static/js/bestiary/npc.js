// An NPC's page: each folded list says what is chosen in it, and the portrait shows the chosen face.

const folded = (words) => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const pictureField = () => document.querySelector("#npc-portrait [type=file]");
const chosenFace = () => document.querySelector(".face-choice :checked");

function chosenIn(list) {
  const words = (control) => control.labels[0].textContent.trim();
  const ticked = [...list.querySelectorAll(":checked")].map(words);
  const rated = [...list.querySelectorAll("[type=number]")].filter((each) => Number(each.value));
  return [...ticked, ...rated.map((each) => `${words(each)} ${each.value}`)].join(", ");
}

function wear(src) {
  const portrait = Object.assign(new Image(), { src, alt: "", className: "portrait" });
  portrait.onload = () => document.querySelector("[data-likeness]").replaceChildren(portrait);
}

function showPortrait() {
  const [file] = pictureField().files;
  if (file) {
    const reader = new FileReader();
    reader.onload = () => wear(reader.result);
    reader.readAsDataURL(file);
  } else if (chosenFace()) wear(chosenFace().nextElementSibling.src);
}

function showChoices() {
  for (const list of document.querySelectorAll("[data-choices]")) {
    list.querySelector("[data-chosen]").textContent = chosenIn(list) || "—";
  }
}

function showFirstFault() {
  document.querySelector(".field > .error, .flaw.error")?.scrollIntoView({ block: "center" });
}

function findFaces(query) {
  const wanted = folded(query).split(/\s+/);
  for (const face of document.querySelectorAll("[data-words]")) {
    face.hidden = !wanted.every((word) => face.dataset.words.includes(word));
  }
}

document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-finds-face]")) findFaces(target.value);
  else if (target.closest("[data-choices]")) showChoices();
});

document.addEventListener("change", ({ target }) => {
  if (!target.closest("#npc-portrait")) return;
  if (target.type === "radio") pictureField().value = "";
  showPortrait();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("[data-finds-face]")) event.preventDefault();
});

// A refusal draws the page again.
document.addEventListener("htmx:after:swap", ({ detail }) => {
  if (detail.ctx.response?.status !== 422) return;
  showChoices();
  showPortrait();
  requestAnimationFrame(showFirstFault);
});

showChoices();
