// What Python asks of the browser besides drawing and storing: to save, to print and to leave.

/** @param {Model} model */
export function serve(model) {
  model.on("msg:custom", (message, buffers) => {
    if (message.download) save(message.download, buffers[0]);
    if (message.print) printPage(message.print);
    if (message.go) location.assign(message.go);
  });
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
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return new Promise((done) => canvas.toBlob(done));
}

function printPage(srcdoc) {
  document.querySelector(".tk-printing")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "tk-printing tk-unseen",
    sandbox: "allow-same-origin allow-modals",
    tabIndex: -1,
    srcdoc,
    onload: () => frame.contentWindow?.print(),
  });
  frame.setAttribute("aria-hidden", "true");
  document.body.append(frame);
}
