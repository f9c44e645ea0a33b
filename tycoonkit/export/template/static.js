// A page of the static site: it fetches Python for the kernel's worker, and shows how far it is.

const settings = document.getElementById("jupyter-config-data");
const config = JSON.parse(settings.textContent);
const notice = document.getElementById("loading");
const bar = notice.querySelector("progress");
const worker = new BroadcastChannel(`tycoonkit-${Math.random()}`);

// How much of the bar is full after each step.
const FETCHED = 0.6;
const STARTED = 0.7;
const RUNNING = 0.85;

function show(fraction, step) {
  bar.value = Math.max(bar.value, fraction);
  const line = notice.querySelector("[role=status]");
  if (step && !notice.matches(".page-failed") && line.textContent !== config.words[step]) {
    line.textContent = config.words[step];
  }
}

function fail(why, cause = "") {
  show(0, why);
  notice.classList.add("page-failed");
  notice.querySelector("small").textContent = cause;
}

async function fetchArchives() {
  const total = Object.values(config.archives).reduce((sum, size) => sum + size);
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  const counter = notice.querySelector("small");
  let received = 0;
  const fetchOne = async (url) => {
    // Its name changes with its content, so a copy that the browser has kept is always good.
    let response = await fetch(url, { cache: "force-cache" });
    if (!response.ok) response = await fetch(url, { cache: "reload" });
    if (!response.ok) throw new Error(`${response.status} ${url}`);
    const chunks = [];
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value);
      received += part.value.length;
      if (notice.matches(".page-failed")) continue;
      show((FETCHED * received) / total, "fetching");
      counter.textContent = `${megabytes(received)} / ${megabytes(total)} MB`;
    }
    return new Blob(chunks);
  };
  const archives = await Promise.all(Object.keys(config.archives).map(fetchOne));
  if (!notice.matches(".page-failed")) counter.textContent = "";
  show(FETCHED, "starting");
  return archives;
}

function startVoici() {
  Object.values(config.litePluginSettings)[0].loadPyodideOptions.channel = worker.name;
  settings.textContent = JSON.stringify(config);
  // On an isolated page, the kernel would trade its working folder for JupyterLite's drive.
  Object.defineProperty(window, "crossOriginIsolated", { value: false });
  const archives = fetchArchives();
  archives.catch((error) => fail("cannotLoad", error.message));
  worker.onmessage = async ({ data }) => {
    if (data.waiting) worker.postMessage(await archives);
    if (data.started) show(STARTED);
    if (data.failed) fail("cannotLoad", data.failed);
  };
  const broken = ({ target }) => target.tagName === "SCRIPT" && fail("cannotLoad", target.src);
  window.addEventListener("error", broken, true);
}

// Voici calls these two.

window.update_loading_text = (cell, cells) => {
  if (cell) show(RUNNING + ((1 - RUNNING) * (cell - 1)) / cells, "loading");
};

window.display_cells = () => {
  notice.remove();
  worker.postMessage("keep the bytecode");
  // Voici is about to move the page into its own shell, under a reader who may have scrolled.
  const { scrollY } = window;
  const focused = document.activeElement;
  requestAnimationFrame(() => {
    focused.focus({ preventScroll: true });
    window.scrollTo(0, scrollY);
  });
};

// Widgets link to notebooks, which are pages here.
new MutationObserver(() => {
  for (const link of document.querySelectorAll('a[href*=".ipynb"]')) {
    if (link.origin === location.origin && link.pathname.endsWith(".ipynb")) {
      link.pathname = link.pathname.replace(/ipynb$/, "html");
    }
  }
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["href"] });

if (location.protocol === "file:") fail("needsHost");
else if (!window.WebAssembly) fail("noPython");
else if (!document.querySelector(".tk-too-old")) startVoici();
