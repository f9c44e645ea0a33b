// ipywidgets tells a screen reader neither what a slider is for, nor which buttons are pressed.

function describeControls() {
  const labelOf = (node) => node.closest(".jupyter-widgets")?.querySelector("label")?.textContent;
  for (const handle of document.querySelectorAll(".widget-slider [role=slider]")) {
    handle.setAttribute("aria-label", labelOf(handle) ?? "");
  }
  for (const group of document.querySelectorAll(".widget-toggle-buttons")) {
    group.setAttribute("role", "group");
    group.setAttribute("aria-label", labelOf(group) ?? "");
  }
  for (const button of document.querySelectorAll(".widget-toggle-button")) {
    button.setAttribute("aria-pressed", String(button.classList.contains("mod-active")));
    button.setAttribute("aria-label", button.textContent.trim() || button.getAttribute("title"));
  }
}

// The kit's own widgets change all the time, and hold none of these controls.
const isOutsideKit = ({ target }) => !target.closest(".tk");

new MutationObserver((changes) => changes.some(isOutsideKit) && describeControls()).observe(
  document.documentElement,
  { subtree: true, childList: true, attributeFilter: ["class"] },
);
