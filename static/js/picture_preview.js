// The picture chosen for a new map, to line a grid up on: { image, width, height }, or null if there is none.
// The server draws what this browser cannot, such as a PDF, and what would take too much of its memory.

const MOST_PIXELS_DRAWN_HERE = 100e6;
const status = document.getElementById("sketch-status");
let asking;

const startOf = async (file) => (await file.slice(0, 100).text()).trim();

export async function sourceOf(file) {
  if (!file) return "blank";
  return /\.(\w*vtt|json)$/i.test(file.name) || (await startOf(file)).startsWith("{") ? "vtt" : "picture";
}

function tell(words, className = "muted") {
  Object.assign(status, { textContent: words, className, hidden: !words });
}

async function drawnHere(file) {
  const header = new DataView(await file.slice(0, 24).arrayBuffer());
  const isPng = header.byteLength === 24 && header.getUint32(0) === 0x89504e47;
  if (isPng && header.getUint32(16) * header.getUint32(20) > MOST_PIXELS_DRAWN_HERE) return null;
  const image = await createImageBitmap(file).catch(() => null);
  return image && { image, width: image.width, height: image.height };
}

async function drawnThere(form, signal) {
  tell(status.dataset.working);
  const body = new FormData(form);
  body.set("sketch", "yes");
  const answer = await fetch(form.action, { method: "POST", body, signal });
  if (!answer.ok) {
    tell(answer.status === 422 ? await answer.text() : form.dataset.failure, "error");
    return null;
  }
  const image = await createImageBitmap(await answer.blob());
  tell("");
  return { image, width: Number(answer.headers.get("Astellas-Width")), height: Number(answer.headers.get("Astellas-Height")) };
}

async function read(form, signal) {
  const [file] = form.elements.file.files;
  const isPdf = Boolean(file) && (await startOf(file)).startsWith("%PDF-");
  document.getElementById("pdf-page").hidden = !isPdf;
  if ((await sourceOf(file)) !== "picture") return null;
  if (file.size <= Number(form.dataset.mostBytes)) return (await drawnHere(file)) ?? drawnThere(form, signal);
  tell(form.dataset.tooLarge, "error");
  return null;
}

// Calls `show` only if no other file or page was chosen meanwhile.
export async function preview(form, show) {
  asking?.abort();
  const { signal } = (asking = new AbortController());
  tell("");
  const picture = await read(form, signal).catch(() => {
    if (!signal.aborted) tell(form.dataset.failure, "error");
  });
  if (!signal.aborted) show(picture ?? null);
}
