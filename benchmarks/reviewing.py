"""`review` against `odds` of the same fight, both with their default numbers of runs."""

from statistics import mean

from measure import FIGHTLOG, Figure, process_cost, show

SEEDS = range(1, 6)  # what a review plays depends on its dice


def figures() -> list[Figure]:
    commands = (("review",), ("odds",), ("odds", "--at", "orc_joins"))
    turns = [
        [process_cost(FIGHTLOG, *words, "example:orc", "--seed", seed, "--jobs", 1)[0] for words in commands]
        for seed in SEEDS
    ]
    review, from_end, from_start = map(mean, zip(*turns, strict=True))
    return [
        (
            "`review example:orc` against `odds example:orc`",
            f"{review / from_end:.2f} times the CPU time ({review:.1f} s against {from_end:.1f}); "
            f"{review / from_start:.2f} times that of `odds` from before the first round",
            "at most 1 times; aim 0.5",
            review <= from_end,
        )
    ]


if __name__ == "__main__":
    show(figures())
