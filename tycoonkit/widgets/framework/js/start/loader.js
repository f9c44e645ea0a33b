// All the code that each widget carries. It starts the widget's script, which a page receives and
// compiles only once. script.py puts `WORDS` in front of this file.

let started; // a promise of a function that draws a view, or of null
let startAgain;
let stop;

async function start(model) {
  const find = (name) => model.widget_manager.get_model(name.replace("IPY_MODEL_", ""));
  const entries = async (name) => (await find(name)).get("_entries");
  const text = async (entry) =>
    Array.isArray(entry) ? (await entries(entry[0]))[entry[1]] : entry;
  const texts = async (name) => Promise.all((await entries(name)).map(text));
  let script;
  try {
    script = await find(model.get("_script"));
    script.imported ??= texts(model.get("_script")).then(
      (pieces) => import(URL.createObjectURL(new Blob(pieces, { type: "text/javascript" }))),
    );
    const widget = (await script.imported).default;
    stop = widget.initialize({ model });
    return (view) => widget.render({ ...view, find, texts });
  } catch (error) {
    if (script) script.imported = null;
    console.error(error);
    return null;
  }
}

function say(el, textContent) {
  const notice = make("p", { textContent, className: "page-failure" });
  notice.setAttribute("role", "alert");
  el.append(notice);
  return notice;
}

function make(tag, props) {
  return Object.assign(document.createElement(tag), props);
}

async function render(view) {
  const draw = await started;
  if (document.querySelector(".tk-too-old")) return void say(view.el, WORDS.tooOld);
  if (draw) return draw(view);
  let stopDrawing;
  const onclick = async () => {
    view.el.replaceChildren();
    started = started.then((working) => working ?? startAgain());
    stopDrawing = await render(view);
  };
  const again = make("button", { textContent: WORDS.tryAgain, className: "page-button", onclick });
  say(view.el, WORDS.notLoaded).append(" ", again);
  return () => stopDrawing?.();
}

export default {
  async initialize({ model }) {
    startAgain = () => start(model);
    started = startAgain();
    await started; // meanwhile, anywidget holds back the kernel's messages
    return () => stop?.();
  },
  render,
};
