// "Speak as", the fields that sift a leaf's list, and pictures that are sent as soon as they are chosen.

const fold = (words) => words.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function speakAs(villager) {
  const list = document.getElementById("chat-who");
  list.value = villager;
  list.dispatchEvent(new Event("change", { bubbles: true }));
  document.dispatchEvent(new CustomEvent("table:show", { detail: "log" }));
  document.getElementById("chat-text").focus();
}

function sift() {
  const wanted = fold(document.querySelector("#leaf [data-sieve]")?.value ?? "").split(/\s+/);
  for (const item of document.querySelectorAll("#leaf [data-words]")) item.hidden = !wanted.every((word) => item.dataset.words.includes(word));
}

document.addEventListener("click", ({ target }) => {
  const villager = target.closest("[data-speaks-as]")?.dataset.speaksAs;
  if (villager) speakAs(villager);
});
document.addEventListener("input", ({ target }) => target.matches("[data-sieve]") && sift());
document.addEventListener("leaf:drawn", () => document.querySelector("#leaf [data-sieve]") && sift());
document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-submits]") || !target.files.length) return;
  target.form.requestSubmit();
  target.value = ""; // so that the same file can be chosen again after a refusal
});
