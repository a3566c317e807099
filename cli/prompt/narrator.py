"""Telling the table what happens: its own actions, what other processes append, and whose turn it is."""

from fightlog.cli import FOUND_SOMETHING, terminal
from fightlog.cli.main import report
from fightlog.cli.views.state import draw_glance
from fightlog.cli.views.story import draw_passage, draw_secret_note
from fightlog.cli.written import after_writing
from fightlog.events.errors import Damaged, FightlogError
from fightlog.projections.story import Passage
from fightlog.usecases.playing import LiveFight


class Narrator:
    """`faults` is the worst exit code that harm to the log has called for."""

    def __init__(self, live: LiveFight) -> None:
        self.live = live
        self.faults = 0
        self._fault: FightlogError | None = None
        self._fault_told = ""

    def open(self) -> None:
        referee = self.live.referee
        about = f" · {referee.opening.ruleset} · {referee.opening.dice} dice · action {referee.action}"
        terminal.show(terminal.wrapped([(referee.opening.title or self.live.name, "head"), (about, "dim")]))
        terminal.show(terminal.wrapped(("Tab completes, `help` lists the verbs, `quit` leaves.", "dim")))
        self.glance()

    def look(self) -> bool:
        """Whether `tell_news` has anything to tell. Harm to the log is news once, and not at every look."""
        try:
            news = self.live.look()
        except FightlogError as error:
            self._fault = None if str(error) == self._fault_told else error
            return bool(self._fault)
        self._fault_told = ""
        return news

    def tell_news(self) -> None:
        """What anyone else has done to the log, as of the last look."""
        if fault := self._fault:
            self._fault = None
            self.faults = max(self.faults, self.tell_error(fault))
        for news in self.live.news():
            if news.replaced:
                terminal.show([(f"{self.live.name} was replaced by another process.", "warn")])
            else:
                terminal.show([("Meanwhile, from another process:", "warn")])
            if news.kept is not None:
                terminal.show([(f"Everything after action {news.kept} was taken back.", "warn")])
            self.tell(news.story)

    def tell_error(self, error: FightlogError) -> int:
        """Print it, and give the exit code that it calls for."""
        self._fault_told = str(error)
        if not isinstance(error, Damaged):
            return report([error])
        terminal.show([(line, "bad") for line in str(error).split("\n")], err=True)  # it may list lost actions
        return FOUND_SOMETHING

    def tell(self, story: list[Passage], typed: str = "") -> None:
        with after_writing(self.live.name):
            terminal.show(row for passage in story for row in draw_passage(passage))
            terminal.show(draw_secret_note(typed, story))
            self.glance()

    def glance(self) -> None:
        terminal.show(draw_glance(self.live.referee.board, self.live.referee.state))

    def leave(self) -> None:
        self.look()
        self.tell_news()
        with after_writing(self.live.name):
            terminal.show([[("Receipt: ", "dim"), self.live.receipt]])
