// What Python asks of the browser besides drawing: to remember, to save and to print.

import { recall, remember, watchShelf } from "./storage.js";

export function serve(model) {
  const shelf = `tycoonkit/${model.get("_keeps")}/`;
  model.on("msg:custom", (message, buffers) => {
    if (message.download) save(message.download, buffers[0]);
    if (message.print) printPage(message.print);
    if (message.remember) remember(shelf + message.remember, message.value);
  });
  if (!model.get("_keeps")) return null;
  const hello = () => model.send({ do: "hello", stored: recall(shelf), today: today() });
  return watchShelf(shelf, hello);
}

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

async function save(name, data) {
  const file = name.endsWith(".png") ? await rasterised(data) : new Blob([data]);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Python draws SVG, but a phone's photo album wants a PNG. */
async function rasterised(svg) {
  const picture = new Image();
  picture.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await picture.decode();
  URL.revokeObjectURL(picture.src);
  const scale = 2000 / Math.max(picture.width, picture.height);
  const size = { width: picture.width * scale, height: picture.height * scale };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d").drawImage(picture, 0, 0, canvas.width, canvas.height);
  return new Promise((done) => canvas.toBlob(done));
}

function printPage(srcdoc) {
  document.querySelector(".tk-printing")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "tk-printing tk-unseen",
    sandbox: "allow-same-origin allow-modals",
    tabIndex: -1,
    srcdoc,
    onload: () => frame.contentWindow.print(),
  });
  frame.setAttribute("aria-hidden", "true");
  document.body.append(frame);
}
