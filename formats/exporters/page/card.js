// The turn order, and a fighter's card as projections/card.py describes it.

const MOST_TURNS = 12;
const FEW_CARDS = 4; // so few share the whole width

// A number, which is a button where the page can `ask` why it is what it is.
const figure = (ask, name, attributes, ...words) =>
  ask
    ? html("button", { ...attributes, "data-why": name, title: `Why? (${name})`, click: () => ask(name) }, words)
    : html("span", attributes, words);

// A bar runs out and a track fills up. `had` is its value before the last action.
function gauge([name, value, full, note], kind, ask, had = value) {
  const share = (amount) => clamp((100 * amount) / full, 0, 100);
  const bar =
    full > 0 &&
    html(
      "div",
      { class: "bar" },
      html("span", { class: kind, style: `width:${share(value)}%` }),
      html("span", { class: "lost", style: `width:${Math.max(0, share(had) - share(value))}%` }),
    );
  const figures = figure(ask, name, {}, html("b", {}, value), full !== null && `/${full}`);
  const words = html("p", {}, html("span", {}, name), figures);
  return html("div", { class: "gauge" }, words, bar, note && html("p", { class: "detail" }, note));
}

const tag = ([text, tone, detail]) =>
  html("span", { class: classes("tag", tone), title: detail }, text, detail && html("i", { class: "detail" }, detail));

// `action` has the attacks and harms of the last action, and `before` is his card before it.
function drawCard(name, card, action, { before, involved, tie, ask, initiative }) {
  const [mark, badge] = [mapMarks.get(name), badgeOf(name, card, action)];
  const struck = action.harms.filter(([who]) => who === name).map(([, , , part]) => spaced(part));
  const down = card.status !== "active";
  const had = (bar) => before?.bars.find(([other]) => other === bar[0])?.[1];
  const tags = [
    down && figure(ask, "status", { class: "tag status" }, card.status),
    ...card.tags.map(tag),
    ...Object.entries(card.stats).map(([stat, value]) => figure(ask, stat, { class: "tag stat" }, `${stat} ${value}`)),
    card.turn && tag([card.turn, "stat"]),
  ];
  const init = figure(ask, "initiative", { class: "init" }, "init ", html("b", {}, card.initiative));
  const gear = [card.side !== name && card.side, card.gear.join(", ")].filter(Boolean).join(" · ");
  return html(
    "section",
    { ...hued(name, "card", down && "down", involved && "involved"), "data-fighter": name },
    html(
      "div",
      { class: "top" },
      mark && html("span", { class: "mark", title: "On the map" }, mark),
      html("h3", { title: name }, name),
      initiative && card.initiative !== null && init,
    ),
    card.body && html("div", { class: "body" }, bodyPicture(card.body, struck, ask), bodySheet(card.body)),
    html(
      "div",
      { class: "values" },
      card.bars.map((bar) => gauge(bar, "left", ask, had(bar))),
      card.tracks.map((track) => gauge(track, "filled", ask)),
      tags.some(Boolean) && html("p", { class: "tags" }, tags),
    ),
    tie && html("p", { class: "detail" }, tie),
    gear && html("p", { class: "gear" }, gear),
    badge && html("span", { class: classes("badge", badge.tone) }, badge.text),
  );
}

// `more` counts the fighters who get no card.
function layOutCards(cards, more, ifNobody) {
  byId("cards").className = classes(cards.length > 1 && cards.length <= FEW_CARDS && "few");
  refill(byId("cards"), cards, more > 0 && html("p", {}, `and ${more} more`), !cards.length && html("p", {}, ifNobody));
}

const attackersAndVictims = ({ attacks, harms }) => [
  ...attacks.flatMap(([by, target]) => [by, target]),
  ...harms.map(([who]) => who),
];

// What an action did to a fighter: "−3 blood", "2 wound points" or "not hit".
function badgeOf(name, card, action) {
  const taken = new Map();
  for (const [who, amount, unit] of action.harms) {
    if (who === name) taken.set(unit, (taken.get(unit) ?? 0) + amount);
  }
  const sign = (unit) => (card.bars.some(([bar]) => bar === unit) ? "−" : "");
  const singular = (unit) => unit.replace(/(?:(x)e)?s$/, "$1"); // of "points" or "boxes"
  const counted = ([unit, amount]) => `${sign(unit)}${amount} ${amount === 1 ? singular(unit) : unit}`;
  if (taken.size) return { text: [...taken].map(counted).join(", ") };
  const attacks = action.attacks.filter(([, target]) => target === name);
  return attacks.length > 0 && !attacks.some(([, , hit]) => hit) && { text: "not hit", tone: "missed" };
}

function drawTurns({ title, next, order, clock, notes }) {
  const names = order.length || !next ? order : [next];
  const start = names.length > MOST_TURNS ? Math.max(0, names.indexOf(next)) : 0;
  const shown = names.slice(start, start + MOST_TURNS);
  const turn = (name) => html("span", hued(name, "turn", name === next && "next"), name, name === next && " is up");
  byId("round").textContent = title;
  byId("clock").textContent = clock;
  refill(byId("notes"), notes.join(" "));
  refill(byId("order"), shown.map(turn), names.length > shown.length && `and ${names.length - shown.length} more`);
  byId("order").scrollLeft = byId("order").querySelector(".next")?.offsetLeft ?? 0;
}

// Where not all the cards of those involved would be on the screen, they come first.
function bringCardsIntoView() {
  byId("stage").scrollTop = byId("table").scrollTop = 0;
  const bottom = (element) => element.getBoundingClientRect().bottom;
  const edge = Math.min(bottom(byId("stage")), bottom(byId("table")));
  const hidden = [...byId("cards").querySelectorAll(".involved")].some((card) => bottom(card) > edge + 1);
  byId("cards").classList.toggle("crowded", hidden);
}

function offerDetails() {
  byId("details").addEventListener("click", () => {
    byId("details").setAttribute("aria-pressed", byId("stage").classList.toggle("detailed"));
  });
}
