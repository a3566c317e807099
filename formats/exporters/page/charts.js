// Values over time. What is still to come is faint, and a touch on a chart goes to that action.

const MOST_SERIES = 8;
const MARGIN = { left: 42, right: 10, top: 12, bottom: 20 };
const ROUND_LABEL_ROOM = 38;

let charts = [];

// The numbers on a card that are charted, by their chart's title.
function valuesOn(card) {
  const values = [...card.bars, ...card.tracks].map(([name, value]) => [name[0].toUpperCase() + name.slice(1), value]);
  if (card.body) values.push(["Wounds", sum(card.body.parts.flatMap(([, wounds]) => wounds.flat()))]);
  return new Map(card.initiative === null ? values : [...values, ["Initiative", card.initiative]]);
}

// A series is { name, paint, since, falls, points: [{ at, value }] }. A value is null while there is none.
function fighterCharts(end) {
  const titles = new Map();
  for (const { name, paint, cards } of fighters.values()) {
    const known = cards.filter(({ at }) => at <= end).map(({ at, card }) => [at, card ? valuesOn(card) : new Map()]);
    const fell = ({ at, card }, index) =>
      at <= end && card && card.status !== "active" && cards[index - 1]?.card?.status === "active";
    const falls = cards.filter(fell).map(({ at }) => at);
    for (const title of new Set(known.flatMap(([, values]) => [...values.keys()]))) {
      const points = [];
      for (const [at, values] of known) {
        const value = values.get(title) ?? null;
        if (value !== (points.at(-1)?.value ?? null)) points.push({ at, value });
      }
      if (!titles.has(title)) titles.set(title, []);
      if (points.some(({ value }) => value)) titles.get(title).push({ name, paint, since: cards[0].at, falls, points });
    }
  }
  // A track such as "damage taken" may appear only once it has a value.
  const changes = ({ points, since }) =>
    points[0].at > Math.max(since, rounds[0]?.at ?? 0) ||
    new Set(points.map(({ value }) => value).filter(present)).size > 1;
  const last = ([title]) => title === "Initiative";
  const changing = [...titles].filter(([, all]) => all.some(changes)).sort((one, other) => last(one) - last(other));
  return changing.map(([title, all]) => {
    const liveliest = [...all].sort((one, other) => other.points.length - one.points.length).slice(0, MOST_SERIES);
    const note = all.length > MOST_SERIES && `The ${MOST_SERIES} of ${all.length} that change the most.`;
    return { title, note, end, unit: "", turns: [], series: all.filter((one) => liveliest.includes(one)) };
  });
}

function reviewCharts(end) {
  const firstSeen = (side) =>
    record.frames.findIndex(({ cards }) => Object.values(cards ?? {}).some((changes) => changes.side === side)) + 1;
  const percent = ([at, win, low, high]) => ({ at, value: Math.round(100 * win), low: 100 * low, high: 100 * high });
  const series = (record.chances?.sides ?? [])
    .map(([name, shares]) => {
      const points = shares.filter(([at]) => at <= end).map(percent);
      return { name, paint: sideNamed(name).paint, since: firstSeen(name), falls: [], points };
    })
    .filter(({ since, points }) => since > 0 && since <= end && points.length > 0);
  const turns = turningPoints.filter(({ at }) => at <= end);
  if (series.length === 0) return [];
  const note = `${record.chances.method} ${end === LAST ? record.chances.note : ""}`; // the note may name anyone
  return [{ title: "Chance to win", note, end, unit: "%", range: [0, 100], wide: true, turns, series }];
}

function rangeOf(series) {
  let [low, high] = [0, 1];
  for (const { value } of series.flatMap(({ points }) => points)) {
    if (value !== null) [low, high] = [Math.min(low, value), Math.max(high, value)];
  }
  return [low, high];
}

// A value holds until the action before the next one, and slopes to that.
function outline(points, end, x, y) {
  return points
    .map(({ at, value }, index) => {
      if (value === null) return "";
      const until = (points[index + 1]?.at ?? end + 1) - 1;
      return `${(points[index - 1]?.value ?? null) === null ? "M" : "L"}${x(at)} ${y(value)}H${x(until)}`;
    })
    .join("");
}

function band(points, end, x, y) {
  const edge = (key) =>
    points.flatMap((point, index) => {
      const until = (points[index + 1]?.at ?? end + 1) - 1;
      return [point.at, until].map((at) => `${x(at)} ${y(point[key])}`);
    });
  return `M${[...edge("low"), ...edge("high").reverse()].join("L")}z`;
}

function roundLines(x, height) {
  let free = 0;
  return rounds.map(({ at, round }) => {
    if (x(at) < free) return null;
    free = x(at) + ROUND_LABEL_ROOM;
    const line = svg("path", { class: "rule", d: `M${x(at)} ${MARGIN.top}V${height - MARGIN.bottom + 3}` });
    return [line, svg("text", { x: x(at), y: height - 3, "text-anchor": "middle" }, `R${round}`)];
  });
}

function plot(chart) {
  const { width, height } = chart.picture.getBoundingClientRect();
  const { end } = chart;
  const [low, high] = chart.range ?? rangeOf(chart.series);
  const first = Math.min(OPENING, LAST - 1);
  const [across, up] = [width - MARGIN.left - MARGIN.right, height - MARGIN.top - MARGIN.bottom];
  const x = (at) => +(MARGIN.left + (across * Math.max(0, at - first)) / (LAST - first || 1)).toFixed(1);
  const y = (value) => +(MARGIN.top + (up * (high - value)) / (high - low)).toFixed(1);
  const middle = low < 0 && y(low) - y(0) > 13 && y(0) - y(high) > 13 ? 0 : Math.round((low + high) / 2);
  const levels = [...new Set([low, middle, high])].map((value) => [
    svg("path", { class: "rule", d: `M${MARGIN.left} ${y(value)}h${across}` }),
    svg(
      "text",
      { x: MARGIN.left - 4, y: y(value) + 4, "text-anchor": "end" },
      value.toLocaleString("en", { notation: "compact" }),
      chart.unit,
    ),
  ]);
  const lines = chart.series.map(({ paint, points, falls }, index) => {
    // Lines are set a little apart, so that equal values do not hide each other.
    const transform = `translate(0 ${(index - (chart.series.length - 1) / 2) * Math.min(2, 7 / chart.series.length)})`;
    const spread = "low" in points[0] && svg("path", { class: "band", d: band(points, end, x, y) });
    const crosses = falls
      .map((at) => [at, latest(points, at)?.value])
      .filter(([, value]) => present(value))
      .map(([at, value]) => svg("path", { class: "series", d: `M${x(at) - 4} ${y(value) - 4}l8 8m0-8l-8 8` }));
    return svg(
      "g",
      { class: "hued", style: paint },
      spread,
      svg("path", { class: "series", transform, d: outline(points, end, x, y) }),
      crosses,
    );
  });
  const turns = chart.turns.map(({ at, side }, index) => {
    const value = latest(chart.series.find(({ name }) => name === side)?.points ?? [], at)?.value ?? high;
    const place = { class: "turning", transform: `translate(${x(at)} ${y(value)})` };
    return svg("g", place, svg("circle", { r: 9 }), svg("text", {}, index + 1));
  });
  chart.x = x;
  chart.actionAt = (pixel) => first + Math.round(((pixel - MARGIN.left) / across) * (LAST - first || 1));
  chart.future = svg("rect", { class: "future", width, height: height - MARGIN.bottom + 5 });
  chart.cursor = svg("line", { class: "cursor", y1: 2, y2: height - MARGIN.bottom + 3 });
  refill(chart.picture, levels, roundLines(x, height), lines, chart.future, chart.cursor, turns);
}

function showCharts(at) {
  for (const chart of charts.filter(({ x }) => x)) {
    extend(chart.future, { x: chart.x(at) });
    extend(chart.cursor, { x1: chart.x(at), x2: chart.x(at) });
    chart.series.forEach(({ points, since }, index) => {
      const value = latest(points, at)?.value ?? null;
      chart.readings[index].textContent = value === null ? "–" : value + chart.unit;
      chart.readings[index].parentElement.hidden = since > at;
    });
  }
}

function chartFigure(chart, seek) {
  chart.picture = svg("svg", { role: "img", "aria-label": `${chart.title} over time` });
  chart.readings = chart.series.map(() => html("b"));
  const keys = chart.series.map(({ name, paint }, index) =>
    html("span", { class: "hued key", style: paint }, `${name} `, chart.readings[index]),
  );
  const falls = chart.series.some(({ falls }) => falls.length) && html("span", { class: "falls" }, "× goes down");
  const turns = chart.turns.map(({ at, text }, index) =>
    html("a", { href: `#${at}` }, html("b", {}, index + 1), `Turning point for ${text}`),
  );
  const go = (event) => seek(chart.actionAt(event.clientX - chart.picture.getBoundingClientRect().left));
  chart.picture.addEventListener("click", go);
  chart.picture.addEventListener("pointermove", (event) => event.buttons && event.pointerType === "mouse" && go(event));
  return html(
    "figure",
    { class: classes("chart", chart.wide && "wide") },
    html("figcaption", {}, html("h3", {}, chart.title), keys, falls),
    chart.picture,
    turns,
    chart.note && html("p", {}, chart.note),
  );
}

// The charts hold nothing from after action `end`.
function prepareCharts(end, seek) {
  charts = [...reviewCharts(end), ...fighterCharts(end)];
  // Two charts stand side by side, so of an odd number the first takes a whole row.
  const halves = charts.filter(({ wide }) => !wide);
  if (halves.length % 2) halves[0].wide = true;
  refill(
    byId("charts"),
    charts.map((chart) => chartFigure(chart, (at) => seek(Math.min(at, end)))),
  );
  charts.forEach(plot);
}
