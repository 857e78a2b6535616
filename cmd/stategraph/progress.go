package main

import (
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/stategraph/stategraph/graph/text"
)

// progress shows a spinner and a count on a terminal once work has taken a second.
// Anywhere else it is nil, and its methods do nothing.
type progress struct {
	mutex   sync.Mutex
	bar     *progressbar.ProgressBar // nil until it is due
	timer   *time.Timer
	done    int64
	unit    string
	stopped bool
}

func startProgress(stderr *os.File) *progress {
	if !term.IsTerminal(int(stderr.Fd())) {
		return nil
	}
	p := &progress{}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.timer = time.AfterFunc(time.Second, func() { p.draw(stderr) })
	return p
}

func (p *progress) draw(stderr io.Writer) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.stopped {
		return
	}
	if p.bar == nil {
		p.bar = progressbar.NewOptions(-1, progressbar.OptionSetWriter(stderr), progressbar.OptionSpinnerType(14),
			progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionSetElapsedTime(false))
	}
	if p.unit != "" {
		p.bar.Describe(text.Count(p.done, p.unit))
	}
	_ = p.bar.Add(1)
	p.timer.Reset(100 * time.Millisecond)
}

func (p *progress) update(done int64, unit string) {
	if p != nil {
		p.mutex.Lock()
		p.done, p.unit = done, unit
		p.mutex.Unlock()
	}
}

// clear takes the spinner off its line while write runs.
func (p *progress) clear(write func()) {
	if p != nil {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		if p.bar != nil && !p.stopped {
			_ = p.bar.Clear()
		}
	}
	write()
}

func (p *progress) stop() {
	if p != nil {
		p.clear(func() { p.stopped = true })
	}
}

// yieldTo returns a writer to the terminal that ends the spinner at its first write.
func (p *progress) yieldTo(terminal io.Writer) io.Writer { return yielding{p, terminal} }

type yielding struct {
	progress *progress
	terminal io.Writer
}

func (y yielding) Write(b []byte) (int, error) {
	y.progress.stop()
	return y.terminal.Write(b)
}
