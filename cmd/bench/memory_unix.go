//go:build unix

package main

import (
	"os"
	"runtime"
	"syscall"
)

// peakMemory returns the most resident memory of a finished process, in bytes.
func peakMemory(p *os.ProcessState) int64 {
	peak := p.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS == "darwin" {
		return int64(peak) //nolint:unconvert // it is int32 on some systems
	}
	return int64(peak) << 10 //nolint:unconvert // as above
}
