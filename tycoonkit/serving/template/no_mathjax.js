// A page without formulas loads an empty script in place of MathJax, and Voila then calls these.
window.MathJax = {
  Hub: { Config() {}, Configured() {}, Queue() {}, Register: { StartupHook() {} } },
};
