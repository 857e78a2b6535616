package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// row is one piece of work, done by us and by peers.
type row struct {
	name   string
	ours   program
	peers  []program
	target float64 // the speed wanted, as a multiple of the fastest peer's; 0 for none
	// perCount compares the time for each thing counted, for works of different size.
	perCount bool
}

// program is a command with a way to read what it found.
type program struct {
	name string
	// prepare builds what it needs, untimed, and returns its command line.
	prepare func(*builder) ([]string, error)
	count   counter
	// output, if any, is removed before each run, so that no run is timed replacing it.
	output string
	// scale, unless 0, multiplies its times, so that it can stand for a program that is not here.
	scale float64
}

// result is a program's measurements.
type result struct {
	name     string
	times    []time.Duration
	memories []int64
	count    int64
}

// measureRow runs the programs of a row in turn. The first result is ours.
func measureRow(b *builder, r row, runs int) (results []result, missing []string, err error) {
	var ready []program
	var commands [][]string
	for _, c := range append([]program{r.ours}, r.peers...) {
		command, err := c.prepare(b)
		if errors.Is(err, exec.ErrNotFound) && len(ready) > 0 {
			missing = append(missing, c.name)
			continue
		} else if err != nil {
			return nil, nil, err
		}
		ready, commands, results = append(ready, c), append(commands, command), append(results, result{name: c.name})
	}
	const leastTime, mostTime = 5 * time.Second, time.Minute
	for round, start := 0, time.Now(); round == 0 || time.Since(start) < leastTime || round < runs && time.Since(start) < mostTime; round++ {
		for i, c := range ready {
			if err := measureOnce(b, c, commands[i], &results[i]); err != nil {
				return nil, nil, fmt.Errorf("%s: %w", c.name, err)
			}
		}
	}
	for _, peer := range results[1:] {
		if peer.count != results[0].count && peer.count != uncounted && !r.perCount {
			return nil, nil, fmt.Errorf("we found %d, but %s found %d", results[0].count, peer.name, peer.count)
		}
	}
	return results, missing, nil
}

func measureOnce(b *builder, c program, command []string, r *result) error {
	if c.output != "" {
		_ = os.Remove(b.path(c.output))
	}
	var stdout, stderr bytes.Buffer
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = b.scratch, &stdout, &stderr
	cmd.Env = append(os.Environ(), "GLIBC_TUNABLES=glibc.malloc.hugetlb=1") // the C peers are fastest so
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%w\n%s", err, &stderr)
	}
	elapsed, memory := time.Since(start), peakMemory(cmd.ProcessState)
	if c.scale > 0 {
		elapsed, memory = time.Duration(c.scale*float64(elapsed)), 0
	}
	r.times, r.memories = append(r.times, elapsed), append(r.memories, memory)
	if len(r.times) > 1 {
		return nil
	}
	var err error
	r.count, err = c.count(stdout.String(), b.path(c.output))
	return err
}

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }

func (r result) String() string {
	seconds := median(r.times).Seconds()
	s := fmt.Sprintf("%.3g s", seconds)
	if seconds < 1 {
		s = fmt.Sprintf("%.3g ms", 1000*seconds)
	}
	if memory := median(r.memories); memory > 0 {
		s += fmt.Sprintf(", %d MiB", memory>>20)
	}
	return s
}

// tableRow compares us with the fastest peer in time, and with the leanest in memory.
func tableRow(r row, results []result, missing []string) string {
	ours, peers := results[0], results[1:]
	slices.SortFunc(peers, func(a, b result) int { return cmp.Compare(median(a.times), median(b.times)) })
	var listed []string
	leanest := int64(0)
	for _, p := range peers {
		listed = append(listed, p.name+" "+p.String())
		if leanest == 0 || median(p.memories) < leanest {
			leanest = median(p.memories)
		}
	}
	for _, name := range missing {
		listed = append(listed, name+" is not installed")
	}
	speed, target, memory := "", "", ""
	if len(peers) > 0 {
		ratio := median(peers[0].times).Seconds() / median(ours.times).Seconds()
		if r.perCount {
			ratio *= float64(ours.count) / float64(peers[0].count)
		}
		speed = fmt.Sprintf("%.3gx", ratio)
		if r.target > 0 {
			target = fmt.Sprintf("%.2gx", r.target)
		}
		if ratio < r.target {
			target += ", missed"
		}
	}
	if leanest > 0 {
		memory = fmt.Sprintf("%.2f", float64(median(ours.memories))/float64(leanest))
	}
	return "| " + strings.Join([]string{r.name, ours.String(), strings.Join(listed, "; "), speed, target, memory}, " | ") + " |"
}
