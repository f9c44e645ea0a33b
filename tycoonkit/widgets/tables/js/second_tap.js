// In a hall, one tap moves the buttons or brings another screen. So the second half of a double
// tap would press whatever has come under the finger. Not every phone counts taps in `detail`.

const DOUBLE_MS = 500;
const NEAR_PX = 20;

export function ignoreSecondTaps(page) {
  let first;
  const onclick = (event) => {
    if (!event.detail || event.target.closest("input, select")) return; // a key, or a field
    const { timeStamp, clientX, clientY } = event;
    const { screen, code } = page.scene;
    const isSecond =
      first &&
      timeStamp - first.timeStamp < DOUBLE_MS &&
      Math.hypot(clientX - first.clientX, clientY - first.clientY) < NEAR_PX;
    if (isSecond && (screen === "hall" || first.screen === "hall" || code !== first.code)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      first = { timeStamp, clientX, clientY, screen, code };
    }
  };
  page.root.addEventListener("click", onclick, true);
}
