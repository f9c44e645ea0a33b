// The set-up screen. Its answers stay in the browser until the game starts.

import "../css/setup.css";
import { gameList } from "../../multiplayer/js/games.js";
import { action, localButton, seatBadge } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { summary } from "../../framework/js/rules.js";
import { uploader } from "../../framework/js/upload.js";

/**
 * The answers so far.
 * @param {Page<SetUpScene>} page
 */
export function setUpForm(page) {
  const offered = page.scene.setUp;
  page.local.form ??= {
    seats: offered.seats.map((seat) => ({ ...seat })),
    seed: "",
  };
  const { form } = page.local;
  // Python may change the house rules while the form is open.
  const chosen = offered.options.map((option) => option.chosen);
  if (form.offered !== `${chosen}`) Object.assign(form, { choices: chosen, offered: `${chosen}` });
  return form;
}

/** @param {Page<SetUpScene>} page */
export function setUp(page) {
  const { phrases, scene } = page;
  const [offered, form] = [scene.setUp, setUpForm(page)];
  const inviting = form.seats.some((seat) => seat.bot === offered.guest);
  const onsubmit = (event) => {
    event.preventDefault();
    const [names, bots] = ["name", "bot"].map((field) => form.seats.map((seat) => seat[field]));
    page.send({ do: "start", names, bots, choices: form.choices, seed: inviting ? "" : form.seed });
    page.root.focus({ preventScroll: true });
  };
  const addSeat = () => {
    form.seats.push({ name: "", bot: offered.usualBot });
    page.set({});
  };
  const hasRoom = form.seats.length < offered.usualNames.length;
  const botSeat = form.seats.find(({ bot }) => bot && bot !== offered.guest);
  const canInvite =
    offered.playedBy.some(({ value }) => value === offered.guest) && (botSeat || hasRoom);
  const addGuest = () => {
    if (botSeat) botSeat.bot = offered.guest;
    else form.seats.push({ name: "", bot: offered.guest });
    page.set({});
  };
  return h(
    "div.setup",
    {},
    h(
      "div.setup-intro",
      {},
      titleArt(page),
      h("div.emblem", { art: ART.emblem }),
      h("p.pitch", {}, phrases.pitch),
      summary(page),
      h("p.aside.credit", {}, phrases.credit),
    ),
    h(
      "div.setup-side",
      {},
      gameList(page, phrases.unfinished, scene.unfinished),
      h(
        "form.setup-form.panel",
        { onsubmit },
        h("h2", {}, phrases.setUp),
        form.seats.map((seat, number) => seatRow(page, seat, number)),
        h(
          "div.buttons",
          { key: "more" },
          hasRoom && localButton(phrases.addPlayer, addSeat),
          canInvite && localButton(phrases.addGuest, addGuest),
        ),
        switches(page),
        houseRules(page, !inviting),
        h(
          "button.button",
          { key: "start", type: "submit", is: { primary: true } },
          inviting ? phrases.invite : phrases.start,
        ),
        h("div.buttons", {}, action(page, scene.back), uploader(page), homeLink(page)),
      ),
    ),
  );
}

/** @param {Page<SetUpScene>} page */
function seatRow(page, seat, number) {
  const { phrases, scene, local } = page;
  const offered = scene.setUp;
  const editing = (field) => (event) => {
    seat[field] = event.target.value;
    page.set({});
  };
  const remove = () => {
    local.form.seats.splice(number, 1);
    page.set({});
  };
  const isGuest = seat.bot === offered.guest;
  const usualName = offered.usualNames[number][seat.bot ? "bot" : "person"];
  const removal = { "aria-label": `${phrases.remove} ${number + 1}`, title: phrases.remove };
  return h(
    "div.seat-row",
    {},
    seatBadge(number),
    h("input.field", {
      "aria-label": `${phrases.name} ${number + 1}`,
      placeholder: isGuest ? phrases.guestName : usualName,
      disabled: isGuest,
      maxlength: offered.longestName,
      value: isGuest ? "" : seat.name,
      oninput: editing("name"),
    }),
    h(
      "select.field",
      {
        "aria-label": `${phrases.playedBy} ${number + 1}`,
        value: seat.bot,
        onchange: editing("bot"),
      },
      offered.playedBy.map(({ value, label }) => h("option", { key: value, value }, label)),
    ),
    local.form.seats.length > offered.fewest && localButton("×", remove, removal),
  );
}

/** @param {Page<SetUpScene>} page */
export function switches(page) {
  const { options } = page.scene.setUp;
  const { choices } = page.local.form;
  const boxes = options.map((option, at) => {
    const onchange = ({ target: { checked } }) => {
      const needing = options.flatMap((other, its) => (other.needs.includes(at) ? [its] : []));
      for (const each of [at, ...(checked ? option.needs : needing)]) choices[each] = +checked;
      page.set({});
    };
    const box = h("input", { type: "checkbox", checked: Boolean(choices[at]), onchange });
    return option.switch && h("label", {}, box, option.label);
  });
  return (
    boxes.some(Boolean) && h("fieldset.switches", {}, h("legend", {}, page.phrases.modules), boxes)
  );
}

/** @param {Page<SetUpScene>} page */
export function houseRules(page, seeded) {
  const { phrases, scene, local } = page;
  const options = scene.setUp.options.map(({ label, choices, switch: isSwitch }, at) => {
    if (isSwitch) return null;
    const onchange = (event) => {
      local.form.choices[at] = Number(event.target.value);
    };
    const listed = choices.map((choice, value) => h("option", { value }, choice));
    const select = h("select.field", { value: local.form.choices[at], onchange }, listed);
    return h("label.option", {}, h("span", {}, label), select);
  });
  const oninput = (event) => {
    local.form.seed = event.target.value;
  };
  const seed = h("input.field", { inputmode: "numeric", value: local.form.seed, oninput });
  return h(
    "details.house-rules",
    {},
    h("summary", {}, phrases.houseRules),
    options,
    seeded && h("label.option", {}, h("span", {}, phrases.seed), seed),
    seeded && h("p.aside", {}, phrases.seedHelp),
  );
}

/** @param {Page<Partial<StackScene & StoredScene & GameScene & SetUpScene>>} page */
export function homeLink(page) {
  const { home, position, back, code } = page.scene;
  // Leaving the page would end a game that is not stored.
  const target = (position || back) && !code ? "_blank" : null;
  return home && h("a.button.home", { href: home.href, target }, home.label);
}

export function titleArt(page) {
  if (!ART.title) return h("span.title", { is: { written: true } }, page.phrases.title);
  return h("span.title", { role: "img", "aria-label": page.phrases.title, art: ART.title });
}
