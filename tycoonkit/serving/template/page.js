// What Voila's scripts expect of the page that holds them.

const nothing = () => {};

window.voila_heartbeat = nothing;

// Every cell has run. The style sheet keeps the loading screen up until their outputs are drawn.
window.voila_finish = () => document.body.classList.add("page-sent");

// The page loads an empty script in place of MathJax, and Voila then calls these.
window.MathJax = {
  Hub: { Config: nothing, Configured: nothing, Queue: nothing, Register: { StartupHook: nothing } },
};
