// Types for `tsc`, which checks the JavaScript and builds nothing. The scenes' own types, and
// `Command`, are generated from Python, by tools/scene_types.py.

/** A widget's model in the browser, as anywidget lends it. */
type Model = any;

/** What a component is given. `local` is state that Python need not know. */
type Page<Scene = object> = {
  scene: Scene & CommonScene;
  phrases: Record<string, any>;
  local: Record<string, any>;
  root: HTMLElement;
  model: Model;
  isPart: boolean;
  send(command: Command | { do: "example"; rule: string }, buffers?: ArrayBuffer[]): void;
  set(changes: Record<string, any>): void;
};

declare const ART: Record<string, any>;
declare const STYLES: string[];
declare const WORDS: Record<string, string>;

interface Window {
  jupyterapp: any;
}
