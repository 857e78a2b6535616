name: stacks
about: Move a run of falling cards from one pile to another.
params:
  piles: [[3, 7, 1], [8, 2, 5], [6, 4], []]
define:
  depth: 8
  pile(i): '[v for v in p[i] if v]'
state:
  p: {size: "[len(piles), depth]", values: range(9), start: "[q + [0] * (depth - len(q)) for q in piles]"}
moves:
  - name: "{k} from {a} to {b}"
    for: a in range(len(piles)) for b in range(len(piles)) if a != b for k in [1, 2]
    when: len(pile(a)) >= k and (not pile(b) or pile(b)[-1] > pile(a)[-k])
    do: |
      run = pile(a)[-k:]
      if run == sorted(run, reverse=True):
        source, target = pile(a)[:-k], pile(b) + run
        p[a] = source + [0] * (depth - len(source))
        p[b] = target + [0] * (depth - len(target))
goal: any([row == list(range(8, 0, -1)) for row in p])
