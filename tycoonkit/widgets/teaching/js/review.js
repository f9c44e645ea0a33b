// A finished game: why it was won or lost, what each kind of decision cost, and the dearest ones.

import "../css/review.css";
import { action, actionRow, localButton, stars } from "../../framework/js/common.js";
import { h } from "../../framework/js/dom.js";
import { toolBar } from "../../board/js/frame.js";
import { scoreChart } from "./score_chart.js";

/** @param {Page<ReviewScene>} page */
export function review(page) {
  const { seats, chart, headings } = page.scene;
  const findings = heldFindings(page) ?? page.scene.findings;
  workOnlyWhileSeen(page);
  return h(
    "div.board",
    { key: "review" },
    toolBar(page),
    reviewStatus(page, findings),
    h(
      "div.review",
      { onpointerdown: (event) => event.pointerType !== "mouse" && holdFindings(page) },
      h(
        "div.review-lead.panel",
        {},
        seats.length > 1 && actionRow(page, seats),
        h("p.review-summary", {}, findings.summary),
      ),
      h(
        "div.review-costs.panel",
        {},
        h("h2", {}, headings.costs),
        kindCosts(findings),
        findings.caveat && h("p.aside", {}, findings.caveat),
      ),
      dearDecisions(page, findings),
      otherDecisions(page, findings.others),
      h("div.review-chart.panel", {}, h("h2", {}, chart.title), scoreChart(chart)),
    ),
  );
}

/**
 * New results would move the cards, so they wait while the reader is busy with those on show.
 * @param {Page<ReviewScene>} page
 */
function holdFindings(page) {
  const { stamp, findings, progress } = page.scene;
  if (progress.working && findings.dearest.length && !heldFindings(page)) {
    page.local.held = { stamp, findings };
  }
}

/**
 * @param {Page<ReviewScene>} page
 * @returns {ReviewFindings | null}
 */
function heldFindings({ local, scene }) {
  return local.held?.stamp === scene.stamp ? local.held.findings : null;
}

/** @param {Page<ReviewScene>} page */
function releaseFindings(page) {
  if (page.local.held) page.set({ held: null });
}

/** @param {Page<ReviewScene & Partial<StackScene>>} page */
function workOnlyWhileSeen(page) {
  if (page.local.tellsIfSeen) return;
  page.local.tellsIfSeen = true;
  const tell = () => {
    if (page.scene.screen === "review" && page.scene.progress.working) {
      page.send({ do: "seen", seen: !document.hidden });
    }
  };
  document.addEventListener("visibilitychange", tell);
  tell();
}

/**
 * @param {Page<ReviewScene>} page
 * @param {ReviewFindings} shown
 */
function reviewStatus(page, shown) {
  const { progress, findings, headings } = page.scene;
  const isBehind = shown.count < findings.count;
  return h(
    "div.review-status",
    { is: { sticking: progress.working || isBehind } },
    h("span", { role: progress.working ? null : "status" }, progress.text),
    progress.working &&
      h("progress", { max: progress.total, value: findings.count, "aria-label": progress.text }),
    isBehind && localButton(headings.update, () => releaseFindings(page), { is: { offer: true } }),
  );
}

/** @param {ReviewFindings} findings */
function kindCosts({ costs: kinds }) {
  const row = ({ name, wrong, points, share }) =>
    h(
      "li",
      {},
      h("span", {}, name),
      h("span.cost-bar", {}, h("span", { style: `width: ${100 * share}%` })),
      h("b", {}, points),
      h("span.aside", {}, wrong),
    );
  return h("ul.kind-costs", {}, kinds.map(row));
}

/**
 * @param {Page<ReviewScene>} page
 * @param {ReviewFindings} findings
 */
function dearDecisions(page, { heading, dearest: decisions, count }) {
  const { keeping, findings } = page.scene;
  if (!decisions.length) return null;
  return h(
    "section.review-dearest",
    whileInUse(page),
    h("h2", {}, heading),
    h(
      "ol.dear-decisions",
      {},
      decisions.map((each) => dearDecision(page, each)),
    ),
    count === findings.count &&
      h("div.buttons", {}, keeping.text && h("p", {}, keeping.text), action(page, keeping.offer)),
  );
}

/** @param {Page<ReviewScene>} page */
function whileInUse(page) {
  return {
    onpointermove: () => holdFindings(page),
    onkeyup: () => holdFindings(page),
    onpointerleave: (event) => event.pointerType === "mouse" && releaseFindings(page),
  };
}

/**
 * @param {Page<ReviewScene>} page
 * @param {DearDecision} decision
 */
function dearDecision(page, decision) {
  // As an image, a drawing runs no script and fetches nothing.
  const picture = ({ label, svg }) =>
    h(
      "figure",
      {},
      h("img", {
        src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
        alt: decision.caption ?? "",
      }),
      label && h("figcaption.aside", {}, label),
    );
  return h(
    "li.decision.panel",
    { key: decision.at },
    h("div.decision-head", {}, h("b", {}, decision.name), h("b.grade", {}, decision.grade)),
    decision.pictures.length > 0
      ? h("div.decision-pictures", {}, decision.pictures.map(picture))
      : h("p.aside", {}, decision.caption),
    h("p", {}, decision.played),
    decision.repeats && h("p.aside", {}, decision.repeats),
    decisionAdvice(page, decision),
  );
}

/**
 * @param {Page<ReviewScene>} page
 * @param {DecisionScene} decision
 */
function decisionAdvice(page, { best, reason, retry, stars: won }) {
  return [
    best && h("p", {}, h("b", {}, best)),
    reason && h("p.decision-reason", {}, reason),
    retry && h("div.buttons", {}, action(page, retry), stars(won)),
  ];
}

/**
 * @param {Page<ReviewScene>} page
 * @param {DecisionScene[]} decisions
 */
function otherDecisions(page, decisions) {
  const row = (decision) =>
    h(
      "li.decision",
      { key: decision.at, is: { sound: !decision.retry } },
      h("div.decision-head", {}, h("b", {}, decision.name), h("b.grade", {}, decision.grade)),
      h("p", {}, decision.played),
      decision.retry && h("p.aside", {}, decision.caption),
      decisionAdvice(page, decision),
    );
  return h(
    "details.review-others.panel",
    { ...whileInUse(page), open: page.local.showsOthers, ontoggle: keepOthersOpen(page) },
    h("summary", {}, page.scene.headings.others),
    h("ol", {}, decisions.map(row)),
  );
}

/**
 * So that the list is still open after a decision has been tried again.
 * @param {Page<ReviewScene>} page
 */
function keepOthersOpen(page) {
  return (event) => {
    page.local.showsOthers = event.target.open;
  };
}
