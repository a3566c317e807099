// Light and dark, and the fighters' colours: the hue is a side's, and the shade a fighter's own.

const SIDE_HUES = [250, 40, 150, 320, 95, 200];
// For each member of a side in turn: degrees added to its hue, and percent added to its lightness.
const SHADES = [
  [0, 0],
  [-52, 0],
  [48, 0],
  [-22, -9],
  [24, 4],
  [-75, -4],
];
const MOST_COLOURED = 200;

const sides = new Map(); // name: { paint, hue, members, place }
const paints = new Map(); // a fighter's name: the style that gives his colour

const paintOf = (hue, lift = 0) => `--hue:${hue};--lift:${lift}%`;
const hued = (name, ...more) => ({ class: classes("hued", ...more), style: paints.get(name) ?? paintOf(0) });

function sideNamed(name) {
  if (!sides.has(name)) {
    const hue = SIDE_HUES[sides.size] ?? (sides.size * 137.5) % 360;
    sides.set(name, { hue, paint: paintOf(hue), members: 0, place: sides.size });
  }
  return sides.get(name);
}

// A fighter keeps the colour that he first got.
function paintFighter(name, sideName) {
  if (!paints.has(name)) {
    const side = sideNamed(sideName);
    const [turn, lift] = SHADES[side.members++ % SHADES.length];
    const towards = side.place === 1 ? -0.7 : 1; // the second side's hues go the other way round, and less far
    paints.set(name, paintOf(side.hue + turn * towards, lift));
  }
  return paints.get(name);
}

// Finds the names of the fighters who have a colour by now.
function namePattern() {
  const literally = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const longestFirst = [...paints.keys()].slice(0, MOST_COLOURED).sort((one, other) => other.length - one.length);
  return new RegExp(`(^|[^\\p{L}\\p{N}])(${longestFirst.map(literally).join("|") || "(?!)"})(?![\\p{L}\\p{N}])`, "u");
}

function withColouredNames(text, pattern) {
  const coloured = (piece, index) => (index % 3 === 2 ? html("span", hued(piece, "name"), piece) : piece);
  return html("span", {}, text.split(pattern).map(coloured));
}

function followTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  root.classList.toggle("dark", dark.matches);
  dark.addEventListener("change", () => root.classList.toggle("dark", dark.matches));
  byId("theme").addEventListener("click", () => root.classList.toggle("dark"));
}
