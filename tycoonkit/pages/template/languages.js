// A shared link's request to LINE has done its work. Left there, it would pass for a game's address.
if (/[?&]openExternalBrowser=/.test(location.search)) {
  const address = new URL(location.href);
  address.searchParams.delete("openExternalBrowser");
  history.replaceState(history.state, "", address);
}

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

// The style sheet moves the switch out of a board's way.
new MutationObserver(() => {
  const board = document.querySelector(".page-languages + * .tk-board");
  document.documentElement.classList.toggle("page-with-board", Boolean(board));
}).observe(document.documentElement, { subtree: true, childList: true });
