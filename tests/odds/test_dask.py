"""`odds` and `review` on a Dask cluster of this machine."""

import distributed

import fightlog


def test_a_cluster_gives_the_same_answers():
    orc = fightlog.open("example:orc")

    def answers(executor):
        common = {"runs": 100, "tactics": ["first"], "executor": executor}
        return (
            orc.odds(at="orc_joins", **common),
            orc.review(12, 14, explain=1, **common),
            orc.review(17, executor=executor),
        )

    settings = {"n_workers": 1, "threads_per_worker": 2, "host": "127.0.0.1", "dashboard_address": None}
    with distributed.LocalCluster(**settings) as cluster, distributed.Client(cluster) as client:
        assert answers(client.get_executor()) == answers(None)
