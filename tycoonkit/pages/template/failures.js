// Jupyter says in English that a widget is on its way or has failed, and offers no way on. This
// says it in the page's language, with a button.

function replace(node, template) {
  node.replaceWith(document.getElementById(template).content.cloneNode(true));
}

new MutationObserver(() => {
  for (const { firstChild: said } of document.querySelectorAll(".page-output .lm-Panel")) {
    if (said?.nodeValue === "Loading widget...") replace(said, "waiting");
    else if (said?.nodeValue?.startsWith("Error displaying widget")) replace(said, "failure");
  }
  for (const icon of document.querySelectorAll(".jupyter-widgets-error-widget")) {
    replace(icon, "failure"); // the console has the cause
  }
}).observe(document.body, { subtree: true, childList: true });

document.addEventListener("click", ({ target }) => {
  if (target.matches(".page-retry")) location.reload();
});
