"""The replay page in a real browser, opened as a file."""

import pytest

from support import PHONE, ROOT, recorded, run, run_json

EXAMPLES = sorted(path.stem for path in ROOT.glob("logs/*.fight"))


@pytest.fixture
def opened(browser, tmp_path):
    """Opens a fight's page. No page may raise an error, log one, or ask for anything but itself."""
    contexts, trouble = [], []

    def open_(fight, *options, at="", **device):
        file = tmp_path / f"page{len(contexts)}.html"
        run("export", fight, "-o", file, *options)
        contexts.append(browser.new_context(offline=True, **device))
        page = contexts[-1].new_page()
        page.on("pageerror", trouble.append)
        page.on("console", lambda message: trouble.append(message.text))
        page.on("request", lambda request: request.url.startswith(file.as_uri()) or trouble.append(request.url))
        page.goto(f"{file.as_uri()}#{at}")
        return page

    yield open_
    for context in contexts:
        context.close()
    assert trouble == []


def current(page):
    return int(page.get_attribute("article[aria-current]", "id"))


def card(page, name):
    return page.locator(f'.card[data-fighter="{name}"]')


def test_the_scrubber_shows_the_recorded_state_back_and_forth(opened):
    page = opened("example:orc")
    assert current(page) == 5
    for action in (19, 7, 13, 6):
        page.locator("#scrubber").fill(str(action))
        for name, fields in run_json("state", "example:orc", "--at", action)["fighters"].items():
            assert card(page, name).locator(".init b").inner_text() == str(fields["init"])
            hurt = [f"{part.replace('_', ' ')} {size}" for part, size in fields["damage"].items() if size]
            assert card(page, name).locator(".body > svg").get_attribute("aria-label") == (", ".join(hurt) or "unhurt")


def test_the_keyboard_is_enough(opened):
    page = opened("example:orc")
    steps = {"End": 19, "Shift+ArrowLeft": 14, "ArrowLeft": 13, "Home": 1, "Shift+ArrowRight": 6, "ArrowRight": 7}
    for key, action in steps.items():
        page.keyboard.press(key)
        assert current(page) == action
    page.keyboard.press("w")
    assert "attack Orc Pit at=left_leg" in page.inner_text(".why")
    page.keyboard.press("Tab")  # the action's label
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert "battleaxe skill" in page.inner_text(".why")


def test_it_plays_by_itself_to_the_end(opened):
    page = opened("example:orc", at=17)
    page.keyboard.press("Space")
    assert (current(page), page.get_attribute("#play", "aria-pressed")) == (18, "true")
    page.wait_for_selector('[id="19"][aria-current]')
    assert page.get_attribute("#play", "aria-pressed") == "false"


def test_a_roll_opens_into_its_terms_and_their_rules(opened):
    page = opened("example:orc", at="first_blood")
    page.locator("[aria-current] .roll").first.click()
    why = run_json("why", "example:orc", "first_blood")
    terms = why["rolls"][0]["terms"]
    assert page.locator(".why .amount").all_inner_texts() == [*(term["amount"] for term in terms), "13"]
    page.locator(".why summary").first.click()
    rule = next(rule for rule in why["rules"] if rule["id"] == terms[0]["rule"])
    assert page.inner_text(".why details[open] p") == f"{rule['source'].capitalize()}. {rule['summary']}"


def test_any_action_has_a_link(opened):
    page = opened("example:orc", at="last_swing")
    address = page.url.partition("#")[0]
    assert current(page) == 19
    for point, action in {"r2": 9, "12": 12, "end": 19, "First_Blood": 7, "%zz": 7}.items():
        page.goto(f"{address}#{point}")
        page.wait_for_selector(f'[id="{action}"][aria-current]')
    page.click("#on")
    page.wait_for_url(f"{address}#8")


def test_the_charts_follow_the_action_and_lead_to_one(opened):
    page = opened("example:orc", at=7)
    assert page.locator(".chart h3").all_inner_texts() == ["Wounds", "Initiative"]
    assert page.locator(".chart").last.locator(".key").all_text_contents() == ["Gunnar 3", "Pit 2", "Orc 3"]
    picture = page.locator(".chart svg").first
    picture.locator(".cursor").wait_for(state="attached")
    picture.click(position={"x": picture.bounding_box()["width"] - 7, "y": 30})
    assert current(page) == 19


def test_the_review_is_charted_on_request(opened, tmp_path):
    lines = "rules freeform seed=1\nfighter A hp=5 ac=10 hit=1d20 damage=9\nfighter B hp=5 ac=10 hit=1d20 damage=9\n"
    log = recorded(tmp_path, lines + "round rolled A=20 B=1\nattack A B rolled attack=20\n")
    chart = opened(log, "--review", at="end").locator(".chart").first
    assert chart.locator("h3, .key").all_text_contents() == ["Chance to win", "A 100%", "B 0%"]
    assert chart.locator(".turning").all_text_contents() == ["1", "2"]
    assert chart.locator("a").last.get_attribute("href") == "#5"


def test_the_map_has_everyone_where_he_stands(opened, tmp_path):
    log = recorded(tmp_path, "rules facing\nfighter A x=0 y=0 facing=e\nfighter Ab x=3 y=2 facing=sw\n")
    page = opened(log, at="end")
    assert page.get_attribute("#map svg", "aria-label") == "The map: A at 0,0 facing e; Ab at 3,2 facing sw"
    west, east = (page.locator(f'#map [data-fighter="{name}"] text').bounding_box() for name in ("A", "Ab"))
    assert page.locator(".token text").all_text_contents() == page.locator(".mark").all_inner_texts() == ["A", "A2"]
    assert (east["x"] - west["x"]) / (west["y"] - east["y"]) == pytest.approx(3 / 2, abs=0.15)


@pytest.mark.parametrize("example", EXAMPLES)
def test_every_example_plays_through_on_a_phone(example, opened):
    page = opened(f"example:{example}", at=1, **PHONE)
    faults = page.evaluate("""() => [...document.querySelectorAll("article")].slice(1).flatMap(({ id }) => {
        const all = (selector) => [...document.querySelectorAll(selector)];
        stage.scrollTop = 1000;
        document.getElementById("on").click();
        const { top, bottom } = stage.getBoundingClientRect();
        const onScreen = (box) => box.top >= top && box.bottom <= bottom;
        const seen = all(".card.involved h3").filter((name) => onScreen(name.getBoundingClientRect()));
        const faults = {
            "too wide": all("html, #story, #stage").some((pane) => pane.scrollWidth > 360),
            "cards off the screen": seen.length < Math.min(2, all(".card.involved").length),
            "small text": id % 9 == 0 && all("body *").some((one) => parseFloat(getComputedStyle(one).fontSize) < 12),
        };
        return Object.keys(faults).filter((fault) => faults[fault]).map((fault) => `${fault} at ${id}`);
    })""")
    assert faults == []
    names = run_json("state", f"example:{example}")["fighters"]
    assert sorted(page.locator(".card h3").all_inner_texts()) == sorted(names)


def test_it_follows_the_device_into_the_dark_and_can_be_switched(opened):
    page = opened("example:orc", color_scheme="dark")
    red = "parseInt(getComputedStyle(document.body).backgroundColor.slice(4))"
    assert page.evaluate(red) < 50
    page.click("#theme")
    assert page.evaluate(red) > 200


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_stands_out_from_its_background(opened, tmp_path, scheme):
    crowd = "".join(f"fighter {side}n count=6 side={side} hp=9\n" for side in "ABCD")
    lines = "round\neffect An1 dazed\neffect An2 burning damage=1\ndamage Bn1 9\nroll An1 2d20kh1 label=x secret"
    page = opened(recorded(tmp_path, f"rules freeform seed=1\n{crowd}{lines}"), at="end", color_scheme=scheme)
    faint = page.evaluate("""() => {
        const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
        const brightness = (colours) => {
            for (pen.fillStyle of colours) pen.fillRect(0, 0, 1, 1);
            const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((one) => ((one / 255 + 0.055) / 1.055) ** 2.4);
            return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
        };
        const behind = (one) => (one ? [...behind(one.parentElement), getComputedStyle(one).backgroundColor] : []);
        const hasText = (one) => [...one.childNodes].some((node) => node instanceof Text && node.data.trim());
        return [...document.querySelectorAll("body :not(script, noscript, svg *)")].filter(hasText).filter((one) => {
            const pair = [brightness(behind(one)), brightness([getComputedStyle(one).color])];
            return Math.max(...pair) / Math.min(...pair) < 4.5;
        }).map((one) => one.outerHTML);
    }""")
    assert faint == []


def test_a_hidden_fighter_is_nowhere_on_the_screen_before_he_is_revealed(opened, tmp_path):
    lines = """rules freeform seed=1
        fighter Ann side=party hp=20
        fighter Rat side=vermin hp=9
        fighter Vampire side=night hp=500 secret
        damage Ann 2 by=Rat
        reveal Vampire
        damage Ann 9 by=Vampire
        damage Vampire 1 by=Ann"""
    log = recorded(tmp_path, lines)
    page = opened(log, "--players", at=4)

    def everything():
        return page.inner_text("body") + page.inner_html("head").partition("<style>")[0] + page.inner_html("#stage")

    assert "Ann against Rat" in everything()
    assert not any(secret in everything() for secret in ("Vampire", "night", ">500<"))
    page.click("#read-on")
    page.wait_for_selector('.card[data-fighter="Vampire"]')
    assert "Vampire 500" in page.inner_text("#charts")
    page.go_back()
    page.wait_for_selector('[id="4"][aria-current]')
    assert "Vampire" not in everything()
    assert "Vampire" not in run("export", log, "--players", "--as", "markdown").stdout.partition("**2.**")[0]


def test_a_dropped_die_is_marked(opened, tmp_path):
    page = opened(recorded(tmp_path, "rules freeform\nfighter A\nroll A 2d20kh1 rolled roll=4,17"))
    assert (page.inner_text(".die.dropped"), page.inner_text(".die:not(.dropped)")) == ("4", "17")


def test_the_summary_has_the_figures_of_stats_and_back_returns_from_its_links(opened):
    page = opened("example:crypt")
    rows = [row.split("\t") for row in page.locator("#summary tr").all_inner_texts()[1:]]
    figures = run_json("stats", "example:crypt")["fighters"]
    for name, *cells in rows:
        assert cells == [str(figures[name][side].get("damage", "–")) for side in ("dealt", "taken")]
    assert len(rows) == sum(bool(one["dealt"] or one["taken"]) for one in figures.values())
    page.keyboard.press("End")
    page.get_by_role("link", name="Tobb is down").click()
    page.wait_for_selector("[aria-current]:has-text('Tobb is down')")
    page.go_back()
    page.wait_for_selector("article:last-of-type[aria-current]")


def test_tab_reaches_every_control_with_a_visible_focus(opened):
    page, reached = opened("example:orc", at=""), []
    for _ in range(9):
        page.keyboard.press("Tab")
        reached.append(page.eval_on_selector(":focus", "one => getComputedStyle(one).outlineWidth == '2px' && one.id"))
    assert reached == ["theme", "round-back", "back", "play", "on", "round-on", "scrubber", "stage", "details"]


def test_without_javascript_the_story_is_still_there(opened):
    page = opened("example:orc", java_script_enabled=False)
    assert "attack 14 (5 4 3, +2)" in page.inner_text('[id="19"]')
    assert not page.is_visible("#scrubber")


def test_users_text_stays_text(opened, tmp_path):
    markup = "</script><!--<img src=x onerror=alert(1)>"
    lines = [
        f'rules freeform seed=1 title="{markup}"',
        "fighter __proto__ hp=3",
        'fighter "<u>(+" side=constructor hp=3',
    ]
    page = opened(recorded(tmp_path, "\n".join([*lines, f'roll "<u>(+" 1d6 for="{markup}"'])), at="end")
    page.keyboard.press("w")
    assert page.title() == markup
    assert markup in page.inner_text(".why")
    assert page.locator(".card h3").all_inner_texts() == ["__proto__", "<u>(+"]
    assert page.locator("img, u").count() == 0


def test_a_fight_that_has_not_begun(opened, tmp_path):
    assert "Nobody" in opened(recorded(tmp_path, "rules jarnland")).inner_text("#cards")


def test_a_long_fight_opens_at_its_link(opened, tmp_path):
    page = opened(recorded(tmp_path, "rules freeform seed=1\nfighter A hp=3\n" + "roll A 1d20\n" * 1200), at=1100)
    page.wait_for_timeout(300)
    assert 0 < page.locator("[aria-current] .roll").bounding_box()["y"] < page.viewport_size["height"] - 80
    page.locator('[id="500"]').scroll_into_view_if_needed()
    page.wait_for_selector('[id="500"] .roll')


def test_a_campaigns_page_opens_each_fights_replay_and_fits_a_phone(opened):
    page = opened("example:winter-road", **PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    page.click("#fight-1 button.link")
    replay = page.frame_locator("iframe")
    replay.locator('article[id="8"][aria-current]').wait_for()
    replay.locator('a.number[href="#7"]').click()
    replay.locator('article[id="7"][aria-current]').wait_for()
    page.click("#player button")
    page.click("#fight-4 .replay")
    assert replay.locator("h1").inner_text() == "The watchtower"
