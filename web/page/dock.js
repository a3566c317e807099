// The foot of the page: lines that wait and their questions, and the line with its buttons and completions.

const DOUBLE_TAP_MS = 400;
const TYPING_PAUSE_MS = 120;
const EVERY_VERB = " "; // an empty line offers the common moves, and this blank one every verb
const lineInput = byId("line");
const sentLines = [];
let recalled = 0; // the place in `sentLines` that the arrow keys have reached
let completion = null; // the server's last offers, with the `line` that they are for
let [busy, lastTap, typingTimer] = [false, null, null];

function say(text = "", look = "bad") {
  byId("said").className = look;
  refill(byId("said"), asLines(text));
}

// Runs something that changes the fight, unless another is under way, and says what went wrong.
async function oneAtATime(work) {
  if (busy) return;
  busy = true;
  byId("dock").setAttribute("aria-busy", "true");
  say();
  await work().catch((error) => say(error.message));
  busy = false;
  byId("dock").removeAttribute("aria-busy");
}

// The second half of a double tap would land on whatever the first has put in its place.
function ignoreSecondTap(event) {
  const { timeStamp: time, clientX: x, clientY: y } = event;
  if (!event.detail || !event.target.closest("button:not(#clear)")) return;
  if (lastTap && time - lastTap.time < DOUBLE_TAP_MS && Math.hypot(x - lastTap.x, y - lastTap.y) < 24) {
    event.preventDefault();
    event.stopPropagation();
  } else lastTap = { time, x, y };
}

function enter(line) {
  if (!line.trim()) return;
  // As shorthand, the `attack Orc` that a button begins would have the orc attack himself.
  const unfinished = isGm() && shown.own.moves.some((move) => !move.whole && !move.due && move.line === line.trim());
  if (unfinished) return say("The line is not finished; tap or type what comes next.");
  oneAtATime(async () => {
    const command = await requestChange("enter", { line, version: shown.own.version });
    if (command && !runCommand(command)) {
      const hint = command.name === "correct" ? "To correct an action, open its why." : "Use a terminal for that.";
      throw new Error(`The page does not run this ${command.name}. ${hint}`);
    }
    recalled = sentLines.push(line);
    if (lineInput.value === line) setLine("");
  });
}

function setLine(text) {
  lineInput.value = text;
  lineInput.scrollLeft = lineInput.scrollWidth;
  complete();
}

// An empty line offers the common moves, and any other what can come next.
async function complete() {
  clearTimeout(typingTimer);
  const line = lineInput.value;
  const found = line ? await request("complete", { line }).catch(() => null) : null;
  if (line !== lineInput.value) return;
  completion = found && { ...found, line };
  const offer = ([word, note]) => extend(chip(word, () => takeOffer(word)), { title: note });
  const move = ({ label, line, whole, due }) =>
    chip(spaced(label), () => (whole ? enter(line) : setLine(`${line} `)), whole && "whole", due && "main");
  const odds = chip("odds", () => showOdds(found?.full), "whole");
  const extras = line
    ? found?.full && odds
    : [chip("undo", undo, "whole"), odds, chip("more…", () => setLine(EVERY_VERB))];
  const hadFocus = byId("offers").contains(document.activeElement);
  refill(byId("offers"), line ? (found?.offers ?? []).map(offer) : shown.own.moves.map(move), isGm() && extras);
  byId("offers").scrollLeft = 0;
  if (hadFocus) (byId("offers").firstElementChild ?? byId("go")).focus({ preventScroll: true });
  refill(byId("full"), found?.full && found.full !== line.trim() && `→ ${found.full}`);
}

function takeOffer(word) {
  const { line, begun } = completion;
  setLine(line.slice(0, line.length - begun.length).trimStart() + word + (/[=.]$/.test(word) ? "" : " "));
}

function onLineKey(event) {
  const offers = completion?.line === lineInput.value && completion.begun ? completion.offers : [];
  if (event.key === "Tab" && !event.shiftKey && offers.length === 1) takeOffer(offers[0][0]);
  else if (event.key === "ArrowUp" && recalled > 0) setLine(sentLines[--recalled]);
  else if (event.key === "ArrowDown" && recalled < sentLines.length) setLine(sentLines[++recalled] ?? "");
  else if (event.key === "Escape") setLine("");
  else return;
  event.preventDefault();
}

function drawQuestion({ id, kind, text, hint, options, usual, warnings }) {
  const answer = (text) => oneAtATime(() => requestChange("answer", { question: id, text }));
  const title = html("h2", {}, text, hint && html("small", {}, ` ${hint}, without modifiers`));
  if (kind !== "dice") {
    const choices = options.map((option) => chip(spaced(option), () => answer(option), option === usual && "main"));
    return [warnings.map((warning) => remark(warning, "bad")), title, html("div", { class: "chips" }, choices)];
  }
  // A phone's number pad has no space, but it has a comma or a point.
  const faces = html("input", {
    class: "faces",
    inputmode: "decimal",
    autocomplete: "off",
    "aria-label": text,
    placeholder: "Your dice",
  });
  const submit = (event) => {
    event.preventDefault();
    if (faces.value.trim()) answer(faces.value.replaceAll(".", " "));
  };
  const buttons = [html("button", { class: "chip" }, "Enter"), chip("Roll for me", () => answer(""), "main")];
  return [
    title,
    html("form", { class: "row", submit }, faces, buttons, isGm() && chip("Roll all", () => answer("all"))),
  ];
}

// A box that has not changed is left alone, since someone may be typing in it.
let pendingBoxes = new Map();

function showPending() {
  const draw = ({ headline, dice, status, asked, whose }) =>
    html(
      "div",
      { class: classes("pending", asked && "asked") },
      whose && chip("Cancel", () => oneAtATime(() => requestChange("cancel", { whose })), "cancel"),
      headline && html("p", { class: "headline" }, withColouredNames(headline, namePattern())),
      remark(dice.join(" · "), "soft"),
      remark(status, "soft"),
      asked && drawQuestion(asked),
    );
  const hadFocus = byId("dock").contains(document.activeElement);
  const boxes = new Map(shown.own.pending.map((one) => [JSON.stringify(one), one]));
  for (const [key, one] of boxes) boxes.set(key, pendingBoxes.get(key) ?? draw(one));
  for (const [key, box] of pendingBoxes) if (!boxes.has(key)) box.remove();
  const added = [...boxes.values()].filter((box) => !box.isConnected);
  byId("pending").append(...added);
  pendingBoxes = boxes;
  const asking = added.find((box) => box.matches(".asked"));
  if (asking && !isGm() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  // At a keyboard the focus follows the questions, unless a line is being typed.
  if (hadFocus && matchMedia("(hover: hover)").matches) {
    const typing = document.activeElement.value && !busy;
    if (asking && !typing) asking.querySelector("input, .main").focus();
    else if (document.activeElement === document.body) lineInput.focus();
  }
}

function listenToDock() {
  byId("dock").addEventListener("click", ignoreSecondTap, true);
  byId("entry").addEventListener("submit", (event) => {
    event.preventDefault();
    enter(lineInput.value);
  });
  byId("clear").addEventListener("click", () => setLine(withoutLastWord(lineInput.value)));
  lineInput.addEventListener("keydown", onLineKey);
  lineInput.addEventListener("input", () => {
    clearTimeout(typingTimer);
    typingTimer = setTimeout(complete, TYPING_PAUSE_MS);
  });
}

// A seat's own name goes together with the verb before it.
function withoutLastWord(line) {
  const words = (line.match(/(?:"[^"]*"?|[^\s"])+/g) ?? []).slice(0, -1);
  return words.length > (isGm() ? 0 : 1) ? `${words.join(" ")} ` : "";
}
