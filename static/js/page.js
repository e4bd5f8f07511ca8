// Small habits of every page: menus, confirmations, and copying a link.

function closeMenus(except) {
  for (const menu of document.querySelectorAll("[data-popup][open]")) menu.open = menu.contains(except);
}

function copy(button) {
  const field = button.parentElement.querySelector("input");
  field.select();
  // The clipboard API needs HTTPS, which a home network lacks.
  if (document.execCommand("copy")) button.lastElementChild.textContent = button.dataset.done;
}

document.addEventListener("click", (event) => {
  closeMenus(event.target.closest("[data-leaf]") ? null : event.target); // a menu would cover the leaf that it opens
  const button = event.target.closest("button");
  if (button?.dataset.confirm && !confirm(button.dataset.confirm)) event.preventDefault();
  if (button?.matches("[data-copy]")) copy(button);
});

document.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus(null));

document.addEventListener("submit", (event) => event.target.matches("[data-no-submit]") && event.preventDefault());
