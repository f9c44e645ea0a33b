// What Voila's scripts expect of the page that holds them.

window.voila_heartbeat = () => {};

// Every cell has run. The loading screen stays up until their outputs are drawn.
window.voila_finish = () => {
  document.body.classList.add("page-sent");
  const check = () => {
    if (document.querySelector(".page-output > script")) return;
    document.body.classList.add("page-drawn");
    outputs.disconnect();
  };
  const outputs = new MutationObserver(check);
  outputs.observe(document.body, { subtree: true, childList: true });
  check();
};
