// The game master's dialogs: seats, corrections and odds.

const EDITS = {
  change: ["Change its options or dice", "defence=parry rolled attack=6,6,5"],
  replace: ["Replace its line", ""],
  insert: ["Insert a line after it", ""],
  drop: ["Drop it", ""],
};
const RARE = 0.0005;

function showSeats() {
  const { seats } = shown.own;
  const withdraw = async (name) => {
    await requestChange("withdraw", { name }).catch((error) => say(error.message));
    shown.own.seats = seats.filter((other) => other !== name);
    showSeats();
  };
  const row = (title, ...buttons) => html("div", { class: "row listed" }, title, buttons);
  const link = (whose, title, role) => row(html("b", {}, whose), chip("Show link", () => showLink(title, { role })));
  const seat = (name) =>
    row(
      html("b", hued(name, "name"), name),
      chip(seats.includes(name) ? "Show link" : "Give a seat", () =>
        showLink(`${name}'s seat`, { role: "seat", name }),
      ),
      seats.includes(name) && chip("Withdraw", () => withdraw(name), "bad"),
    );
  showDialog(
    "Seats",
    link("Everyone, to watch", "The players' link", "players"),
    [...new Set([...seats, ...shown.fight.cards.map(({ name }) => name)])].map(seat),
    link("You, with the secrets", "Your own link", "gm"),
  );
}

function showLink(title, whose) {
  const draw = ({ link, code, lan }) => [
    html("img", { class: "code", src: code, alt: "The link as a QR code" }),
    html("p", {}, html("a", { id: "link", href: link, target: "_blank", rel: "noreferrer" }, link)),
    !lan && remark("It works only on this machine. For phones, start the table with --lan.", "soft"),
  ];
  showReply(title, requestChange("link", { whose }), draw, chip("All seats", showSeats));
}

function showCorrection({ action, line }) {
  const kind = html(
    "select",
    { "aria-label": "What to do" },
    Object.entries(EDITS).map(([value, [label]]) => html("option", { value }, label)),
  );
  const text = html("input", { "aria-label": "Options or line", autocapitalize: "off", spellcheck: "false" });
  const reason = html("input", { "aria-label": "Reason", placeholder: "Why, for the record", required: "required" });
  const result = html("div", { "aria-live": "polite" });
  const fail = (error) => refill(result, remark(error.message, "bad"));
  const chosen = () => {
    text.hidden = kind.value === "drop";
    text.value = kind.value === "replace" ? line : "";
    text.placeholder = EDITS[kind.value][1];
  };
  const applied = (verdict) => {
    byId("dialog").close();
    say(`Corrected. ${verdict}`, "soft");
  };
  let drafts = 0; // a preview that comes after the form has changed is not shown
  const preview = async (event) => {
    event.preventDefault();
    const edits = [{ kind: kind.value, point: String(action), text: text.value }];
    const [asked, mine] = [{ edits, reason: reason.value, version: shown.own.version }, ++drafts];
    const apply = ({ target }) => {
      target.disabled = true;
      requestChange("correct", asked).then(applied, fail);
    };
    refill(result, remark("Working it out…", "soft"));
    const draw = ({ correction, warnings }) =>
      mine === drafts &&
      refill(
        result,
        drawCorrection(correction),
        warnings.map((text) => remark(text)),
        chip("Apply", apply, "main"),
      );
    await request("preview", asked).then(draw, fail);
  };
  const outdated = () => {
    drafts++;
    refill(result);
  };
  kind.addEventListener("change", chosen);
  chosen();
  showDialog(
    `Correct action ${action}`,
    codeLine(line),
    html(
      "form",
      { class: "stack", submit: preview, input: outdated },
      kind,
      text,
      reason,
      html("button", { class: "chip" }, "Preview"),
    ),
    result,
  );
}

function drawCorrection({ lines, fighters, fight, verdict }) {
  const dice = ({ dice }) => (dice.length ? `${dice.join(" · ")}.` : "");
  const told = (one) => one && [one.headline, dice(one), ...one.outcomes, ...one.asides].join(" ");
  const differs = (line) => line.fate !== "kept" || line.new.length > 0 || told(line.before) !== told(line.now);
  const drawLine = ({ fate, before, now, objection, new: fresh }) =>
    html(
      "div",
      { class: "listed" },
      html(
        "b",
        {},
        `Action ${(before?.action || now?.action) ?? ""}: ${fate === "kept" ? "turns out otherwise" : fate}`,
      ),
      before && remark(`Was: ${told(before)}`, "soft"),
      now && html("p", {}, `Now: ${told(now)}`),
      fresh.length > 0 && remark(`New dice: ${fresh.join(", ")}`),
      objection && remark(sentence(objection)),
    );
  const changes = (fields) =>
    Object.entries(fields).map(([field, [was, is]]) => `${field} ${spelled(was)} → ${spelled(is)}`);
  const ends = Object.entries(fighters).map(([name, { before, after, fields }]) => [
    name,
    [before !== after && `${before} → ${after}`, ...changes(fields)].filter(Boolean),
  ]);
  const ending = ([name, parts]) => parts.length > 0 && html("p", {}, html("b", {}, `${name}: `), parts.join(", "));
  return [
    html("p", {}, html("b", {}, "Verdict: "), verdict),
    remark("Nothing is written until you apply it.", "soft"),
    lines.filter(differs).map(drawLine),
    html("h3", {}, "In the end"),
    [...ends, ["The fight", changes(fight)]].map(ending),
  ];
}

// What is possible but not certain is never rounded to 0% or 100%.
const percent = (share) =>
  share > 0 && share < RARE ? "<0.1%" : share < 1 && share >= 1 - RARE ? ">99.9%" : `${(100 * share).toFixed(1)}%`;
const leftOut = (ignored) =>
  ignored.length > 0 && [html("h3", {}, "Left out of these figures"), ignored.map((text) => remark(text))];

function drawOdds(odds) {
  const side = ([name, { win, low, high }]) =>
    html(
      "div",
      { class: "hued gauge listed", style: sideNamed(name).paint },
      html(
        "p",
        {},
        html("b", {}, `${name} ${percent(win)}`),
        low < high && html("span", {}, `${percent(low)} to ${percent(high)}`),
      ),
      html("div", { class: "bar" }, html("span", { class: "left", style: `width:${100 * win}%` })),
    );
  const risk = ([name, { down, dead }]) =>
    step(percent(down), `${name} goes down${odds.can_kill ? `; dies in ${percent(dead)}` : ""}`);
  const sensitive = ({ side, target, chance }) => {
    const change = target ? `${target} is attacked first` : "ties go the other way";
    return remark(`The chance of ${side} is about ${percent(chance.win)} if ${change}.`);
  };
  const tactics = [...new Set(Object.values(odds.tactics))].join(" and ");
  return [
    Object.entries(odds.sides).map(side),
    odds.draw > 0 &&
      remark(`${percent(odds.draw)} are draws, or undecided after ${odds.round_cap} more rounds.`, "soft"),
    Object.entries(odds.fighters).map(risk),
    remark(odds.note),
    odds.sensitive_to.map(sensitive),
    !odds.can_kill && remark("The chance of dying is not modelled: these rules leave death to you.", "soft"),
    remark(
      `From ${odds.runs} fights after action ${odds.action}, by the tactic ${tactics}, with 95% intervals.`,
      "soft",
    ),
    leftOut(odds.ignored),
  ];
}

const drawLineOdds = (odds) => [
  codeLine(odds.line),
  step(percent(odds.chance), odds.exact ? `to hit (exactly ${odds.hit})` : "to hit, about", "", "sum"),
  odds.harm.map(({ who, unit, mean }) => step(mean.toFixed(2), `${unit} to ${who}, on average`)),
  Object.entries(odds.statuses).map(([who, ends]) =>
    Object.entries(ends).map(([status, share]) => step(percent(share), `${who} ends up ${status}`)),
  ),
  odds.waived.length > 0 &&
    remark(`As things stand, ${odds.waived.join("; ")}. This is the attack as if it were allowed.`),
  odds.replies.length > 0 &&
    remark(`It is decided when it is answered, here with ${odds.replies.join(" or ")}.`, "soft"),
  !(odds.exact && odds.spread_exact) &&
    remark(`Not all of this is exact: it draws on ${odds.runs} generated attacks.`, "soft"),
  leftOut(odds.ignored),
];

const showOdds = (line = "") => showReply("Odds", request("odds", { line }), line ? drawLineOdds : drawOdds);

const undo = () =>
  oneAtATime(async () => say(`Taken back: ${await requestChange("undo", { version: shown.own.version })}`, "soft"));

// A command that was typed on the line. Gives false for one that the page does not have.
function runCommand({ name, arguments: words }) {
  const plain = words.every((word) => !word.startsWith("--"));
  const entry = shown.story.find(({ passage }) => [String(passage.action), passage.label].includes(words[0]));
  if (name === "undo" && !words.length) setTimeout(undo);
  else if (name === "odds" && (!words.length || (words.length === 2 && words[0] === "--line"))) showOdds(words[1]);
  else if (name === "why" && plain && words.length === 2) showWhy(...words);
  else if (name === "why" && words.length === 1 && entry) byId(entry.passage.action)?.querySelector(".ask").click();
  else if (name === "help") setTimeout(setLine, 0, EVERY_VERB);
  else if (name === "receipt") explainReceipt();
  else return false;
  return true;
}
