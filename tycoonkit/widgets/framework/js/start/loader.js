// All the code that each widget carries. It starts the widget's script, which a page receives and
// compiles only once. script.py puts `WORDS` in front of this file.

let started; // a promise of the script's widget, or of null
let startAgain;
let stop;

async function start(model) {
  let script;
  try {
    script = await model.widget_manager.get_model(model.get("_script").replace("IPY_MODEL_", ""));
    script.imported ??= import(
      URL.createObjectURL(new Blob([script.get("_source")], { type: "text/javascript" }))
    );
    const widget = (await script.imported).default;
    stop = widget.initialize({ model });
    return widget;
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
  const widget = await started;
  if (document.querySelector(".tk-too-old")) return void say(view.el, WORDS.tooOld);
  if (widget) return widget.render(view);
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
