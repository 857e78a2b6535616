package atomicfile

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
// It follows no link in the folder, so it changes nothing outside.
type Folder struct {
	dir        string // ends in a separator
	list       string // the list's path
	subfolders []string
	previous   map[string]bool
	names      []string
	batch      *batch
}

// OpenFolder makes dir if need be. Sets of different kinds can share a folder. A set
// has files in no subfolders but those that are named.
func OpenFolder(ctx context.Context, dir, kind string, subfolders ...string) (*Folder, error) {
	f := &Folder{subfolders: subfolders, dir: strings.TrimSuffix(dir, string(filepath.Separator)) + string(filepath.Separator), batch: newBatch(ctx)}
	if dir == "" {
		return nil, errors.New("the folder has no name; give one")
	}
	f.list = f.dir + stagingPrefix + kind
	err := f.batch.change(f.makeFolder)
	if err == nil {
		err = f.readList()
	}
	if err != nil {
		f.Discard()
		return nil, err
	}
	return f, nil
}

func (f *Folder) makeFolder() error {
	dir := filepath.Clean(f.dir)
	for missing := dir; missing != filepath.Dir(missing); missing = filepath.Dir(missing) {
		if _, err := os.Lstat(missing); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		f.batch.made = append(f.batch.made, missing)
	}
	if err := os.MkdirAll(f.dir, 0o777); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w; choose another place", dir, errors.Unwrap(err))
	}
	_, err := f.batch.stagingIn(f.dir)
	return writeError(dir, err)
}

// readList reads the names that the last run wrote. Each will be replaced or
// removed, so none may be an input.
func (f *Folder) readList() error {
	f.previous = map[string]bool{}
	if info, err := os.Lstat(f.list); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not the list that stategraph wrote, but a link or the like; empty the folder or choose another", f.list)
	}
	listed, err := os.ReadFile(f.list)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return writeError(f.dir, err)
	}
	for name := range strings.FieldsSeq(string(listed)) {
		if !f.holds(name) {
			continue
		}
		if err := f.batch.run.spareInputs(f.dir + name); err != nil {
			return err
		}
		f.previous[name] = true
	}
	return nil
}

// holds reports whether a name is that of a file in the folder, or in one of its subfolders
// that is no link.
func (f *Folder) holds(name string) bool {
	if sub, file, _ := strings.Cut(name, "/"); slices.Contains(f.subfolders, sub) {
		if info, err := os.Lstat(f.dir + sub); err != nil || !info.IsDir() {
			return false
		}
		name = file
	}
	return name == filepath.Base(name) && filepath.IsLocal(name)
}

// makeSubfolder makes the subfolder that a name begins with, if any.
func (f *Folder) makeSubfolder(name string) error {
	sub, _, nested := strings.Cut(name, "/")
	if !nested || f.holds(name) {
		return nil
	}
	err := os.Mkdir(f.dir+sub, 0o777)
	switch {
	case err == nil:
		f.batch.made = slices.Insert(f.batch.made, 0, f.dir+sub)
	case f.holds(name): // another run has just made it
		return nil
	case errors.Is(err, fs.ErrExist):
		return fmt.Errorf("%s is there already, and is a file or a link, not a folder; move it or choose another folder", f.dir+sub)
	}
	return writeError(f.dir+sub, err)
}

// Write stages the file of that name, which has no spaces and may begin with a subfolder
// and a slash. It refuses to replace a file that no earlier run wrote.
func (f *Folder) Write(ctx context.Context, name string, write func(io.Writer) error) error {
	if err := f.batch.change(func() error { return f.makeSubfolder(name) }); err != nil {
		return err
	}
	path := f.dir + name
	if _, err := os.Lstat(path); err == nil && !f.previous[name] {
		if err := f.readList(); err != nil { // another run may have finished meanwhile
			return err
		}
		if !f.previous[name] {
			return fmt.Errorf("%s is there already, and stategraph did not write it; move it or choose another folder", path)
		}
	}
	f.names = append(f.names, name)
	return f.batch.write(ctx, path, write)
}

// Commit removes the stale files and puts the staged ones in place.
func (f *Folder) Commit(ctx context.Context) error {
	// The list is staged last and so moved first: no file that was written is ever off it.
	err := f.batch.write(ctx, f.list, func(w io.Writer) error {
		_, err := io.WriteString(w, strings.Join(f.names, "\n")+"\n")
		return err
	})
	if err != nil {
		return err
	}
	if err := f.readList(); err != nil {
		return err
	}
	for _, name := range f.names {
		delete(f.previous, name)
	}
	var stale []string
	for name := range f.previous {
		if info, err := os.Lstat(f.dir + name); err == nil && !info.IsDir() {
			stale = append(stale, f.dir+name)
		}
	}
	return f.batch.commit(stale)
}

// Discard leaves the folder as it was, unless Commit has run. Defer it.
func (f *Folder) Discard() { f.batch.discard() }
