// The cards, the map and the story, drawn with the replay page's code.

const MOST_ARTICLES = 300;
const story = byId("story");
let earlierCards = new Map(); // as they were before the last action

const lastEntry = () => shown.story.at(-1);
const cardsByName = (fight) => new Map(fight?.cards.map((card) => [card.name, card]));

function showCards() {
  const { cards, more, ties, round, next } = shown.fight;
  const last = lastEntry();
  const own = shown.own.person.name;
  const involved = new Set([next, ...attackersAndVictims(last)]);
  const place = (card) => (card.name === own ? -1 : sideNamed(card.side).place);
  const draw = (card) => {
    const { name } = card;
    const drawn = drawCard(name, card, last, {
      before: earlierCards.get(name),
      involved: involved.has(name),
      tie: Object.hasOwn(ties, name) && ties[name],
      ask: (label) => showWhy(name, fieldOf(card, label)),
      initiative: round > 0,
    });
    const [heading, secrecy] = [drawn.querySelector("h3"), new Map(shown.own.secrets).get(name)];
    refill(heading, html("button", { title: `All of ${name}'s numbers`, click: () => showSheet(name) }, name));
    if (secrecy) heading.after(html("span", { class: "label secret" }, secrecy));
    drawn.classList.toggle("own", name === own);
    return drawn;
  };
  const sorted = [...cards].sort((one, other) => place(one) - place(other));
  layOutCards(sorted.map(draw), more, "Nobody is in the fight yet.");
  bringCardsIntoView();
}

const fieldOf = ({ fields }, label) => (Object.hasOwn(fields, label) ? fields[label] : label.replaceAll(" ", "_"));

function showMap() {
  const placed = new Map([...cardsByName(shown.fight)].filter(([, card]) => card.square));
  makeRoomForMap(placed.size > 0);
  if (!placed.size) return;
  const cameFrom = (name) => earlierCards.get(name)?.square;
  const squares = [...placed].flatMap(([name, card]) => [card.square, cameFrom(name) ?? card.square]);
  drawMap(groundOf(squares), placed, cameFrom, lastEntry().attacks, shown.fight.scale);
}

function showFight() {
  for (const [name, mark] of shown.fight.marks) {
    if (mapMarks.get(name) !== mark) forgetToken(name);
    mapMarks.set(name, mark);
  }
  drawTurns(shown.fight);
  showMap();
  showCards();
}

function forgetToken(name) {
  tokens.get(name)?.group.remove();
  tokens.delete(name);
}

function drawEntry(entry, names) {
  const { action, headline, label, secret, outcomes, dated, asides, line } = entry.passage;
  const paragraphs = dated || !outcomes.length ? outcomes : [outcomes.join(" ")];
  const article = html(
    "article",
    { id: action },
    html("span", { class: "number" }, action),
    html(
      "p",
      { class: "headline" },
      withColouredNames(headline, names),
      label && [" ", html("span", { class: "label" }, label)],
      secret && [" ", html("span", { class: "label secret" }, "secret")],
    ),
    entry.rolls.length > 0 && html("p", { class: "rolls" }),
    paragraphs.map((text) => remark(text, "outcomes")),
    asides.map((text) => remark(text)),
  );
  const correct = () => isGm() && chip("Correct this…", () => showCorrection(entry.passage));
  offerWhy(article, entry.rolls, () => extend(whyAction({ ...entry, line }), {}, correct()));
  return article;
}

// Someone who has scrolled back to read stays where he is.
let atStoryEnd = true;
const keepStoryEnd = () => atStoryEnd && story.scrollTo({ top: story.scrollHeight });

// `entries` are the last of `shown.story`.
function showEntries(entries) {
  const names = namePattern();
  let round = shown.story.at(-entries.length - 1)?.passage.round ?? 0;
  if (entries.length === shown.story.length) {
    atStoryEnd = true;
    const cut = entries[0].passage.action > 1 && "The story before this is in the log, and in its replay page. ";
    refill(story, html("p", { class: "hint" }, cut, "Tap any number or roll to ask why."));
  }
  for (const entry of entries) {
    if (entry.passage.round && entry.passage.round !== round)
      story.append(html("h2", {}, `Round ${entry.passage.round}`));
    round = entry.passage.round;
    story.append(drawEntry(entry, names));
  }
  while (story.children.length > MOST_ARTICLES) story.children[1].remove();
  markAsCurrent(story.lastElementChild);
  byId("spoken").textContent = lastEntry().passage.headline;
  keepStoryEnd();
}
