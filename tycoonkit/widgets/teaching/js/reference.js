// All the rules as a page, which opens at the rule that its address names.

import "../../castles/css/theme.css";
import { actionRow } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { ruleList } from "../../framework/js/rules.js";
import { widget } from "../../framework/js/widget.js";

/** @param {Page<ReferenceScene>} page */
function reference(page) {
  if (!page.local.following) {
    page.local.following = true;
    const moved = () => {
      if (page.root.isConnected) followAddress(page);
      else window.removeEventListener("hashchange", moved);
    };
    window.addEventListener("hashchange", moved);
    // A widget is drawn before it is put on the page, and cannot be scrolled to until it is.
    const placed = new ResizeObserver(() => {
      if (!page.root.offsetHeight) return;
      placed.disconnect();
      requestAnimationFrame(() => followAddress(page));
    });
    placed.observe(page.root);
  }
  page.root.classList.add(`tk-${page.scene.game}`);
  return h("div.reference.panel", {}, actionRow(page, page.scene.aid), ruleList(page));
}

function followAddress(page) {
  const named = [location.hash.slice(1), new URLSearchParams(location.search).get("rule")];
  const id = named.find((each) => each && Object.hasOwn(page.phrases.rules, each));
  if (!id) return;
  /** @type {HTMLElement} */ (document.activeElement)?.blur(); // so that the search field is emptied too
  page.set({ query: "", onlyRulings: false, unfolded: { ...page.local.unfolded, [id]: true } });
  const entry = page.root.querySelector(`[data-rule="${id}"]`);
  entry.focus({ preventScroll: true });
  entry.scrollIntoView();
}

export default widget({ reference });
