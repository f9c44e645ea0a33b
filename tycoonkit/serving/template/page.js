// What Voila's scripts expect of the page that holds them.

const nothing = () => {};

window.voila_heartbeat = nothing;

// Every cell has run. The style sheet keeps the loading screen up until their outputs are drawn.
window.voila_finish = () => document.body.classList.add("page-sent");

// The page loads an empty script in place of MathJax, and Voila then calls these.
window.MathJax = {
  Hub: { Config: nothing, Configured: nothing, Queue: nothing, Register: { StartupHook: nothing } },
};

// End the kernel when the page has really gone. Voila's own handler, silenced here, acts on a mere
// attempt to leave, and misses a reader who leaves before its scripts have loaded.
window.addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
window.addEventListener("pagehide", () => {
  const config = document.getElementById("jupyter-config-data");
  if (!config) return;
  const { baseUrl, kernelId } = JSON.parse(config.textContent);
  const _xsrf = document.cookie.match(/\b_xsrf=([^;]*)/)?.[1];
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, new URLSearchParams({ _xsrf }));
});

// Leaving the page ended its kernel, so a copy revived by the Back button would be dead.
window.addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

// Leaving the page would end a game in progress, so the other language then opens beside it.
document.addEventListener("click", (event) => {
  const link = event.target.closest?.(".page-languages a");
  if (link) link.target = document.querySelector(".tk-board, .tk-home[target]") ? "_blank" : "";
});
