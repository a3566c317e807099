// Moving through the fight: the scrubber, buttons, keys and links.

const scrubber = byId("scrubber");
const MARK_SLOTS = 120;
let now = 0;
let playing = null;
let addressTimer = null;
let visibleEnd = 0;

const shareOf = (at) => (LAST > 1 ? (100 * (at - 1)) / (LAST - 1) : 100);
const roundBefore = () => latest(rounds, now - 1)?.at ?? 1;
const roundAfter = () => rounds.find(({ at }) => at > now)?.at ?? LAST;

// A step scrolls to the action and to its cards, unless it was made by touching one of them.
function show(at, { toPassage = true, toCards = true } = {}) {
  now = clamp(at, 1, LAST);
  if (visibleUntil(now) !== visibleEnd) {
    visibleEnd = visibleUntil(now);
    endStoryAt(visibleEnd);
    prepareMap(visibleEnd);
    prepareCharts(visibleEnd, (action) => seek(action, { toCards: false }));
  }
  drawTurns(rounds.length > 0 ? fightAt(now) : { ...fightAt(now), title: "" });
  showCards(now);
  showMap(now);
  showCharts(now);
  showPassage(now, toPassage);
  if (toCards) bringCardsIntoView();
  const headline = articles[now - 1].querySelector(".headline").textContent;
  scrubber.value = now;
  scrubber.setAttribute("aria-valuetext", `${now} of ${LAST}`);
  scrubber.parentElement.style.setProperty("--done", `${shareOf(now)}%`);
  byId("place").textContent = `${now} /\u00a0${LAST}`;
  byId("spoken").textContent = headline;
  for (const id of ["back", "round-back"]) byId(id).setAttribute("aria-disabled", now === 1);
  for (const id of ["on", "round-on"]) byId(id).setAttribute("aria-disabled", now === LAST);
}

// Browsers limit how often the address may change, so it follows a moment later.
function keepAddress() {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, 200);
}

function writeAddress() {
  clearTimeout(addressTimer);
  history.replaceState(null, "", `#${now}`);
}

function seek(at, scrolling) {
  pause();
  if (clamp(at, 1, LAST) !== now) show(at, scrolling);
  keepAddress();
}

function pause() {
  clearTimeout(playing);
  playing = null;
  byId("play").setAttribute("aria-pressed", "false");
}

// Each action stays for about as long as it takes to read.
function play() {
  show(now === LAST ? Math.min(OPENING, LAST - 1) : now + 1);
  keepAddress();
  if (now === LAST) return pause();
  byId("play").setAttribute("aria-pressed", "true");
  playing = setTimeout(play, clamp(500 + 16 * articles[now - 1].textContent.length, 1000, 5000));
}

const playOrPause = () => (playing ? pause() : play());

// The action that the address names: a number, a label, r3 or end.
function linked() {
  // Unlike decodeURIComponent, this does not throw at a stray %.
  const typed = new URLSearchParams(`point=${location.hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`);
  const point = typed.get("point").toLowerCase();
  if (point === "end") return LAST;
  if (/^\d+$/.test(point)) return Number(point);
  if (/^r\d+$/.test(point)) return rounds.find(({ round }) => round === Number(point.slice(1)))?.at;
  return record.why.findIndex(({ label }) => label?.toLowerCase() === point) + 1;
}

function drawMarks() {
  const marks = new Map(); // one of a kind in each slot, however long the fight
  const mark = (kind, at, slots, text) => {
    const slot = `${kind} ${Math.round((shareOf(at) * slots) / 100)}`;
    if (!marks.has(slot)) marks.set(slot, html("span", { class: kind, style: `left:${shareOf(at)}%` }, text));
  };
  const room = (100 * ROUND_LABEL_ROOM) / byId("marks").clientWidth;
  let free = 0;
  for (const { at, round } of rounds) {
    if (shareOf(at) < free) continue;
    free = shareOf(at) + room;
    mark("round", at, LAST, `R${round}`);
  }
  record.frames.forEach(({ falls, harms }, index) => {
    if (falls?.some(([, status]) => status !== "active")) mark("fall", index + 1, MARK_SLOTS, "×");
    else if (harms) mark("harm", index + 1, MARK_SLOTS);
  });
  refill(byId("marks"), [...marks.values()]);
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const commands = {
    ArrowLeft: () => seek(event.shiftKey ? roundBefore() : now - 1),
    ArrowRight: () => seek(event.shiftKey ? roundAfter() : now + 1),
    Home: () => seek(1),
    End: () => seek(LAST),
    " ": !event.target.closest("button, summary") && playOrPause,
    w: () => {
      const ask = articles[now - 1].querySelector(".ask");
      ask.click();
      ask.focus({ preventScroll: true });
    },
  };
  const command = commands[event.key.length === 1 ? event.key.toLowerCase() : event.key];
  if (!command) return;
  event.preventDefault();
  command();
}

function listen() {
  byId("round-back").addEventListener("click", () => seek(roundBefore()));
  byId("back").addEventListener("click", () => seek(now - 1));
  byId("play").addEventListener("click", playOrPause);
  byId("on").addEventListener("click", () => seek(now + 1));
  byId("round-on").addEventListener("click", () => seek(roundAfter()));
  scrubber.addEventListener("input", () => seek(Number(scrubber.value)));
  story.addEventListener("click", ({ target }) => {
    const article = target.closest("article");
    if (article && !target.closest("a")) seek(Number(article.id), { toPassage: false });
  });
  offerDetails();
  // Before a link is followed, so that Back returns to this action.
  addEventListener("click", ({ target }) => target.closest("a") && writeAddress());
  addEventListener("keydown", onKey);
  addEventListener("hashchange", () => {
    pause();
    clearTimeout(addressTimer);
    show(location.hash ? linked() || now : OPENING);
    articles[now - 1].querySelector(".number").focus({ preventScroll: true });
  });
}

root.classList.remove("still");
history.scrollRestoration = "manual";
scrubber.max = LAST;
followTheme();
listen();
new ResizeObserver(drawMarks).observe(byId("marks"));
show(linked() || OPENING);
new ResizeObserver(() => showMap(now)).observe(byId("map"));
new ResizeObserver(() => {
  charts.forEach(plot);
  showCharts(now);
}).observe(byId("charts"));
// The browser jumps to a numbered action by itself as it finishes loading, but puts it at the very top.
addEventListener("load", () => requestAnimationFrame(() => showPassage(now, true)));
