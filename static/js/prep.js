// Filters the GM's lists by name, whatever the accents and capitals. A push redraws them whole, so it filters again.

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function filter() {
  const words = plain(document.getElementById("prep-filter")?.value ?? "").split(" ").filter(Boolean);
  for (const name of document.querySelectorAll("#prep [data-name]")) {
    name.closest("li").hidden = !words.every((word) => plain(name.textContent).includes(word));
  }
}

document.addEventListener("input", ({ target }) => target.id === "prep-filter" && filter());
document.addEventListener("htmx:ws:after:message:incoming", ({ detail }) => detail.message.data.includes("#prep") && filter());
