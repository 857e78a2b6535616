// Command goplain is the loop that a Go programmer would write by hand: packed
// states, a map and flat slices. It is the benchmark's baseline.
//
//	goplain w1|w2|w3|w4 slices
//	goplain w1|w2|w3|w4 slicesdot FILE
package main

import (
	"bufio"
	"errors"
	"fmt"
	"log"
	"os"
	"strconv"
)

type puzzle struct {
	start uint64
	next  func(s uint64, out []uint64) []uint64
	name  func(s uint64) string
}

func slide(r, c int) puzzle {
	var start uint64
	for i := range r * c {
		start |= uint64(i) << (4 * i)
	}
	return puzzle{start, func(s uint64, out []uint64) []uint64 {
		z := 0
		for s>>(4*z)&15 != 0 {
			z++
		}
		mv := func(ok bool, t int) {
			if ok {
				v := s >> (4 * t) & 15
				out = append(out, s^v<<(4*t)^v<<(4*z))
			}
		}
		mv(z >= c, z-c)
		mv(z < (r-1)*c, z+c)
		mv(z%c > 0, z-1)
		mv(z%c < c-1, z+1)
		return out
	}, func(s uint64) string {
		b := make([]byte, r*c)
		for i := range b {
			b[i] = '0' + byte(s>>(4*i)&15)
		}
		return string(b)
	}}
}

func hanoi(p, n int) puzzle {
	return puzzle{1<<n - 1, func(s uint64, out []uint64) []uint64 {
		for a := range p {
			x := s >> (16 * a) & 0xffff
			low := x & -x
			for b := range p {
				if x != 0 && a != b && s>>(16*b)&(low-1) == 0 {
					out = append(out, s^low<<(16*a)^low<<(16*b))
				}
			}
		}
		return out
	}, func(s uint64) string { return strconv.FormatUint(s, 16) }}
}

func bfs(p puzzle, node func(id int32, s uint64), edge func(a, b int32)) {
	m := 0
	ids, q := map[uint64]int32{p.start: 0}, []uint64{p.start}
	node(0, p.start)
	var buf []uint64
	for i := 0; i < len(q); i++ {
		buf = p.next(q[i], buf[:0])
		for _, t := range buf {
			id, ok := ids[t]
			if !ok {
				id = int32(len(q))
				ids[t], q = id, append(q, t)
				node(id, t)
			}
			edge(int32(i), id)
			m++
		}
	}
	fmt.Println("states", len(q), "edges", m)
}

func writeDOT(path string, p puzzle, states []uint64, edges [][2]int32) error {
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	w := bufio.NewWriterSize(f, 1<<20)
	fmt.Fprintln(w, "digraph G {")
	for i, s := range states {
		fmt.Fprintf(w, "%d [label=\"%s\"];\n", i, p.name(s))
	}
	for _, e := range edges {
		fmt.Fprintf(w, "%d -> %d;\n", e[0], e[1])
	}
	fmt.Fprintln(w, "}")
	return errors.Join(w.Flush(), f.Close())
}

func main() {
	p := map[string]puzzle{"w1": slide(3, 3), "w2": slide(2, 5), "w3": hanoi(4, 11), "w4": hanoi(3, 13)}[os.Args[1]]
	var states []uint64
	var edges [][2]int32
	bfs(p, func(_ int32, s uint64) { states = append(states, s) }, func(a, b int32) { edges = append(edges, [2]int32{a, b}) })
	if os.Args[2] == "slicesdot" {
		if err := writeDOT(os.Args[3], p, states, edges); err != nil {
			log.Fatal(err)
		}
	}
}
