// Talking to the server: requests, and the stream that keeps `shown` up to date.

const SILENCE_MS = 25000; // the server pings more often than this
const RETRY_MS = 1000;
const MOST_TRIES = 15;

const shown = { about: null, fight: null, own: null, story: [] };
const isGm = () => shown.own.person.role === "gm";
const sentence = (text) => text[0].toUpperCase() + text.slice(1) + (/[.?…]$/.test(text) ? "" : ".");
const asLines = (text) => text.split("\n").map((line) => line && html("span", {}, line));
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// Gives the reply, or throws an error in words for the table.
async function request(kind, fields = {}) {
  const response = await fetch("./", { method: "POST", body: JSON.stringify({ kind, ...fields }) }).catch(() => {
    throw Object.assign(new Error("The table cannot be reached."), { unreachable: true });
  });
  if (!response.ok) throw new Error(sentence(await response.text()));
  return response.json();
}

// A request that changes something is tried until it is answered. Its id keeps it from being carried out twice.
async function requestChange(kind, fields) {
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  for (let tries = 1; ; tries++) {
    try {
      return await request(kind, { id, ...fields });
    } catch (error) {
      if (!error.unreachable || tries === MOST_TRIES) throw error;
      await sleep(RETRY_MS);
    }
  }
}

// A line across the top of the page, one for each `name`. Without `text` it goes away.
function alertAs(name, text, { tone = "", button } = {}) {
  byId(`alert-${name}`)?.remove();
  if (!text) return;
  const attributes = { id: `alert-${name}`, class: classes("alert", tone) };
  byId("alerts").append(html("p", attributes, html("span", {}, asLines(text)), button));
}

// A page that is out of sight lets go of its stream, since a browser allows only a few. It catches up on its return.
function follow(onUpdate) {
  let stream = null;
  let timer = null;
  const stop = () => {
    stream?.close();
    clearTimeout(timer);
  };
  const lost = async () => {
    stop();
    const status = (await fetch("./", { method: "HEAD" }).catch(() => null))?.status;
    if (status === 403) return shutOut();
    alertAs("stream", "The table cannot be reached, so this may be out of date. Trying again…");
    clearTimeout(timer);
    timer = setTimeout(connect, RETRY_MS);
  };
  const connect = () => {
    stop();
    if (document.hidden) return;
    stream = new EventSource("events");
    stream.onerror = lost;
    stream.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(lost, SILENCE_MS);
      alertAs("stream");
      if (data !== "{}") onUpdate(JSON.parse(data));
    };
  };
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  connect();
}

function shutOut() {
  alertAs("stream", "This link has been withdrawn. Ask the game master for a new one.", { tone: "bad" });
  byId("dock").hidden = true;
}
