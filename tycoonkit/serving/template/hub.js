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
