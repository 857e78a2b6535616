package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

// stagingFolder is a hidden folder of unfinished files. Its process holds a lock on
// a file in it. The system drops the lock when the process dies, so a folder that
// is not locked is an orphan.
type stagingFolder struct {
	path string
	lock *flock.Flock
}

const stagingPrefix, stagingName = ".stategraph-", stagingPrefix + "%016x.tmp"

func stagingFolderAt(path string) *stagingFolder {
	s := &stagingFolder{path: path}
	s.lock = flock.New(s.file("lock"))
	return s
}

func (s *stagingFolder) file(name string) string { return s.path + string(filepath.Separator) + name }

// newStagingFolder makes a locked folder in dir, which is empty or ends in a separator.
func newStagingFolder(dir string) (*stagingFolder, error) {
	for {
		s := stagingFolderAt(dir + fmt.Sprintf(stagingName, rand.Uint64()))
		if err := os.Mkdir(s.path, 0o777); err != nil {
			return nil, err
		}
		locked, err := s.lock.TryLock()
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return s, nil // a file system without locks, where no process can take it for an orphan
		}
		if _, err := os.Lstat(s.lock.Path()); locked && err == nil {
			return s, nil
		}
		s.remove() // another process took it for an orphan before it was locked
	}
}

func (s *stagingFolder) remove() {
	err := os.RemoveAll(s.path)
	_ = s.lock.Close()
	if err != nil {
		_ = os.RemoveAll(s.path) // Windows and NFS keep a file while it is open
	}
}

// removeOrphans removes what killed processes left in dir, as far as it can.
func removeOrphans(dir string, r *run) {
	folder, err := os.Open(dir + ".")
	if err != nil {
		return
	}
	defer folder.Close()
	entries, _ := folder.ReadDir(-1)
	for _, entry := range entries {
		path := dir + entry.Name()
		switch {
		case !isStagingName(entry.Name()):
		case entry.IsDir():
			s := stagingFolderAt(path)
			if locked, _ := s.lock.TryLock(); locked {
				s.remove()
			}
		case r.spareInputs(path) == nil:
			_ = os.Remove(path) // earlier versions staged single files under such names
		}
	}
}

func isStagingName(name string) bool {
	if !strings.HasPrefix(name, stagingPrefix) {
		return false
	}
	var id uint64
	_, err := fmt.Sscanf(name, stagingName, &id)
	return err == nil && name == fmt.Sprintf(stagingName, id)
}
