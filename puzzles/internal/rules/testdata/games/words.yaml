name: rewrite
about: Rewrite a word by rules.
params:
  size: 12
  rules: [[ab, bca], [c, ab], [bb, a], [ca, c], [aa, cb]]
define:
  word: '"".join([x for x in w if x != "_"])'
state:
  w: {size: size, values: [_, a, b, c], start: '"ab" + "_" * (size - 2)'}
moves:
  - name: "{old} to {new}"
    for: old, new in rules
    when: old in word and len(word) - len(old) + len(new) <= size
    do: |
      i = word.index(old)
      made = word[:i] + new + word[i + len(old):]
      w = list(made + "_" * (size - len(made)))
goal: word == "cccc"
