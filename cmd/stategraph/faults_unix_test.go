//go:build unix

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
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

func TestAnInterruptLeavesWhatWasThere(t *testing.T) {
	path, check := earlierFile(t)
	cmd, stderr := endlessList(t, "-o", path, "--timeout", "30s")
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	for range 3000 {
		if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) > 1 {
			break
		}
		time.Sleep(5 * time.Millisecond)
	}
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != exitInterrupted {
		t.Errorf("%v\n%s", cmd.ProcessState, stderr)
	}
	check()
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
