package text

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decode turns a file's bytes into text with "\n" line ends. The bytes are
// UTF-8, or UTF-16 with a byte-order mark.
func decode(data []byte) (string, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return "", err
	}
	s := strings.ReplaceAll(strings.ReplaceAll(string(decoded), "\r\n", "\n"), "\r", "\n")
	if bad := strings.IndexFunc(s, func(r rune) bool { return r == 0 || r == utf8.RuneError }); bad >= 0 {
		return "", fmt.Errorf("line %d is not UTF-8 text; save the file as UTF-8", 1+strings.Count(s[:bad], "\n"))
	}
	return s, nil
}

// ReadFile returns the decoded text of a file of at most limit bytes.
func ReadFile(path string, limit int64) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", readError(path, err)
	}
	defer f.Close()
	var data bytes.Buffer
	if info, err := f.Stat(); err == nil {
		data.Grow(int(min(info.Size(), limit)) + bytes.MinRead) // so that a large file is not copied as it grows
	}
	if _, err := data.ReadFrom(io.LimitReader(f, limit+1)); err != nil {
		return "", readError(path, err)
	}
	if int64(data.Len()) > limit {
		return "", fmt.Errorf("%s is larger than the limit of %s", path, humanize.IBytes(uint64(limit)))
	}
	s, err := decode(data.Bytes())
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

func readError(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot read %s: %w; check the path", path, err)
}
