package bundle

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"syscall"
)

// Files are files that appear whole or not at all. Each is written beside its
// place, and Commit moves them there. The zero value is ready.
type Files struct {
	staged []stagedFile
}

type stagedFile struct{ temporary, path string }

// WriteFile writes one file whole or not at all.
func WriteFile(ctx context.Context, path string, write func(io.Writer) error) error {
	var files Files
	defer files.Discard()
	if err := files.Write(ctx, path, write); err != nil {
		return err
	}
	return files.Commit()
}

// Write stages the file at path. The writer is buffered, and fails once the
// context ends. A device or a pipe is written at once, since it cannot be replaced.
func (f *Files) Write(ctx context.Context, path string, write func(io.Writer) error) error {
	file, err := f.open(path)
	if err != nil {
		return writeError(path, err)
	}
	defer file.Close()
	out := bufio.NewWriterSize(Guard(ctx, path, file), 1<<18)
	if err := write(out); err != nil {
		return err
	}
	if err := out.Flush(); err != nil {
		return err
	}
	return writeError(path, file.Close())
}

func (f *Files) open(path string) (*os.File, error) {
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return os.OpenFile(path, os.O_WRONLY, 0)
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	temporary := filepath.Join(filepath.Dir(path), fmt.Sprintf(".stategraph-%016x.tmp", rand.Uint64()))
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	f.staged = append(f.staged, stagedFile{temporary, path})
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	return file, nil
}

// Commit moves the staged files to their places.
func (f *Files) Commit() error {
	for ; len(f.staged) > 0; f.staged = f.staged[1:] {
		if err := os.Rename(f.staged[0].temporary, f.staged[0].path); err != nil {
			return writeError(f.staged[0].path, err)
		}
	}
	return nil
}

// Discard removes what is still staged. Defer it.
func (f *Files) Discard() {
	for _, s := range f.staged {
		_ = os.Remove(s.temporary)
	}
	f.staged = nil
}

// Guard returns a writer that fails once the context ends, and whose errors name
// the destination.
func Guard(ctx context.Context, name string, w io.Writer) io.Writer { return guarded{ctx, name, w} }

type guarded struct {
	ctx  context.Context
	name string
	w    io.Writer
}

func (g guarded) Write(p []byte) (int, error) {
	if err := g.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := g.w.Write(p)
	return n, writeError(g.name, err)
}

func writeError(path string, err error) error {
	if err == nil {
		return nil
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		err = errno // the error's own path may be a temporary one
	}
	cure := "choose another place"
	switch {
	case errors.Is(err, fs.ErrNotExist):
		cure = "make its folder first, or " + cure
	case errors.Is(err, syscall.ENOSPC):
		cure = "free some space, or " + cure
	}
	return fmt.Errorf("cannot write %s: %w; %s", path, err, cure)
}
