// What Voila's scripts expect of the page that holds them.

const nothing = () => {};

window.voila_heartbeat = nothing;

// Every cell has run. The style sheet keeps the loading screen up until their outputs are drawn.
window.voila_finish = () => document.body.classList.add("page-sent");

// The page loads an empty script in place of MathJax, and Voila then calls these.
window.MathJax = {
  Hub: { Config: nothing, Configured: nothing, Queue: nothing, Register: { StartupHook: nothing } },
};

// The other language opens at the same table. If the address names none, leaving would end what
// is in progress, so it opens beside this page.
for (const type of ["click", "auxclick", "contextmenu"]) {
  document.addEventListener(type, (event) => {
    const link = event.target.closest?.(".page-languages a");
    if (!link) return;
    link.search = location.search;
    const unsaved = !location.search && document.querySelector(".tk-board, .tk-home[target]");
    link.target = unsaved ? "_blank" : "";
  });
}
