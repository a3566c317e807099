"""A folder's logs as a tree, with each branch under the log that it came from."""

from collections.abc import Iterator

from fightlog.cli.terminal import Row, Span, spans_of, width, wrapped
from fightlog.projections.wording import counted
from fightlog.referee.editing.tree import Fork, Node, Tree


def draw_tree(tree: Tree) -> Iterator[Row]:
    if not tree.roots:
        yield ("There is no log (.jsonl) in this folder.", "dim")
    waiting = [(root, "", "") for root in reversed(tree.roots)]
    while waiting:
        node, lead, margin = waiting.pop()
        below = margin + ("│  " if node.branches else "   ")
        yield from _in_tree([(node.name, "head"), *_summary(node)], lead, below)
        if node.fork:
            yield from _in_tree([(_where(node.fork), "dim")], below, below)
        for place, child in enumerate(reversed(node.branches)):
            waiting.append((child, margin + ("├─ " if place else "└─ "), margin + ("│  " if place else "   ")))


def _in_tree(spans: list[Span], lead: str, margin: str) -> Iterator[Row]:
    """A paragraph beside the tree's lines: `lead` before its first row, and `margin` before the others."""
    for index, row in enumerate(wrapped(spans, room=max(1, width() - len(margin)))):
        yield [(margin if index else lead, "dim"), *spans_of(row)]


def _summary(node: Node) -> list[Span]:
    parts = [node.title] if node.title and not node.fork else []
    if node.actions:
        parts.append(counted(node.actions, "action") + (f", round {node.round}" if node.round else ""))
    if node.down:
        parts.append(", ".join(f"{name} {status}" for name, status in node.down.items()))
    return ["  " + " · ".join(parts) if parts else "", (f"  ({node.warning})" if node.warning else "", "warn")]


def _where(fork: Fork) -> str:
    when = f"in round {fork.round}" if fork.round else "before round 1"
    if fork.action is None:
        return when
    point = f"after action {fork.action}" + (f" [{fork.label}]" if fork.label else "")
    return f"{point}, {when}" + (f": {' '.join(fork.edits)}" if fork.edits else "")
