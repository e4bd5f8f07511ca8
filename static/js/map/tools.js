// The tool in hand: its name, its hint, and the fields that go with it.

const panel = document.getElementById("tool-options");
const inHand = () => document.querySelector("[name=map-tool]:checked");

export const tool = () => inHand().value;
export const takeUp = (name) => document.querySelector(`[name=map-tool][value=${name}]`).click();
export const option = (id) => document.getElementById(id)?.value ?? "";

export function describeTool() {
  const { hint, options } = inHand().dataset;
  panel.hidden = !hint && !options;
  panel.querySelector("b").textContent = inHand().parentElement.textContent;
  panel.querySelector("small").textContent = hint;
  for (const field of panel.querySelectorAll("[data-option]")) field.hidden = !options.split(" ").includes(field.dataset.option);
}
