// Makes up for a late start. Jupyter and anywidget each wait two seconds for a widget, and neither
// tries again. In JupyterLab, this is the first of the kit's code to run.

import "./browsers.js";
import { askForScene } from "../difference.js";

const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const SETTLED_MS = 200; // held messages have come, and each output has looked for its model again

export function catchUp(model) {
  const whole = model.set({}); // anywidget lends a few methods, and this one returns the model
  // After its time limit, anywidget's handler drops every message. Its base class's does not.
  const base = Object.getPrototypeOf(Object.getPrototypeOf(whole));
  whole.comm?.on_msg(base._handle_comm_msg.bind(whole));
  setTimeout(() => {
    if (model.get("_scene")) askForScene(model);
    const views = Object.values(whole.views ?? {});
    for (const view of views) view.then((made) => made.model !== whole && redraw(made, whole));
    if (!views.length) reopenOutputs(model.widget_manager);
  }, SETTLED_MS);
}

/** A view that was made before browsers.js had run may be an error in the widget's place. */
async function redraw(failed, model) {
  const view = await model.widget_manager.create_view(model);
  Object.assign(failed.el, { onclick: null, ondblclick: null }).replaceChildren(view.el);
  failed.once("remove", () => view.remove());
}

/** In a notebook, an output that says "model not found" of a model that has since come. */
async function reopenOutputs(manager) {
  for (const { outputs } of manager.context?.model.cells ?? []) {
    const idAt = (_, at) => outputs.get(at).data[WIDGET_VIEW]?.model_id;
    const ids = Array.from({ length: outputs?.length }, idAt).filter((id) => manager.has_model(id));
    const models = await Promise.all(ids.map((id) => manager.get_model(id)));
    const isUnseen = ({ views }) => !Object.keys(views).length;
    if (models.some(isUnseen)) outputs.fromJSON(outputs.toJSON());
  }
}
