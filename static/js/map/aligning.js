// Shows the chosen picture under the grid that the form describes, and takes the two points from taps.

import { preview, sourceOf } from "../picture_preview.js";

const LONGEST_SIDE = 4096;
const form = document.querySelector("form[data-source]");
const canvas = form.querySelector("canvas");
const zoom = document.getElementById("align-zoom");
const fields = form.elements;
let picture, isFirstPoint = true;

const figure = (name) => parseFloat(fields[name].value.replace(",", "."));

function grid() {
  const { width, height } = picture;
  if (fields.alignment.value === "cells") return [width / figure("columns"), height / figure("rows"), 0, 0];
  if (fields.alignment.value === "size") return [figure("cell_pixels"), figure("cell_pixels"), figure("offset_x") || 0, figure("offset_y") || 0];
  const side = Math.max(Math.abs(figure("x2") - figure("x1")), Math.abs(figure("y2") - figure("y1"))) / figure("cells_apart");
  return [side, side, figure("x1"), figure("y1")];
}

function draw() {
  const { width, height } = picture;
  const shown = canvas.parentElement.clientWidth * zoom.value;
  const scale = Math.min(shown * devicePixelRatio, (LONGEST_SIDE * width) / Math.max(width, height)) / width;
  Object.assign(canvas, { width: width * scale, height: height * scale });
  canvas.style.width = `${shown}px`;
  const pen = canvas.getContext("2d");
  pen.scale(scale, scale);
  pen.drawImage(picture.image, 0, 0, width, height);
  const [across, down, left, top] = grid();
  if (across * scale > 2 && down * scale > 2) {
    for (let x = left % across; x < width; x += across) pen.rect(x, 0, 0, height);
    for (let y = top % down; y < height; y += down) pen.rect(0, y, width, 0);
  }
  for (const point of fields.alignment.value === "points" ? [1, 2] : []) {
    pen.rect(figure(`x${point}`) - 6 / scale, figure(`y${point}`) - 6 / scale, 12 / scale, 12 / scale);
  }
  Object.assign(pen, { strokeStyle: "#0ff", lineWidth: 1 / scale }).stroke();
}

function show() {
  const { source } = form.dataset;
  const wanted = source === "picture" ? [source, fields.alignment.value] : [source];
  for (const part of form.querySelectorAll("[data-for]")) part.hidden = !part.dataset.for.split(" ").some((name) => wanted.includes(name));
  if (picture) draw();
}

async function choose() {
  picture = null;
  canvas.height = 0;
  form.dataset.source = await sourceOf(fields.file.files[0]);
  show();
  preview(form, (chosen) => {
    picture = chosen;
    fitRows();
    show();
  });
}

fields.file?.addEventListener("change", choose);
fields.page?.addEventListener("change", choose);

// A picture that is aligned again is already on the server.
if (form.dataset.picture) {
  const image = Object.assign(new Image(), { src: form.dataset.picture });
  image.onload = () => {
    picture = { image, width: image.width, height: image.height };
    show();
  };
}

// A picture can arrive late, when the rows are about to be typed.
function fitRows() {
  if (!picture || fields.rows.dataset.isTyped || document.activeElement === fields.rows) return;
  fields.rows.value = +((figure("columns") * picture.height) / picture.width).toFixed(2) || "";
}

form.addEventListener("input", ({ target }) => {
  if (target === fields.rows) target.dataset.isTyped = true;
  if (target === fields.columns) fitRows();
  show();
});

canvas.addEventListener("click", ({ offsetX, offsetY }) => {
  if (!picture || fields.alignment.value !== "points") return;
  const scale = picture.width / canvas.clientWidth;
  const point = isFirstPoint ? 1 : 2;
  fields[`x${point}`].value = (offsetX * scale).toFixed(1);
  fields[`y${point}`].value = (offsetY * scale).toFixed(1);
  isFirstPoint = !isFirstPoint;
  draw();
});

show();
