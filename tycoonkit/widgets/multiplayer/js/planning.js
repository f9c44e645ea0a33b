// A teacher's form for a class.

import { h } from "../../framework/js/dom.js";
import { houseRules, setUpForm, switches } from "../../board/js/setup.js";
import { gameList } from "./games.js";
import { takeBack } from "./lobby.js";

/** @param {Page<PlanningScene>} page */
export function planning(page) {
  const { planning: plan, setUp: offered, unfinished } = page.scene;
  if (plan.unavailable) return h("p.panel", {}, plan.unavailable);
  const form = setUpForm(page);
  form.plan ??= { pupils: plan.pupils, seats: plan.seats, bot: offered.usualBot };
  const field = (name, selector, props, options = []) => {
    const oninput = (event) => {
      form.plan[name] = event.target.value;
    };
    const listed = options.map(({ value, label }) => h("option", { value }, label));
    const control = h(selector, { ...props, value: form.plan[name], oninput }, listed);
    return h("label.option", {}, h("span", {}, plan.labels[name]), control);
  };
  const onsubmit = (event) => {
    event.preventDefault();
    const { pupils, seats, bot } = form.plan;
    page.send({
      do: "open_class",
      pupils: +pupils,
      seats: +seats,
      bot,
      choices: form.choices,
      controls: form.controls,
    });
  };
  form.controls ??= {};
  const controls = Object.entries(plan.controls).map(([name, menu]) => {
    const onchange = (event) => {
      form.controls[name] = event.target.value;
    };
    const listed = Object.entries(menu.choices).map(([value, it]) => h("option", { value }, it));
    const value = form.controls[name] ?? menu.value;
    const select = h("select.field", { value, onchange }, listed);
    return h("label.option", {}, h("span", {}, menu.label), select);
  });
  const counts = plan.seatChoices.map((value) => ({ value, label: value }));
  const bots = offered.playedBy.filter(({ value }) => value && value !== offered.guest);
  return h(
    "div.setup-side",
    { is: { alone: true } },
    gameList(page, plan.earlierTitle, unfinished),
    unfinished.length > 0 && h("p.aside", {}, plan.ownWords),
    h(
      "form.setup-form.panel",
      { onsubmit },
      h("h2", {}, plan.title),
      field("pupils", "input.field", { type: "number", min: 1, required: true }),
      field("seats", "select.field", {}, counts),
      field("bot", "select.field", {}, bots),
      controls,
      switches(page),
      houseRules(page, false),
      h("button.button", { key: "start", type: "submit", is: { primary: true } }, plan.open),
    ),
    takeBack(page, plan.findLost, plan.picture),
    gameList(page, plan.lostTitle, plan.lost),
  );
}
