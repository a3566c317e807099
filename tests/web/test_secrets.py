"""Nothing that reaches a player's browser depends on a secret."""

import json
import random
import re

import pytest

import fightlog
from fightlog import BadInput
from fightlog.usecases import hosting
from fightlog.usecases.hosting import GM, PLAYERS, Person
from support import events_in, rehash

PIT = Person("seat", "Pit")
HIDDEN = "Zøx"  # three plain letters turn up in the random ids of one run in fifty
SHEETS = {
    "jarnland": "weapon=club",
    "pool": "skill=4 pool=4 weapon=broadsword",
    "percentile": "dex=60 parry=40",
    "facing": "weapon=crossbow x=PLACE y=0 facing=e",
    "freeform": "hp=30 ac=10 hit=1d20+3 damage=1d4",
    "5e": "hp=30 ac=10 weapon=club class=wizard level=3",
}


def without_ids(sent):
    return re.sub(r'"(id|table)":"[^"]*"', "", sent)


def test_tables_that_differ_only_in_secrets_send_the_players_the_same(table_of, one_time_of_day):
    start = "rules jarnland dice=manual\nfighter Pit side=a init_bonus=2 weapon=club\n"
    plain = table_of(f"{start}fighter Orc weapon=club masked\nround rolled Pit=6 Orc=1", "Pit")
    secrets = "fighter Orc weapon=club blood=17 masked\nfighter Orca init_bonus=-9 secret\nnote trap secret"
    twisted = table_of(f"{start}{secrets}\nround rolled Pit=6 Orc=2 Orca=1", "Pit")

    def heard(table):
        for who, act, text in [
            *(("Pit", table.enter, line) for line in ("attack Orca", "attack Pit Orka", "stance sideways", "att o")),
            *[("gm", table.answer, "dodge"), ("Pit", table.answer, "1 1 2"), ("gm", table.answer, "6 6 6")],
        ]:
            try:
                act(who, text)
            except BadInput as error:
                yield str(error)
            yield from (without_ids(table.sent(who)) for who in ("Pit", "players"))
        yield table.hosted.completed(PIT, "attack Pit O")
        yield table.hosted.sheet(PIT, "Orc")
        yield hosting.why(table.hosted, PIT, "Pit", "init")

    assert list(heard(twisted)) == list(heard(plain))


def test_a_secret_causes_no_message(table):
    shown = dict(table.hosted.screens)
    for step in (
        lambda: table.enter("gm", "note ambush secret"),
        table.undo,
        lambda: table.enter("gm", "set Lurker blood=3"),
        lambda: table.enter("gm", "set Orc agi=4"),
        lambda: table.enter("gm", "roll Pit 1d20 secret"),
        lambda: table.answer("gm", "4"),
        lambda: table.enter("gm", "roll Lurker 1d20"),
        lambda: table.hosted.cancel(GM, GM),
        lambda: table.hosted.correct(GM, [fightlog.Edit("change", "5", "agi=2")], "so", table.own("gm").version),
    ):
        before = table.hosted.screens[GM]
        step()
        assert table.hosted.screens[GM].update_of(before)
        assert [table.hosted.screens[who].update_of(shown[who]) for who in (PIT, PLAYERS)] == [None, None]
    assert table.restarted().own("players").receipt == shown[PLAYERS].own.receipt


def test_a_line_that_is_refused_for_a_secret_reason_waits_until_it_fits(table):
    table.enter("gm", "set Lurker init=20")
    table.enter("Pit", "pass")
    assert table.own("Pit").pending[0].status == "Waiting for the game master…"
    assert "Lurker's turn" in table.own("gm").pending[0].status
    with pytest.raises(BadInput, match=r"it is Pit's turn, not Gunnar's$"):
        table.enter("Gunnar", "pass")
    table.enter("gm", "pass Lurker secret")
    assert table.lines()[-1] == "pass Pit"
    assert "Lurker" not in table.sent("Pit")


def test_an_unseen_attacker_is_not_named_before_he_strikes(table):
    table.enter("gm", 'attack Lurker Pit ruling="ambush"')
    assert table.asked("Pit").text == "Pit's defence"
    assert "Lurker" not in table.sent("Pit") + table.sent("players")


@pytest.mark.parametrize("line", ["attack Lurker Ida", "multiattack Lurker Ida", "cast Ida fire_bolt Lurker"])
def test_a_line_that_would_reveal_someone_does_not_name_him_while_it_waits(table_of, line):
    script = "rules 5e dice=manual\nfighter Ida hp=90 ac=12 class=wizard level=3 init=1\n"
    table = table_of(f"{script}monster troll as=Lurker init=9 secret\nround", "Ida", "Lurker")
    table.enter("gm", line)
    while not table.asked("Ida"):
        assert "Lurker" not in table.sent("Ida") + table.sent("players")
        table.answer("gm", "7")
    assert "Lurker" not in table.sent("Ida") + table.sent("players")
    table.hosted.cancel(GM, GM)
    assert "Lurker" not in table.sent("Ida") + table.sent("players")


def test_the_roll_of_a_secret_effect_is_not_asked_of_its_bearer(table_of):
    script = "rules freeform dice=manual\nfighter Ann hp=9 init=9\nfighter Bo hp=9 init=1\nround\n"
    table = table_of(f"{script}effect Bo venom damage=1d4 secret", "Ann", "Bo")
    table.enter("Ann", "next")
    assert "venom" in table.asked("gm").text
    assert "venom" not in table.sent("Bo") + table.sent("Ann")


def test_why_knows_no_more_than_its_asker(table):
    assert hosting.why(table.hosted, GM, "Orc", "blood").value == 12
    for name, refusal in (("Orc", "masked"), ("Lurker", "use one of Pit, Gunnar, Orc$")):
        with pytest.raises(BadInput, match=refusal):
            hosting.why(table.hosted, PLAYERS, name, "blood")


@pytest.mark.parametrize("game", SHEETS)
def test_seats_play_any_game_by_tapping_and_never_learn_a_hidden_name(table_of, game):
    joined = {"Ann": "side=a", "Bo": "side=b", "Ogre": "side=b masked", HIDDEN: "side=b secret"}
    lines = [f"fighter {name} {joined[name]} {SHEETS[game].replace('PLACE', str(x))}" for x, name in enumerate(joined)]
    table, dice = table_of("\n".join([f"rules {game} dice=manual seed=1", *lines]), "Ann", "Bo"), random.Random(game)
    heard = []

    def tapped(who):
        line = dice.choice(table.own(who).moves[:3]).line
        while not (found := table.hosted.completed(Person("seat", who), f"{line} ")).full and found.offers:
            heard.append(found)
            line = f"{line} {dice.choice(found.offers)[0]}".replace("dice=", "dice=1")
        return found.full or line

    for step in range(60):
        who = dice.choice(["Ann", "Bo"])
        try:
            if asked := table.asked("gm"):
                table.answer(who if table.asked(who) else "gm", "yes" if asked.kind == "confirm" else "")
            elif table.own(who).pending:
                table.hosted.cancel(GM, table.own("gm").pending[0].whose)
            else:
                table.enter(*(("gm", table.own("gm").moves[-1].line) if step % 6 == 0 else (who, tapped(who))))
        except BadInput as error:
            heard.append(error if step % 6 else "")
        heard.append(table.sent(who))
    assert re.findall(f".{{0,60}}{HIDDEN}", repr(heard)) == []
    assert any("'s seat" in event.get("by", "") for event in events_in(table.log))
    assert fightlog.open(table.log).audit()["ok"]


def test_a_receipt_tells_an_undo_from_a_forgery_even_after_a_restart(table):
    early = table.own("players").receipt
    table.enter("Pit", "pass")
    seen, cut = table.own("players").receipt, events_in(table.log)[:-3]
    table.undo()
    table.enter("gm", "note other")
    for hosted in (table.hosted, table.restarted().hosted):
        assert [hosted.verdict(receipt) for receipt in (early, seen, "9:00")] == ["holds", "taken back", "broken"]
    rehash(table.log, [event for event in cut if event["action"] <= 6])
    table.hosted.look()
    assert "older or different copy" in table.own("gm").trouble
    assert "bridge.jsonl" not in table.sent("players")
    table.hosted.look()
    assert [table.hosted.verdict(receipt) for receipt in (early, seen)] == ["holds", "broken"]


def test_a_monsters_powers_are_not_offered_to_a_seat(table_of):
    start = "rules 5e\nfighter Pit hp=9 ac=9 weapon=club\n"
    tables = [table_of(start + rest, "Pit") for rest in ("", "monster adult_red_dragon as=Red\nmonster troll secret")]
    for line in ("use Pit ", "attack Pit Pit with=", "cast Pit "):
        assert tables[0].hosted.completed(PIT, line) == tables[1].hosted.completed(PIT, line)
    assert tables[0].hosted.screens[PIT].about == tables[1].hosted.screens[PIT].about


@pytest.mark.parametrize("game", SHEETS)
def test_every_number_on_a_card_has_its_why(table_of, game):
    table = table_of(f"rules {game} seed=1\nfighter Ann {SHEETS[game].replace('PLACE', '0')}\nround")
    (card,) = json.loads(table.sent("players"))["fight"]["cards"]
    labels = [row[0] for row in (*card["bars"], *card["tracks"], *(card["body"] or {}).get("parts", ()))]
    for label in (*labels, *card["stats"], *["initiative"] * (card["initiative"] is not None)):
        assert hosting.why(table.hosted, PLAYERS, "Ann", card["fields"].get(label, label)).value is not None


def test_the_reactions_that_a_hidden_fighter_could_take_leave_no_trace(table_of, one_time_of_day):
    start = "rules 5e dice=manual\nfighter Pit class=wizard level=5 hp=27 ac=12 init=9\nmonster troll init=5\n"

    def heard(rest):
        table = table_of(f"{start}{rest}\nround", "Pit")
        for who, line in (("Pit", "cast Pit fire_bolt Troll"), ("gm", "attack Troll Pit")):
            table.enter(who, line)
            while asked := table.asked("gm"):
                if own := table.asked("Pit"):
                    yield own.text, own.options
                table.answer("gm", "none" if asked.kind == "choice" else "7" if "d20" in asked.text else "")
        yield [entry.passage.line for entry in table.hosted.screens[PIT].story]

    assert list(heard("monster mage as=Zyx init=1 secret")) == list(heard(""))
    table = table_of(f"{start}monster mage as=Zyx init=1 secret\nround", "Pit")
    table.enter("gm", "attack Pit Troll react=Zyx:shield rolled attack=2")
    assert "react=Zyx:shield" in table.lines()[-1]
    assert "Zyx" not in without_ids(table.sent("Pit"))
    with pytest.raises(BadInput, match="no slot") as refusal:
        table.enter("Pit", "cast Pit wish")
    assert "ruling" not in str(refusal.value)
