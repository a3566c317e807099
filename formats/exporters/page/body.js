// The body diagram, seen from the front, and the paper sheet's boxes for each part that is hurt.

const LONGEST_ROW = 6;
const ARM = "M33 31c-8 0-12 4-14 12l-5 22-6 20c-3 4-4 10-1 12s9-1 10-9l9-20 7-19z";
const LEG = "M33 83c-3 12-2 24 0 35-1 10 0 19 2 29l-6 6c-1 2 0 3 2 3h12c2 0 2-2 2-4l1-33 4-26z";
const MIRROR = "matrix(-1 0 0 1 100 0)";
// Each part's outline, its transform, and where its number stands.
const OUTLINES = {
  "right arm": [ARM, null, 19, 60],
  "left arm": [ARM, MIRROR, 81, 60],
  "right leg": [LEG, null, 39, 112],
  "left leg": [LEG, MIRROR, 61, 112],
  belly: ["M35 61h30l2 22-17 10-17-10z", null, 50, 75],
  chest: ["M44 27h12l11 4v18l-2 12H35l-2-12V31z", null, 50, 45],
  head: ["M50 1c7 0 11 5 11 12 0 5-2 9-5 11v4H44v-4c-3-2-5-6-5-11 0-7 4-12 11-12z", null, 50, 14],
};

const isHurt = ([, wounds, impairment]) => wounds.length > 0 || impairment;

function bodyPicture({ parts, rows, row }, struck, ask) {
  const shapes = [];
  const numbers = [];
  for (const [name, wounds, impairment] of parts.filter(([name]) => Object.hasOwn(OUTLINES, name))) {
    const [d, transform, x, y] = OUTLINES[name];
    const size = sum(wounds.flat());
    const style = `--harm:${15 + 85 * clamp(size / (rows * row || 1), 0, 1)}%`;
    const look = classes("part", size && "hurt", impairment && "impaired", struck.includes(name) && "struck");
    const title = svg("title", {}, `${name}: ${size || "unhurt"}`);
    const click = ask && (() => ask(name));
    // A part that is hurt is drawn last, so that no other covers its edge.
    shapes[size ? "push" : "unshift"](svg("path", { d, transform, class: look, style, click }, title));
    if (size) numbers.push(svg("text", { x, y, click }, size));
  }
  const hands = Object.entries({ R: 12, L: 88 }).map(([side, x]) => svg("text", { x, y: 144, class: "hand" }, side));
  const hurt = parts.filter(([, wounds]) => wounds.length).map(([name, wounds]) => `${name} ${sum(wounds.flat())}`);
  const attributes = { viewBox: "3 0 94 158", role: "img", "aria-label": hurt.join(", ") || "unhurt" };
  return svg("svg", attributes, shapes, numbers, hands);
}

// A cross is a hard point and a stroke a blunt one.
function boxes({ rows, row }, wounds) {
  const told = `${sum(wounds.map(([hard]) => hard))} hard, ${sum(wounds.map(([, blunt]) => blunt))} blunt`;
  if (row > LONGEST_ROW || sum(wounds.flat()) > rows * row) return html("div", {}, told);
  const marks = wounds.map(([hard, blunt]) => "X".repeat(hard) + "/".repeat(blunt)).join("");
  const drawn = Array.from({ length: rows * row }, (_, index) => {
    const x = 9 * index + 4 * Math.floor(index / row);
    const d = `M${x + 1.5} 6.5l5-5` + (marks[index] === "X" ? `m-5 0l5 5` : "");
    return [svg("rect", { x, width: 8, height: 8, rx: 1 }), marks[index] && svg("path", { d })];
  });
  const viewBox = `0 0 ${9 * rows * row + 4 * (rows - 1)} 8`;
  return svg("svg", { class: "boxes", viewBox, role: "img", "aria-label": told }, drawn);
}

function bodySheet(body) {
  const line = ([name, wounds, impairment, note]) =>
    html(
      "div",
      {},
      name,
      impairment && html("em", {}, ` ${impairment}`),
      boxes(body, wounds),
      note && html("i", { class: "detail" }, note),
    );
  return html("div", { class: "sheet" }, body.parts.filter(isHurt).map(line));
}
