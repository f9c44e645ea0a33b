// Saying an English word aloud.

import { h } from "./dom.js";

const SPEAKER = `<svg viewBox="0 0 20 20" aria-hidden="true"><path fill="currentColor"
  d="M2 7h4l5-4v14l-5-4H2z"/><path fill="none" stroke="currentColor" stroke-width="1.6"
  stroke-linecap="round" d="M13.500 7a4 4 0 0 1 0 6M15.500 4.500a7.500 7.500 0 0 1 0 11"/></svg>`;

function speak(word) {
  const utterance = new SpeechSynthesisUtterance(word.toLowerCase()); // capitals are spelled out
  const english = speechSynthesis.getVoices().filter((voice) => voice.lang.startsWith("en"));
  const voice = english.find((each) => each.localService);
  Object.assign(utterance, { lang: "en-US", rate: 0.85 }, voice && { voice });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

export function speaker(word, label) {
  const props = { type: "button", "aria-label": label, title: label, art: SPEAKER };
  return window.speechSynthesis && h("button.speak", { ...props, onclick: () => speak(word) });
}
