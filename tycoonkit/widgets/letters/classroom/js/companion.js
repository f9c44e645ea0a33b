// The table companion: a word's verdict and pay, and the score of a game with real cards.

import { cited, localButton, seatBadge } from "../../../framework/js/common.js";
import { h } from "../../../framework/js/dom.js";
import { cover, log, players } from "../../../board/js/frame.js";
import { ignoreSecondTaps } from "../../../framework/js/taps.js";
import { widget } from "../../../framework/js/widget.js";
import { face } from "../../js/card.js";
import { patentPanel } from "../../js/market.js";
import { scoreLines } from "../../../scores/js/receipt.js";
import { commandRow, labelledMenu } from "../../../framework/js/controls.js";
import "../css/companion.css";

/** @param {Page<CheckerScene & LedgerScene>} page one or the other */
function companion(page) {
  ignoreSecondTaps(page.root);
  const { stamp, seating } = page.scene;
  if (page.local.stamp !== stamp) Object.assign(page.local, { stamp, seating: null });
  return seating ? wordChecker(page) : scoreKeeper(page);
}

/** @param {Page<CheckerScene>} page */
function wordChecker(page) {
  const { turn, trouble } = page.scene;
  return companionFrame(page, {
    heading: h("span.title", { role: "img", "aria-label": page.phrases.title, art: ART.title }),
    top: trouble && h("p.caution", { role: "alert" }, trouble),
    main: companionTurn(page, turn),
    side: [patentPanel(page, turn.market, () => true), companionSeating(page)],
  });
}

/** @param {Page<LedgerScene>} page */
function scoreKeeper(page) {
  const { turn, round, lastRound } = page.scene;
  return companionFrame(page, {
    heading: h("span.companion-round", { is: { last: lastRound } }, round),
    top: players(page),
    main: turn ? companionTurn(page, turn) : cover(page),
    side: [turn?.market && patentPanel(page, turn.market, () => false), log(page)],
  });
}

/** @param {Page<CheckerScene | LedgerScene>} page */
function companionFrame(page, { heading, top, main, side }) {
  const { turn, tools } = page.scene;
  const rules = localButton(page.phrases.howToPlay, () => page.set({ dialog: "rules" }));
  return h(
    "div.board.companion",
    {},
    h("div.companion-bar", {}, heading, commandRow(page, tools), rules),
    top,
    h(
      "div.companion-columns",
      {},
      h("div.stack", {}, main, turn?.receipt && scoreLines(page, turn.receipt)),
      h("div.stack", {}, side),
    ),
  );
}

/**
 * @param {Page} page
 * @param {CompanionTurn} turn
 */
function companionTurn(page, turn) {
  const told = ({ seat, text, rule }) => h("p", {}, seatBadge(seat), cited(page, text, rule));
  const verdicts = (turn.verdicts ?? []).map(({ text, source, rule, good }) =>
    h("p.finding", { is: { good } }, h("b", {}, text), cited(page, source, rule)),
  );
  const words = (turn.words ?? []).map(({ cards, marks }, row) => [
    h("div.cards", { key: `cards${row}` }, cards.map(face)),
    commandRow(page, marks, `marks${row}`),
  ]);
  return h(
    "div.companion-turn",
    {},
    h("div.notes.payments", { role: "status" }, turn.payments?.map(told)),
    h("p.companion-prompt", {}, seatBadge(turn.seat), h("span", {}, turn.prompt)),
    turn.field && companionField(page, turn.field),
    h("div.stack", { role: "status" }, verdicts),
    words,
    turn.offers && patentPanel(page, turn.offers, () => true),
    turn.advice && h("div.notes", { key: "advice" }, told(turn.advice)),
    commandRow(page, turn.actions),
  );
}

/**
 * @param {Page} page
 * @param {WordField} field
 */
function companionField(page, field) {
  const { stamp } = page.scene;
  return h("input.field.companion-word", {
    "aria-label": field.label,
    placeholder: field.label,
    maxlength: field.longest,
    autocapitalize: "characters",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "done",
    // While typing, the field is ahead of Python's answer.
    shown: (node) => {
      if (node !== document.activeElement || node.stamp !== stamp) node.value = field.value;
      node.stamp = stamp;
    },
    oninput: ({ target }) => page.send({ do: "write", word: target.value }),
    // Enter puts a phone's keyboard away, and leaves the choice of what follows to the table.
    onkeydown: ({ key, isComposing }) => {
      if (key !== "Enter" || isComposing) return;
      setTimeout(() => {
        /** @type {HTMLElement | null} */
        const primary = page.root.querySelector(".is-primary:not(form *)");
        (primary ?? page.root).focus();
      });
    },
  });
}

/** @param {Page<CheckerScene>} page */
function companionSeating(page) {
  const { phrases } = page;
  const offered = page.scene.seating;
  page.local.seating ??= { names: [...offered.names], judge: offered.judge };
  const form = page.local.seating;
  const editing = (change) => (event) => {
    change(event);
    page.send({ do: "name", names: form.names });
    page.set({});
  };
  const seats = form.names.map((value, seat) =>
    h(
      "div.seat-row",
      {},
      seatBadge(seat),
      h("input.field", {
        "aria-label": `${phrases.name} ${seat + 1}`,
        placeholder: offered.usualNames[seat],
        maxlength: offered.longestName,
        value,
        oninput: editing(({ target }) => form.names.splice(seat, 1, target.value)),
      }),
      form.names.length > offered.fewest &&
        localButton(
          "×",
          editing(() => form.names.splice(seat, 1)),
          { "aria-label": `${phrases.remove} ${seat + 1}` },
        ),
    ),
  );
  const onsubmit = (event) => {
    event.preventDefault();
    page.send({ do: "start", ...form });
    page.root.scrollIntoView();
  };
  const addSeat = editing(() => form.names.push(""));
  const chooseJudge = (judge) => {
    page.send({ do: "judge", judge });
    page.set({ seating: { ...form, judge } });
  };
  const judges = { label: offered.judgeLabel, choices: offered.judges, value: form.judge };
  return h(
    "form.panel.stack",
    { onsubmit },
    h("h2", {}, phrases.keepScore),
    h("p.aside", {}, phrases.seatingHelp),
    seats,
    form.names.length < offered.usualNames.length && localButton(phrases.addPlayer, addSeat),
    labelledMenu(judges, chooseJudge),
    offered.warning && h("p.caution", {}, offered.warning),
    h("button.button", { key: "start", type: "submit", is: { primary: true } }, phrases.start),
  );
}

export default widget({ companion });
