package bundle

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Folder replaces a set of files in a folder. A hidden list there says which
// files the last run wrote, so that it removes the stale ones and touches no other.
type Folder struct {
	dir      string
	list     string   // the list's name
	made     []string // the folders that did not exist, innermost first
	previous map[string]bool
	names    []string
	files    Files
}

// OpenFolder makes dir if need be. Sets of different kinds can share a folder.
func OpenFolder(dir, kind string) (*Folder, error) {
	f := &Folder{dir: dir, list: ".stategraph-" + kind, previous: map[string]bool{}}
	for missing := filepath.Clean(dir); missing != filepath.Dir(missing); missing = filepath.Dir(missing) {
		if _, err := os.Lstat(missing); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		f.made = append(f.made, missing)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		f.Discard()
		return nil, fmt.Errorf("cannot make the folder %s: %w; choose another place", dir, errors.Unwrap(err))
	}
	listed, err := os.ReadFile(filepath.Join(dir, f.list))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, writeError(dir, err)
	}
	for name := range strings.FieldsSeq(string(listed)) {
		if name == filepath.Base(name) && filepath.IsLocal(name) {
			f.previous[name] = true
		}
	}
	return f, nil
}

// Write stages the file of that name, which has no spaces. It refuses to replace
// a file that no earlier run wrote.
func (f *Folder) Write(ctx context.Context, name string, write func(io.Writer) error) error {
	path := filepath.Join(f.dir, name)
	if _, err := os.Lstat(path); err == nil && !f.previous[name] {
		return fmt.Errorf("%s is there already, and stategraph did not write it; move it or choose another folder", path)
	}
	f.names = append(f.names, name)
	return f.files.Write(ctx, path, write)
}

// Commit puts the staged files in place and removes the stale ones.
func (f *Folder) Commit(ctx context.Context) error {
	err := f.files.Write(ctx, filepath.Join(f.dir, f.list), func(w io.Writer) error {
		_, err := io.WriteString(w, strings.Join(f.names, "\n")+"\n")
		return err
	})
	if err != nil {
		return err
	}
	slices.Reverse(f.files.staged) // the list first, so that no file of ours is ever off it
	if err := f.files.Commit(); err != nil {
		return err
	}
	f.made = nil
	for _, name := range f.names {
		delete(f.previous, name)
	}
	for name := range f.previous {
		if err := os.Remove(filepath.Join(f.dir, name)); !errors.Is(err, fs.ErrNotExist) && err != nil {
			return writeError(filepath.Join(f.dir, name), err)
		}
	}
	return nil
}

// Discard leaves the folder as it was, unless Commit has run. Defer it.
func (f *Folder) Discard() {
	f.files.Discard()
	for _, dir := range f.made {
		_ = os.Remove(dir)
	}
}
