// Beside the story: the cards and the map as they stand after an action.

const MOST_CARDS = 24;
let wholeGround = null; // two corners around every square that is stood on, as far as the fight may be shown

// Those who attacked, were attacked, were hurt or rolled in an action. If there are none, those whom it changed.
function involvedIn(at) {
  const frame = frameOf(at);
  const acting = [...attackersAndVictims(frame), ...(record.why[at - 1].rolls ?? []).map((roll) => roll.by)];
  return new Set(acting.length ? acting : [...Object.keys(frame.cards), frame.fight.next].filter(Boolean));
}

function showCards(at) {
  const [fight, involved, everyone] = [fightAt(at), involvedIn(at), presentAt(at)];
  // Of a crowd, only those whose cards changed last are shown.
  const changed = ([fighter]) => (involved.has(fighter.name) ? at + 1 : latest(fighter.cards, at).at);
  const kept = new Set([...everyone].sort((one, other) => changed(other) - changed(one)).slice(0, MOST_CARDS));
  const shown = everyone.filter((pair) => kept.has(pair));
  shown.sort(([, one], [, other]) => sideNamed(one.side).place - sideNamed(other.side).place);
  const ties = new Map(Object.entries(fight.ties));
  const draw = ([fighter, card]) =>
    drawCard(fighter.name, card, frameOf(at), {
      before: cardAt(fighter, at - 1),
      involved: involved.has(fighter.name),
      tie: ties.get(fighter.name),
      initiative: fight.round > 0,
    });
  layOutCards(shown.map(draw), everyone.length - shown.length, "Nobody is in the fight.");
}

function prepareMap(end) {
  const cards = [...fighters.values()].flatMap((fighter) => fighter.cards.filter(({ at }) => at <= end));
  const squares = cards.map(({ card }) => card?.square).filter(Boolean);
  wholeGround = squares.length > 0 && cornersOf(squares);
  makeRoomForMap(Boolean(wholeGround));
}

function showMap(at) {
  if (!wholeGround) return;
  const placed = new Map(presentAt(at).flatMap(([{ name }, card]) => (card.square ? [[name, card]] : [])));
  // Where the fight ranges far, the map closes in on where everyone is now.
  const closer = groundOf(wholeGround).side < TOKEN_PIXELS && placed.size > 0;
  const ground = groundOf(closer ? [...placed.values()].map((card) => card.square) : wholeGround);
  const cameFrom = (name) => cardAt(fighters.get(name), at - 1)?.square;
  drawMap(ground, placed, cameFrom, frameOf(at).attacks, fightAt(at).scale);
}
