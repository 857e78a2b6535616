package atomicfile_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/stategraph/stategraph/graph/internal/atomicfile"
)

// replace writes files named "name=content"; the content "fail" makes its write fail.
func replace(t *testing.T, dir string, files ...string) error {
	folder, err := atomicfile.OpenFolder(t.Context(), dir, "test")
	if err != nil {
		return err
	}
	defer folder.Discard()
	for _, file := range files {
		name, content, _ := strings.Cut(file, "=")
		err := folder.Write(t.Context(), name, func(w io.Writer) error {
			if _, err := io.WriteString(w, content); err != nil || content != "fail" {
				return err
			}
			return errors.New("failed")
		})
		if err != nil {
			return err
		}
	}
	return folder.Commit(t.Context())
}

func contents(t *testing.T, dir string) map[string]string {
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, entry := range entries {
		content, _ := os.ReadFile(filepath.Join(dir, entry.Name()))
		files[entry.Name()] = string(content)
	}
	return files
}

func TestAFolderReplacesOnlyItsOwnFiles(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	if err := replace(t, dir, "a=1", "b=fail"); err == nil {
		t.Fatal("the failed write was not reported")
	}
	if _, err := os.Stat(filepath.Dir(dir)); err == nil {
		t.Error("a failed run left the folders that it made")
	}
	err := errors.Join(replace(t, dir, "a=1", "stale=1"), os.WriteFile(filepath.Join(dir, "mine"), []byte("mine"), 0o666),
		replace(t, dir, "a=2", "b=2"))
	if err != nil {
		t.Fatal(err)
	}
	if replace(t, dir, "a=3", "b=fail") == nil || replace(t, dir, "a=3", "mine=3") == nil {
		t.Error("a failed write or a clash with a user's file was not reported")
	}
	want := map[string]string{"a": "2", "b": "2", "mine": "mine", ".stategraph-test": "a\nb\n"}
	if diff := cmp.Diff(want, contents(t, dir)); diff != "" {
		t.Error(diff)
	}
}

func TestAFileKeepsItsModeAndItsLink(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	if err := errors.Join(os.WriteFile(target, []byte("old"), 0o600), os.Symlink(target, link)); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	before, _ := os.Stat(target)
	err := atomicfile.Write(t.Context(), link, func(w io.Writer) error {
		_, err := io.WriteString(w, "new")
		return err
	})
	after, _ := os.Stat(target)
	if diff := cmp.Diff(map[string]string{"target": "new", "link": "new"}, contents(t, dir)); err != nil || diff != "" || after.Mode() != before.Mode() {
		t.Errorf("%v, mode %v\n%s", err, after.Mode(), diff)
	}
}

func writeText(content string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	}
}

func TestOnlyDeadRunsLoseTheirTemporaryFiles(t *testing.T) {
	dir := t.TempDir()
	running, err := atomicfile.OpenFolder(t.Context(), dir, "test")
	if err != nil {
		t.Fatal(err)
	}
	dead := filepath.Join(dir, ".stategraph-00000000000000ab.tmp")
	err = errors.Join(
		running.Write(t.Context(), "slow", writeText("1")),
		os.Mkdir(dead, 0o777), os.WriteFile(filepath.Join(dead, "0"), nil, 0o666),
		os.WriteFile(filepath.Join(dir, ".stategraph-00000000000000cd.tmp"), nil, 0o666),
		os.WriteFile(filepath.Join(dir, ".stategraph-ab.tmp"), []byte("mine"), 0o666),
		atomicfile.Write(t.Context(), filepath.Join(dir, "quick"), writeText("2")),
		running.Commit(t.Context()))
	running.Discard()
	want := map[string]string{"slow": "1", "quick": "2", ".stategraph-ab.tmp": "mine", ".stategraph-test": "slow\n"}
	if diff := cmp.Diff(want, contents(t, dir)); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestAnAbandonedWriteLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	ctx, abandon := atomicfile.Protect(t.Context())
	folder, err := atomicfile.OpenFolder(ctx, filepath.Join(dir, "new"), "test")
	if err != nil || folder.Write(ctx, "a", writeText("1")) != nil {
		t.Fatal("cannot stage a file:", err)
	}
	abandon()
	if folder.Commit(ctx) == nil || atomicfile.Write(ctx, filepath.Join(dir, "b"), writeText("2")) == nil {
		t.Error("a write succeeded after the run was abandoned")
	}
	if left := contents(t, dir); len(left) > 0 {
		t.Errorf("left: %v", left)
	}
}
