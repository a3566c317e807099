// This device keeps the receipt of the last story that it was shown, and has it checked whenever the story starts anew.

let checks = Promise.resolve();
const unstored = new Map(); // for a browser that stores nothing: they last as long as the page

// Reads what this device keeps under a name for this table, after storing `value` if there is one.
function stored(what, value) {
  const name = `fightlog ${shown.own.table} ${what}`;
  if (value !== undefined) unstored.set(name, value);
  try {
    if (value !== undefined) localStorage.setItem(name, value);
    return localStorage.getItem(name);
  } catch {
    return unstored.get(name);
  }
}

const actionOf = (receipt) => receipt.split(":")[0];

// One check at a time, and a receipt is replaced only once it has been checked.
function keepReceipt(continues) {
  const receipt = shown.own.receipt;
  checks = checks.then(async () => {
    const old = stored("receipt");
    const verdict = old && old !== receipt && !continues ? await verdictOn(old) : "holds";
    if (verdict === "broken" && !stored("broken")) stored("broken", old);
    if (verdict === "taken back" && !isGm()) {
      const text = "The game master has undone or corrected something that you saw. The log keeps both.";
      alertAs("undo", text, { button: chip("OK", () => alertAs("undo")) });
    } else if (old !== receipt) alertAs("undo");
    stored("receipt", receipt);
    showReceipt();
  });
}

async function verdictOn(receipt) {
  for (;;) {
    const verdict = await request("check", { receipt }).catch(() => sleep(RETRY_MS));
    if (verdict) return verdict;
  }
}

function showReceipt() {
  const broken = stored("broken");
  const button = chip("More", explainReceipt);
  const text =
    broken &&
    `This log does not continue the one that this device saw. Something up to action ${actionOf(broken)} was ` +
      "changed or removed, and no undo or correction says so.";
  alertAs("receipt", text, { tone: "bad", button });
  extend(byId("receipt"), { class: classes("chip", broken ? "bad" : "good") });
  byId("receipt").textContent = broken ? "✗ Receipt" : "✓ Receipt";
  byId("receipt").hidden = false;
}

function explainReceipt() {
  const broken = stored("broken");
  const accept = () => {
    stored("broken", "");
    showReceipt();
    byId("dialog").close();
  };
  showDialog(
    "Receipt",
    html(
      "p",
      {},
      "This device keeps a fingerprint of everything that the players have been shown, and tells you if the log " +
        "stops continuing it. It covers no secret, and gives none away.",
    ),
    codeLine(stored("receipt")),
    broken && [
      remark("This earlier one does not fit the log. The file was edited, or replaced by another:", "bad"),
      codeLine(broken),
      chip("Accept the log as it is", accept),
    ],
    isGm() && [html("p", {}, "The receipt of the whole log, for audit:"), codeLine(shown.own.version)],
  );
}
