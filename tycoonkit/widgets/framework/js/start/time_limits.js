// Lifts two time limits that would leave any widget dead after a slow start, stock ones too. It
// must run before the page's widgets are made: late.js does what can be done afterwards.

const ANYWIDGET_LIMIT_MS = 2000;
const LONGER_LIMIT_MS = 60_000; // not for ever, as a widget that never starts holds up the others
const MANAGER_POLL_MS = 100;

// A widget that anywidget has given up on hears nothing more from the kernel.
const { timeout } = AbortSignal;
if (timeout) {
  AbortSignal.timeout = (ms) =>
    timeout.call(AbortSignal, ms === ANYWIDGET_LIMIT_MS ? LONGER_LIMIT_MS : ms);
}

// An output polls for its model for two seconds. If that fails it waits for `restored`, unless the
// manager has restored by then: "model not found". So a model that comes during the last sleep is
// never seen. Here the manager admits to having restored only once every such sleep is over.
function outlastPolling() {
  if (!window.jupyterapp) return setTimeout(outlastPolling, MANAGER_POLL_MS / 2);
  const manager = window.jupyterapp.widgetManager;
  if (!manager || Object.hasOwn(manager, "restoredStatus")) return;
  const admit = () => {
    manager.restored.disconnect(admitSoon);
    delete manager.restoredStatus;
    manager.restored.emit();
  };
  const admitSoon = () => setTimeout(admit, 2 * MANAGER_POLL_MS);
  if (manager.restoredStatus) admitSoon();
  else manager.restored.connect(admitSoon);
  Object.defineProperty(manager, "restoredStatus", { value: false, configurable: true });
}
outlastPolling();
