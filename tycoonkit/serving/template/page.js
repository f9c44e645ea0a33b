// What Voila's scripts expect of the page that holds them.

const nothing = () => {};

window.voila_heartbeat = nothing;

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

// The page loads an empty script in place of MathJax, and Voila then calls these.
window.MathJax = {
  Hub: { Config: nothing, Configured: nothing, Queue: nothing, Register: { StartupHook: nothing } },
};
