// The story is in the page as plain text. An action gets its dice and colours when it comes near the screen.

const story = byId("story");
const articles = [...story.querySelectorAll("article")];
const LONG_STORY = 999;
const NAMES = namePattern();
const decorated = new WeakSet();

const turningPoints = (record.chances?.swings ?? [])
  .map(([at, side, before, after]) => {
    const [was, is] = [before, after].map((share) => Math.round(100 * share));
    return { at, side, text: `${side}: from ${was}% to ${is}% to win` };
  })
  .sort((one, other) => one.at - other.at);

function decorate(article) {
  if (decorated.has(article)) return;
  decorated.add(article);
  const why = record.why[article.id - 1];
  const text = article.querySelector(".headline").firstChild;
  if (text instanceof Text) text.replaceWith(withColouredNames(text.data, NAMES));
  for (const { text } of turningPoints.filter(({ at }) => at === Number(article.id))) {
    article.append(html("p", { class: "swing" }, `A turning point for ${text}.`));
  }
  offerWhy(article, why.rolls, () => whyAction(why));
}

// The story stops after action `end`, with a link to read on.
function endStoryAt(end) {
  const readOn = byId("read-on");
  readOn.hidden = end === LAST;
  readOn.href = `#${end + 1}`;
  articles[end - 1].after(readOn);
}

function showPassage(at, scroll) {
  const article = articles[at - 1];
  markAsCurrent(article);
  articles.slice(Math.max(0, at - 30), at + 30).forEach(decorate);
  if (!scroll) return;
  const spare = Math.max(12, story.clientHeight - article.offsetHeight);
  story.scrollTo({ top: article.offsetTop - (at === LAST ? 12 : spare * 0.4) });
}

if (LAST > LONG_STORY) {
  story.classList.add("long");
  story.addEventListener("contentvisibilityautostatechange", (event) => event.skipped || decorate(event.target), true);
} else {
  articles.forEach(decorate);
}
