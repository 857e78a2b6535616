package budget

import "syscall"

// adviseHugePages asks for large pages under a large table. With small ones,
// page faults and address translation take longer than the search itself.
func adviseHugePages(table []byte) {
	const least = 4 << 20
	if len(table) >= least {
		_ = syscall.Madvise(table, syscall.MADV_HUGEPAGE) // only advice
	}
}
