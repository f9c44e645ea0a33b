// The control that lets phones join.

import "../css/sharing.css";
import { action } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";

/** @param {SharingScene | null} sharing */
export function sharingControl(page, sharing) {
  if (!sharing) return null;
  const { isOn, text, actions, picture } = sharing;
  return h(
    "div.sharing",
    { is: { on: isOn } },
    h("p", { role: "status" }, text),
    actions.map((offer) => action(page, { ...offer, on: !picture })),
    proof(picture),
  );
}

/** Only a browser on the server's computer can load the `picture`, and so prove where it is. */
export const proof = (picture) =>
  picture && h("img.unseen", { key: picture, src: picture, alt: "" });
