name: sowing
about: Sow seeds round the pits, and go on from the last pit while it was not empty.
params: {pits: 6, seeds: 3}
state:
  pit: {size: pits, values: range(pits * seeds + 1), start: seeds}
moves:
  - name: "sow {i}"
    for: i in range(pits)
    when: pit[i] > 1
    do: |
      at = i
      for lap in range(3):
        hand, pit[at] = pit[at], 0
        for _ in range(hand):
          at = (at + 1) % pits
          pit[at] += 1
        if pit[at] == 1:
          break
goal: max(pit) >= 15
