// The map, for a board whose fighters have squares. North is up. It is drawn in pixels, so its text keeps its size.

const COMPASS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
const SMALLEST_MAP = 5; // squares
const TOKEN_PIXELS = 28; // at the least
const MAP_MARGIN = 22;
const TOKEN_RADII = { standing: [0.4, 0.4], kneeling: [0.34, 0.34], prone: [0.3, 0.48] };

const mapMarks = new Map(); // each name, with its mark on the map
const tokens = new Map();
const layers = { ground: svg("g"), traces: svg("g"), tokens: svg("g") };
const map = svg("svg", { role: "img" }, Object.values(layers));

// The south-west and the north-east corner of some squares.
const cornersOf = (squares) =>
  [Math.min, Math.max].map((pick) => squares.reduce(([x, y], other) => [pick(x, other[0]), pick(y, other[1])]));

// A range with a square to spare at each end, and more if it would make too small a map.
function widened(low, high) {
  const spare = Math.max(2, SMALLEST_MAP - (high - low + 1));
  return [low - Math.floor(spare / 2), high + Math.ceil(spare / 2)];
}

// The part of the map around some squares, with the `side` of a square and its centre in pixels.
function groundOf(squares) {
  const [least, most] = cornersOf(squares);
  const [[west, east], [south, north]] = [0, 1].map((axis) => widened(least[axis], most[axis]));
  const { width, height } = map.getBoundingClientRect();
  const [across, up] = [east - west + 1, north - south + 1];
  const side = Math.min((width - MAP_MARGIN) / across, (height - MAP_MARGIN) / up);
  const [left, top] = [(width + MAP_MARGIN - side * across) / 2, (height - MAP_MARGIN - side * up) / 2];
  const centre = ([x, y]) => [left + side * (x - west + 0.5), top + side * (north - y + 0.5)];
  return { west, east, south, north, side, centre };
}

function drawGround({ west, east, south, north, side, centre }) {
  // Every how many squares there is room for a label, at 9 pixels a digit.
  const every = Math.ceil((9 * Math.max(2, ...[west, east].map((x) => String(x).length))) / side);
  const [[left, top], [right, bottom]] = [centre([west - 0.5, north + 0.5]), centre([east + 0.5, south - 0.5])];
  const label = (x, y, text) => svg("text", { x, y, class: "edge" }, text);
  const labels = [];
  let d = `M${right} ${top}V${bottom}H${left}`;
  for (let x = west; x <= east; x += every) {
    d += `M${centre([x - 0.5, 0])[0]} ${top}V${bottom}`;
    labels.push(label(centre([x, 0])[0], bottom + MAP_MARGIN / 2, x));
  }
  for (let y = north; y >= south; y -= every) {
    d += `M${left} ${centre([0, y + 0.5])[1]}H${right}`;
    labels.push(label(left - MAP_MARGIN / 2, centre([0, y])[1], y));
  }
  refill(layers.ground, svg("path", { d, class: "grid" }), labels);
}

function newToken(name) {
  const sight = svg("path", { class: "sight", d: "M0 0L-.74-.31A.8.8 0 0 1 .74-.31z" });
  const pointer = svg("g", { class: "pointer" }, sight, svg("path", { d: "M0-.64l.22.32h-.44z" }));
  const shape = svg("ellipse");
  const body = svg("g", {}, pointer, shape);
  const group = svg("g", { "data-fighter": name }, svg("title", {}, name), body, svg("text", {}, mapMarks.get(name)));
  return { group, body, pointer, shape, angle: 0 };
}

function placeToken(name, card, { side, centre }) {
  const [, , facing, posture] = card.square;
  if (!tokens.has(name)) tokens.set(name, newToken(name));
  const token = tokens.get(name);
  const [rx, ry] = TOKEN_RADII[posture] ?? TOKEN_RADII.standing;
  const [x, y] = centre(card.square);
  const angle = 45 * Math.max(0, COMPASS.indexOf(facing));
  token.angle += ((((angle - token.angle) % 360) + 540) % 360) - 180; // the short way round
  token.pointer.style.rotate = `${token.angle}deg`;
  token.body.style.scale = Math.max(side, TOKEN_PIXELS);
  extend(token.shape, { rx, ry, transform: `rotate(${token.angle})` });
  const look = classes("hued token", card.status !== "active" && "down", !facing && "unturned");
  extend(token.group, { class: look, style: `${paints.get(name)};translate:${x}px ${y}px` });
  if (!token.group.isConnected) layers.tokens.append(token.group);
}

function makeRoomForMap(wanted) {
  byId("map").hidden = !wanted;
  byId("table").classList.toggle("mapped", wanted);
  if (!map.isConnected) byId("map").prepend(map);
}

// `cards` are those with a square, by name. `cameFrom` gives a fighter's square before the action of these `attacks`.
function drawMap(ground, cards, cameFrom, attacks, scale) {
  if (!(ground.side > 0)) return; // the map has no room on the screen
  drawGround(ground);
  const squareOf = (name) => cards.get(name)?.square;
  const trace = (name, from, to, kind) =>
    from && to && svg("path", { ...hued(name, "trace", kind), d: `M${ground.centre(from)}L${ground.centre(to)}` });
  for (const [name, token] of tokens) {
    if (!cards.has(name)) token.group.remove();
  }
  for (const [name, card] of cards) placeToken(name, card, ground);
  refill(
    layers.traces,
    [...cards.keys()].map((name) => trace(name, cameFrom(name), squareOf(name))),
    attacks.map(([by, target, hit]) => trace(by, squareOf(by), squareOf(target), hit ? "hit" : "miss")),
  );
  const told = [...cards].map(([name, { square }]) => {
    const [x, y, facing] = square;
    return `${name} at ${x},${y}${facing && ` facing ${facing}`}`;
  });
  map.setAttribute("aria-label", `The map: ${told.join("; ")}`);
  byId("scale").textContent = scale && `A square is ${scale}.`;
}
