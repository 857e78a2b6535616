package dot

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"

	"github.com/stategraph/stategraph/graph/internal/diagram"
)

// errMissing is the error for a PNG or PDF where dot is not installed.
var errMissing = errors.New("PNG and PDF need the program dot, which is not on the PATH; " +
	"install Graphviz (apt install graphviz, brew install graphviz, or winget install graphviz), " +
	"or write a .svg file, which needs nothing else")

// Installed returns an error that says how to get dot, unless it can be found.
func Installed() error {
	if _, err := exec.LookPath("dot"); err != nil {
		return errMissing
	}
	return nil
}

// WritePNG has dot render a figure at twice the screen's resolution, and scale
// down one that would be too large to open. One that fits a screen has just its pixels.
func WritePNG(ctx context.Context, w io.Writer, f *diagram.Figure, pinned bool) error {
	arguments := []string{"-Tpng", "-Gdpi=144", "-Gsize=55,55"}
	switch f.Style.Fit {
	case "":
	case diagram.Page:
		arguments = []string{"-Tpng", "-Gdpi=192"}
	default:
		arguments = arguments[:1]
	}
	return render(ctx, w, f, pinned, "\x89PNG", arguments...)
}

// WritePDF has dot render a figure on one page.
func WritePDF(ctx context.Context, w io.Writer, f *diagram.Figure, pinned bool) error {
	if f.Style.Fit != "" {
		return render(ctx, w, f, pinned, "%PDF", "-Tpdf")
	}
	return render(ctx, w, f, pinned, "%PDF", "-Tpdf", "-Gsize=190,190")
}

// render hands dot our own layout if the caller or the figure says pinned, and for badges, which
// dot cannot place. Signature is how every file of the format begins.
func render(ctx context.Context, w io.Writer, f *diagram.Figure, pinned bool, signature string, arguments ...string) error {
	if err := Installed(); err != nil {
		return err
	}
	var source, picture, complaints bytes.Buffer
	badged := slices.ContainsFunc(f.Nodes, func(n diagram.Node) bool { return n.Badge != "" })
	if err := writeDOT(ctx, &source, f, pinned || f.Pinned() || badged); err != nil {
		return err
	}
	dot := exec.Command("dot", arguments...)
	// A PDF would otherwise hold the time at which it was made.
	dot.Env = append(dot.Environ(), "SOURCE_DATE_EPOCH=0")
	dot.Stdin, dot.Stdout, dot.Stderr = &source, &picture, &complaints
	err := run(ctx, dot)
	if err == nil && !bytes.HasPrefix(picture.Bytes(), []byte(signature)) {
		err = errors.New("it wrote no picture")
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		return fmt.Errorf("dot failed (%w): %s; a .svg file needs no Graphviz", err, cmp.Or(strings.TrimSpace(complaints.String()), "it gave no reason"))
	}
	_, err = picture.WriteTo(w)
	return err
}
