//go:build !linux

package budget

func adviseHugePages([]byte) {}
