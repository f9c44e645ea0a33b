// A button that sends a file to Python, which checks its size.

import { h } from "./dom.js";

/** @param {Page<any>} page */
export function uploader(page) {
  const onchange = async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    const fits = file.size > 0 && file.size <= page.scene.mostBytes;
    const buffers = fits ? [await file.arrayBuffer()] : [];
    target.value = ""; // so that the same file can be chosen again
    page.send({ do: "upload", size: file.size }, buffers);
    page.set({ dialog: null });
  };
  const input = h("input.unseen", { type: "file", accept: ".json,application/json", onchange });
  return h("label.button", { key: "upload" }, page.phrases.open, input);
}
