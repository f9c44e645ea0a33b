// Marks a browser that is older than Safari 16.0 or Chrome 105, and gives those two what anywidget
// needs. A page runs this before anything else, so it is ES5, which any browser can parse.
// biome-ignore-all lint/complexity: ES5
// @ts-nocheck: TypeScript takes every feature that is tested here for granted.

if (
  !window.AbortSignal ||
  !AbortSignal.timeout ||
  !window.structuredClone ||
  !window.HTMLDialogElement ||
  !Array.prototype.at ||
  !CSS.supports("container-type", "inline-size")
) {
  document.documentElement.className += " tk-too-old";
} else if (!("any" in AbortSignal)) {
  // Old browsers: this is their stand-in.
  AbortSignal.any = function (signals) {
    var first = new AbortController();
    Array.from(signals).forEach(function (signal) {
      function follow() {
        first.abort(signal.reason);
      }
      if (signal.aborted) follow();
      signal.addEventListener("abort", follow, { signal: first.signal });
    });
    return first.signal;
  };
}
