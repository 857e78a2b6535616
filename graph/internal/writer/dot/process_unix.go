//go:build unix

package dot

import (
	"context"
	"os/exec"
	"syscall"
)

// run runs a program in a process group of its own, and kills the group when the
// context ends, since the program may be a script that starts the real one.
func run(ctx context.Context, program *exec.Cmd) error {
	program.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := program.Start(); err != nil {
		return err
	}
	kill := func() { _ = syscall.Kill(-program.Process.Pid, syscall.SIGKILL) }
	stop := context.AfterFunc(ctx, kill)
	err := program.Wait()
	if !stop() {
		kill() // the caller may exit before the goroutine of AfterFunc has run
	}
	return err
}
