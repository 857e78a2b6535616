"""Count the corner-to-corner paths of a 6x6 grid with igraph."""
import gc

import igraph

gc.disable()
edges = [(v, v + 1) for v in range(36) if v % 6 < 5] + [(v, v + 6) for v in range(30)]
print("paths", len(igraph.Graph(edges=edges).get_all_simple_paths(0, 35)))
