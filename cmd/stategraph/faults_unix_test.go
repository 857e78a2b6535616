//go:build unix

package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

// endlessList writes for far longer than any test waits.
func endlessList(t *testing.T, flags ...string) (*exec.Cmd, *bytes.Buffer) {
	args := append(strings.Fields("solutions sliding size=2x4 --order depth-first --limit 0"), flags...)
	cmd, stderr := exec.CommandContext(t.Context(), "stategraph", args...), new(bytes.Buffer)
	cmd.Stderr = stderr
	return cmd, stderr
}

func TestAClosedPipeEndsTheRunQuietly(t *testing.T) {
	cmd, stderr := endlessList(t)
	pipe, err := cmd.StdoutPipe()
	if err != nil || cmd.Start() != nil || pipe.Close() != nil {
		t.Fatal("cannot start:", err)
	}
	if err := cmd.Wait(); err != nil || stderr.Len() > 0 {
		t.Errorf("%v\n%s", err, stderr)
	}
}

// earlierFile returns a file alone in a folder, and a check that it still is.
func earlierFile(t *testing.T) (path string, check func()) {
	path = filepath.Join(t.TempDir(), "all.txt")
	if err := os.WriteFile(path, []byte("earlier"), 0o666); err != nil {
		t.Fatal(err)
	}
	return path, func() {
		entries, _ := os.ReadDir(filepath.Dir(path))
		if content, _ := os.ReadFile(path); len(entries) != 1 || string(content) != "earlier" {
			t.Errorf("the folder has %v, and the file %d bytes", entries, len(content))
		}
	}
}

// signalWhileWriting sends a signal to a run that has begun to replace path, and waits for its end.
func signalWhileWriting(t *testing.T, path string, signal os.Signal) *os.ProcessState {
	cmd, _ := endlessList(t, "-o", path, "--timeout", "30s")
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	for range 3000 {
		if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) > 1 {
			break
		}
		time.Sleep(5 * time.Millisecond)
	}
	if err := cmd.Process.Signal(signal); err != nil {
		t.Fatal(err)
	}
	_ = cmd.Wait()
	return cmd.ProcessState
}

func TestASignalLeavesWhatWasThere(t *testing.T) {
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if s == syscall.SIGHUP && signal.Ignored(s) {
			continue // the tests run under nohup
		}
		path, check := earlierFile(t)
		if state := signalWhileWriting(t, path, s); state.ExitCode() != exitInterrupted {
			t.Errorf("%v: %v", s, state)
		}
		check()
	}
}

func TestTheNextRunCleansUpAfterAKill(t *testing.T) {
	path, _ := earlierFile(t)
	signalWhileWriting(t, path, os.Kill)
	before, _ := os.ReadDir(filepath.Dir(path))
	err := exec.CommandContext(t.Context(), "stategraph", "count", "farmer", "-o", path).Run()
	if after, _ := os.ReadDir(filepath.Dir(path)); err != nil || len(before) != 2 || len(after) != 1 {
		t.Errorf("%v: the folder had %v and has %v", err, before, after)
	}
}

// The script's child holds a named pipe open, so reading that ends only at its death.
func TestAStopKillsTheChildrenOfDot(t *testing.T) {
	dir := t.TempDir()
	pipe := filepath.Join(dir, "pipe")
	script := "#!/bin/sh\n(sleep 20; echo survived) > " + pipe + "\n"
	if err := errors.Join(syscall.Mkfifo(pipe, 0o666), os.WriteFile(filepath.Join(dir, "dot"), []byte(script), 0o777)); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "stategraph", "graph", "farmer", "--format", "png")
	cmd.Env = append(cmd.Environ(), "PATH="+dir+":"+os.Getenv("PATH"))
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	child, err := os.Open(pipe)
	if err = errors.Join(err, cmd.Process.Signal(os.Interrupt)); err != nil {
		t.Fatal(err)
	}
	defer child.Close()
	said, _ := io.ReadAll(child)
	_ = cmd.Wait()
	if len(said) > 0 || cmd.ProcessState.ExitCode() != exitInterrupted {
		t.Errorf("%v; the child said %q", cmd.ProcessState, said)
	}
}

func TestLoadingCountsAgainstTheMemoryLimit(t *testing.T) {
	var roads bytes.Buffer
	for i := range 900_000 {
		fmt.Fprintf(&roads, "place%d,place%d,1\n", i, i+1)
	}
	path := filepath.Join(t.TempDir(), "roads.csv")
	if err := os.WriteFile(path, roads.Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}
	// The first limit has no room for the file, and the second none for the map that it holds.
	for limit, want := range map[string]string{"1MiB": "stategraph: reading", "32MiB": "stategraph: stopped at the limit"} {
		cmd := exec.CommandContext(t.Context(), "stategraph", "show", "route", "edges="+path, "--max-memory", limit)
		if output, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != exitLimit || !strings.HasPrefix(string(output), want) {
			t.Errorf("%s: %v\n%s", limit, cmd.ProcessState, output)
		}
	}
}

func TestUlimitLowersTheMemoryLimit(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux holds a heap to ulimit")
	}
	cmd := exec.CommandContext(t.Context(), "sh", "-c", "ulimit -d 400000; exec stategraph count sliding size=5x5 --depth 60 --max-memory 0")
	if output, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != exitLimit || !strings.Contains(string(output), "raise ulimit") {
		t.Errorf("%v\n%s", cmd.ProcessState, output)
	}
}

// A cap on the size of files stands in for a full disk.
func TestAFailedWriteLeavesWhatWasThere(t *testing.T) {
	path, check := earlierFile(t)
	cmd := exec.CommandContext(t.Context(), "sh", "-c", `ulimit -f 8; exec stategraph solutions sliding size=2x4 -o "$0"`, path)
	if output, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != exitBadInput || !strings.Contains(string(output), "cannot write "+path) {
		t.Errorf("%v\n%s", cmd.ProcessState, output)
	}
	check()
}
