// Notes and adventures as files. Their forms show how far they have got, and the page never leaves the table.

import { causeOf, open, tell } from "./leaves.js";

const ASK_PROGRESS_MS = 500;

function showStage(form, stage, share) {
  const [box, bar, words] = [".transfer", "progress", "[role=status]"].map((each) => form.querySelector(each));
  const text = box.dataset[stage] ?? "";
  const isBusy = Boolean(stage) && stage !== "saved";
  if (words.textContent !== text) words.textContent = text; // it is read aloud when it changes
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
  bar.hidden = !isBusy;
  form.querySelector("button").disabled = isBusy;
}

function showFailure(form, cause) {
  showStage(form, "");
  Object.assign(form.querySelector("[role=alert]"), { textContent: cause, hidden: !cause });
  if (cause && !form.isConnected) tell("table:refused", cause);
}

async function followImport(form, request) {
  showStage(form, "reading", 0);
  while (request.readyState !== XMLHttpRequest.DONE) {
    const progress = await fetch("adventures/progress/").then((answer) => answer.json()).catch(() => null);
    if (progress?.percent && request.readyState !== XMLHttpRequest.DONE) showStage(form, "reading", progress.percent / 100);
    await new Promise((resume) => setTimeout(resume, ASK_PROGRESS_MS));
  }
}

function saveFile(request) {
  const download = request.getResponseHeader("Content-Disposition").match(/filename="(.*)"/)[1];
  const href = URL.createObjectURL(request.response);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function finishTransfer(form, request) {
  const report = request.getResponseHeader("Astellas-Opens");
  if (report) return form.isConnected && open(report);
  if (request.status === 200 && request.response?.size === Number(request.getResponseHeader("Astellas-Length"))) {
    saveFile(request);
    return showStage(form, "saved");
  }
  const headers = { "Content-Type": request.getResponseHeader("Content-Type") ?? "" };
  const isRefused = request.status >= 400 && request.status < 500;
  const { noAnswer } = form.querySelector(".transfer").dataset;
  showFailure(form, isRefused ? await causeOf(new Response(request.response, { headers })) : noAnswer);
}

function transfer(form) {
  const picker = form.querySelector("[type=file]");
  const bytes = [...(picker?.files ?? [])].reduce((sum, file) => sum + file.size, 0);
  if (bytes > Number(picker?.dataset.mostBytes)) return showFailure(form, picker.dataset.tooLarge);
  if (picker?.files.length > Number(picker?.dataset.mostFiles)) return showFailure(form, picker.dataset.tooMany);
  const request = Object.assign(new XMLHttpRequest(), { responseType: "blob" });
  showFailure(form, "");
  showStage(form, picker ? "uploading" : "writing");
  if (picker) {
    request.upload.onprogress = ({ loaded, total }) => showStage(form, "uploading", loaded / total || 0);
    request.upload.onload = () => followImport(form, request);
  }
  request.onloadend = () => finishTransfer(form, request);
  request.open("POST", form.getAttribute("action"));
  request.setRequestHeader("X-CSRFToken", document.getElementById("leaf").dataset.csrf);
  request.send(new FormData(form));
}

document.addEventListener("submit", (event) => {
  if (!event.target.matches("form[data-transfers]")) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.target.querySelector("progress").hidden) transfer(event.target);
}, { capture: true });

// A handout's link in the log is a page of its own for those who have no table open.
document.addEventListener("click", (event) => {
  const address = event.target.closest("a")?.getAttribute("href") ?? "";
  if (!/^handouts\/(?!new\/)[\w-]+\/$/.test(address)) return;
  event.preventDefault();
  open(`adventures/${address}`);
});

// A campaign that was made with a ready adventure opens at its first page. It opens again when the GM comes back to
// the table, for as long as he leaves it in view.
const READING = `first page ${location.pathname}${location.search}`;
const firstPage = location.hash.match(/^#page-(\w+)$/)?.[1] ?? sessionStorage.getItem(READING);
if (firstPage) {
  const address = `notes/${firstPage}/`;
  let shown = address;
  history.replaceState(null, "", location.pathname + location.search);
  open(address);
  document.addEventListener("leaf:drawn", ({ detail }) => (shown = detail.address));
  addEventListener("pagehide", () => {
    if (shown === address && document.getElementById("leaf").offsetParent) sessionStorage.setItem(READING, firstPage);
    else sessionStorage.removeItem(READING);
  });
}
