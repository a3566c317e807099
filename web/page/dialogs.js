// The dialog, and what anyone can open in it: a fighter's numbers, and why one of them is what it is.

let dialogsOpened = 0;

const chip = (label, click, ...looks) =>
  html("button", { type: "button", class: classes("chip", ...looks), click }, label);
const remark = (text, look = "aside") => text && html("p", { class: look }, text);
const codeLine = (text) => html("p", {}, html("code", {}, text));

function showDialog(title, ...children) {
  dialogsOpened++;
  refill(byId("dialog-title"), title);
  refill(byId("dialog-body"), children);
  if (!byId("dialog").open) byId("dialog").showModal();
}

// Shows what `draw` makes of a reply once it has come, unless something else was opened meanwhile.
async function showReply(title, reply, draw, after) {
  showDialog(title, remark("Working it out…", "soft"));
  const mine = dialogsOpened;
  const drawn = await reply.then(draw).catch((error) => remark(error.message, "bad"));
  if (mine === dialogsOpened) refill(byId("dialog-body"), drawn, after);
}

// A field's value as the notation writes it.
function spelled(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object") return String(value);
  const parts = Object.entries(value ?? {}).map(
    ([key, inner]) => (Array.isArray(value) ? "" : `${key}=`) + spelled(inner),
  );
  return parts.join(", ") || "none";
}

function showSheet(name) {
  const row = ([field, value]) =>
    html(
      "button",
      { class: "field", click: () => showWhy(name, field) },
      html("span", {}, spaced(field)),
      html("b", {}, value),
    );
  showReply(name, request("sheet", { name }), (fields) => html("div", { class: "fields" }, fields.map(row)));
}

function drawHistory({ value, start, changes, recap }) {
  const change = ({ action, before, after, rule, headline, cause }) =>
    step(
      `${spelled(before)} → ${spelled(after)}`,
      `${headline} ${cause === headline ? "" : cause} (action ${action})`,
      rule,
    );
  const moment = ({ action, headline, outcomes }) => step(action, [headline, ...outcomes].join(" "));
  const share = ({ by, amount, unit }) => step(amount, `${unit}, by ${by ?? "nobody named"}`);
  const began = changes.length ? `It began at ${spelled(start)}.` : "It has never changed.";
  return [
    html("p", {}, "It is ", html("b", {}, spelled(value)), `. ${began}`),
    changes.map(change),
    recap?.moments.length > 0 && [html("h3", {}, "How it came to this"), recap.moments.map(moment)],
    recap?.harm.length > 0 && [html("h3", {}, "Who did it"), recap.harm.map(share)],
  ];
}

function showWhy(name, field) {
  const all = name !== "fight" && chip(`All of ${name}'s numbers`, () => showSheet(name));
  showReply(`Why? ${name}'s ${spaced(field).replaceAll(".", ": ")}`, request("why", { name, field }), drawHistory, all);
}
