"""Times NetworKit or igraph on one thread: peers.py TOOL EDGE_LIST MILLISECONDS read [JOB...]

Prints one JSON line for each job, as the other runners do. The edge list is clean and numbered
from 0, so each tool reads it with its fastest reader.
"""

import json
import resource
import sys
import time


def networkit_jobs():
    """By name: what to time, and how to get the answer from its result and the graph."""
    import networkit as nk

    nk.setNumberOfThreads(1)
    nk.setSeed(1, False)
    quality = nk.community.Modularity().getQuality
    return {
        "read": (nk.graphio.EdgeListReader(" ", 0).read, lambda graph, _: graph.numberOfEdges()),
        "triangles": (
            lambda graph: nk.sparsification.TriangleEdgeScore(graph).run(),
            lambda done, _: sum(count * count for count in done.scores()),
        ),
        "louvain": (
            lambda graph: nk.community.PLM(graph).run(),
            lambda done, graph: quality(done.getPartition(), graph),
        ),
        "betweenness": (
            lambda graph: nk.centrality.Betweenness(graph).run(),
            lambda done, _: max(done.scores()) / 2,
        ),
    }


def igraph_jobs():
    from igraph import Graph, set_random_number_generator

    set_random_number_generator(None)  # its own C generator is faster than Python's
    return {
        "read": (lambda path: Graph.Read_Edgelist(path, False), lambda graph, _: graph.ecount()),
        "louvain": (Graph.community_multilevel, lambda found, _: found.modularity),
        "mean path": (Graph.average_path_length, lambda mean, _: mean),
        "betweenness": (Graph.betweenness, lambda scores, _: max(scores)),
    }


def peak_bytes():
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


tool, subject, repeat_for, *names = sys.argv[1:]
jobs = {"NetworKit": networkit_jobs, "igraph": igraph_jobs}[tool]()
for name in names:
    run, answer = jobs[name]
    if name == "triangles":
        subject.indexEdges()
    times = []
    while len(times) < 25 and sum(times) <= float(repeat_for):
        result = None
        start = time.perf_counter()
        result = run(subject)
        times.append(1000 * (time.perf_counter() - start))
    line = {"ms": min(times), "bytes": peak_bytes(), "answer": answer(result, subject)}
    print(json.dumps(line), flush=True)
    if name == "read":
        subject = result
