// Making elements. Text only ever becomes text nodes, so nothing that a user typed can be markup.

const root = document.documentElement;
const byId = (id) => document.getElementById(id);
const UNSAFE = /[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;
const printable = (text) =>
  String(text).replace(UNSAFE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
const spaced = (name) => name.replaceAll("_", " ");
const present = (value) => value !== null && value !== undefined && value !== false && value !== "";
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const sum = (numbers) => numbers.reduce((one, other) => one + other, 0);

// Gives an element attributes and children. A function listens to the event of its name, and what is absent is skipped.
function extend(element, attributes, ...children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (!present(value)) continue;
    if (typeof value === "function") element.addEventListener(name, value);
    else if (name === "style") element.style.cssText = value; // a strict security policy forbids the attribute
    else element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity).filter(present)) {
    element.append(child instanceof Node ? child : printable(child));
  }
  return element;
}

const html = (tag, attributes = {}, ...children) => extend(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  extend(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const classes = (...names) => names.filter(Boolean).join(" ");

function refill(element, ...children) {
  element.replaceChildren();
  extend(element, {}, children);
}
