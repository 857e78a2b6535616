//go:build !unix

package dot

import (
	"context"
	"os/exec"
)

// run runs a program, and kills it when the context ends.
func run(ctx context.Context, program *exec.Cmd) error {
	if err := program.Start(); err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { _ = program.Process.Kill() })()
	return program.Wait()
}
