"""Loads STEM.graphml, STEM.json and STEM.csv for each STEM given, and prints what they hold."""

import csv
import json
import os
import re
import sys

import igraph
import networkx as nx


def from_graphml(stem):
    return nx.read_graphml(stem + ".graphml", node_type=int, force_multigraph=True)


def from_igraph(stem):
    read = igraph.Graph.Read_GraphML(stem + ".graphml")
    g = nx.MultiDiGraph(complete=read["complete"])

    def values(item):  # igraph has NaN for a number that is left out, and keeps & as an entity
        return {k: v.replace("&#38;", "&") if isinstance(v, str) else v for k, v in item.attributes().items() if v == v}

    g.add_nodes_from((v.index, values(v)) for v in read.vs)
    g.add_edges_from((e.source, e.target, values(e)) for e in read.es)
    return g


def from_json(stem):
    with open(stem + ".json", encoding="utf-8") as f:
        content = json.load(f)
    return nx.node_link_graph({**content, "edges": content["links"]})  # the key depends on the version


def rows(path):
    with open(path, encoding="utf-8", newline="") as f:
        for row in csv.DictReader(f, strict=True):
            assert not any(re.match(r"[=+@]|-\D", cell) for cell in row.values()), row
            yield {k: re.sub(r"^'(?=['\s]*[-=+@])", "", v) for k, v in row.items() if v != ""}


def from_csv(stem):
    g = nx.MultiDiGraph(complete=True)
    for row in rows(stem + ".nodes.csv"):
        g.add_node(int(row["id"]), **{k: int(v) if k in ("depth", "distance") else v for k, v in row.items()})
    for row in rows(stem + ".csv"):
        g.add_edge(int(row["source"]), int(row["target"]), move=row["move"], cost=float(row["cost"]))
        g.graph["complete"] = row.get("complete") != "false"
    return g


def wrong_nodes(g):
    depths = nx.single_source_shortest_path_length(g, 0)
    backwards = nx.DiGraph((g.nodes[b]["state"], g.nodes[a]["state"]) for a, b in g.edges())
    goals = {node["state"] for node in g.nodes.values() if node["tag"] == "goal"}
    distances = nx.multi_source_dijkstra_path_length(backwards, goals)
    for n, node in g.nodes.items():
        if node.get("depth") != depths.get(n):
            yield f"depth of {n}"
        known = node.get("distance_known") not in (False, "false")
        if node.get("distance") != (distances.get(node["state"]) if known else None):
            yield f"distance of {n}"


def summary(g):
    return {
        "nodes": g.number_of_nodes(),
        "edges": g.number_of_edges(),
        "cost": sum(cost for _, _, cost in g.edges(data="cost")),
        "complete": g.graph["complete"],
        "states": [g.nodes[n]["state"] for n in sorted(g)],
        "moves": sorted(move for _, _, move in g.edges(data="move")),
        "wrong": list(wrong_nodes(g)),
    }


READERS = {"networkx graphml": from_graphml, "igraph graphml": from_igraph, "networkx json": from_json, "networkx csv": from_csv}
print(json.dumps({f"{os.path.basename(stem)} {name}": summary(read(stem)) for stem in sys.argv[1:] for name, read in READERS.items()}))
