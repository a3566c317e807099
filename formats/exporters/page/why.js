// Dice, and the explanations of a roll and of a whole action. Every number and sentence here is a recorded one.

const MOST_FACES = 12;
const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };
let rules = new Map();
let targetPerDie = false;

function learnRules(game) {
  rules = new Map(Object.entries(game.rules));
  targetPerDie = game.target_per_die;
}

function die(face, pipped, dropped) {
  const label = dropped ? `${face}, dropped` : face;
  const attributes = { class: classes("die", dropped && "dropped"), role: "img", "aria-label": label };
  if (dropped || !pipped || !PIPS[face]) return html("span", { ...attributes, title: dropped && "Dropped" }, face);
  const pip = (place) => svg("circle", { cx: 5 + 5 * (place % 3), cy: 5 + 5 * Math.floor(place / 3), r: 1.8 });
  return svg("svg", { ...attributes, viewBox: "0 0 20 20" }, PIPS[face].map(pip));
}

function facesOf(roll, most) {
  if (!roll.faces) return html("span", {}, roll.dice);
  const pipped = [...roll.dice.matchAll(/d(\d+|F|%)/g)].every(([, sides]) => sides === "6");
  if (!roll.faces.length) return null;
  const more = roll.faces.length - most;
  const dice = roll.faces.slice(0, most).map((face, place) => die(face, pipped, roll.dropped.includes(place)));
  return html("span", { class: "faces" }, dice, more > 0 && `and ${more} more`);
}

const needed = (roll) => sum(roll.against.map((term) => term.value));

function rollButton(roll) {
  const total = roll.total !== null && html("b", {}, roll.total);
  const target = targetPerDie ? `at ${needed(roll)}+` : `needs ${needed(roll)}`;
  const needs = roll.against.length > 0 && html("span", {}, target);
  const name = html("span", {}, spaced(roll.name));
  return html("button", { class: "roll" }, name, facesOf(roll, MOST_FACES), total, needs);
}

// A line of an explanation. If it cites a rule, it opens into what that rule says and whose rule it is.
function step(amount, what, ruleId, kind) {
  const rule = rules.get(ruleId);
  const cells = [present(amount) && html("span", { class: "amount" }, amount), html("span", { class: "what" }, what)];
  if (!rule?.summary) return html("div", { class: classes("step", kind) }, html("div", {}, cells));
  const changed = Object.entries(rule.house_rules).map(([key, value]) => ` Here ${key} is ${value}.`);
  const basis = rule.source && [
    html("span", { class: "basis" }, `${rule.source[0].toUpperCase()}${rule.source.slice(1)}.`),
    " ",
  ];
  return html(
    "details",
    { class: classes("step", kind) },
    html("summary", {}, cells, html("span", { class: "cited" }, rule.id)),
    html("p", { class: "summary" }, basis, rule.summary, changed),
  );
}

function whyRoll(roll) {
  const steps = (terms) => terms.map((term) => step(term.amount, spaced(term.name), term.rule, !term.value && "quiet"));
  const how = [roll.dice, roll.by && `by ${roll.by}`, roll.origin && `(${roll.origin})`].filter(Boolean).join(" ");
  return html(
    "div",
    { class: "why" },
    html("p", {}, how, roll.shown && `: ${roll.shown}`),
    steps(roll.terms),
    roll.total !== null && step(roll.total, spaced(roll.name), "", "sum"),
    steps(roll.against),
    roll.against.length > 0 && step(needed(roll), targetPerDie ? "needed on a die" : "needed", "", "sum"),
  );
}

function whyAction(why) {
  return html(
    "div",
    { class: "why" },
    html("p", {}, html("code", {}, why.line)),
    why.by && html("p", {}, `Entered by ${why.by}.`),
    (why.outcomes ?? []).map(([text, rule]) => step(null, text, rule)),
    why.spares?.length > 0 && step(null, `Rolled but not needed: ${why.spares.join("; ")}`),
  );
}

// Gives an action's article a button for each of its `rolls`, and one that shows the `explanation` of all of it.
function offerWhy(article, rolls, explanation) {
  const row = article.querySelector(".rolls");
  if (row) refill(row, rolls.map((roll) => explaining(rollButton(roll), article, row, () => whyRoll(roll))));
  const ask = explaining(html("button", { class: "ask" }, "why"), article, article.lastElementChild, explanation);
  article.querySelector(".headline").before(ask);
}

function markAsCurrent(article) {
  article.parentElement.querySelector("[aria-current]")?.removeAttribute("aria-current");
  article.setAttribute("aria-current", "step");
}

// Makes a button show an explanation after an element. One is open at a time in each action.
function explaining(button, article, after, explanation) {
  button.setAttribute("aria-expanded", "false");
  button.addEventListener("click", () => {
    const wasOpen = button.getAttribute("aria-expanded") === "true";
    article.querySelector(".why")?.remove();
    article.querySelector('[aria-expanded="true"]')?.setAttribute("aria-expanded", "false");
    if (wasOpen) return;
    button.setAttribute("aria-expanded", "true");
    const panel = explanation();
    after.after(panel);
    panel.scrollIntoView({ block: "nearest" });
  });
  return button;
}
