//go:build !linux

package main

// ulimitMemory reports no limit: macOS does not hold a heap to ulimit, and Windows has none.
func ulimitMemory() (bytes int64, limited bool) { return 0, false }
