// Command release builds an archive of stategraph and its manual for each system.
// Run it from the top of a checkout:
//
//	go run ./cmd/release [-o DIR] [SYSTEM/ARCH ...]
package main

import (
	"archive/tar"
	"archive/zip"
	"cmp"
	"compress/gzip"
	"context"
	"debug/buildinfo"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/stategraph/stategraph/graph/bundle"
)

func main() {
	dir := flag.String("o", filepath.Join("out", "release"), "the folder for the archives")
	flag.Parse()
	log.SetFlags(0)
	targets := flag.Args()
	if len(targets) == 0 {
		targets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64"}
	}
	for _, target := range targets {
		archive, err := release(target, *dir)
		if err != nil {
			log.Fatalf("release: %s: %v", target, err)
		}
		fmt.Println(archive)
	}
}

// release returns the path of the archive, which unpacks into the folder stategraph.
func release(target, dir string) (string, error) {
	scratch, err := os.MkdirTemp("", "stategraph-release")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	system, arch, _ := strings.Cut(target, "/")
	folder := filepath.Join(scratch, "stategraph")
	program, extension, pack := filepath.Join(folder, "stategraph"), ".tar.gz", writeTar
	if system == "windows" {
		program, extension, pack = program+".exe", ".zip", writeZip
	}
	version, err := build(program, system, arch)
	if err != nil {
		return "", err
	}
	if err := cmp.Or(copyManual(folder), os.MkdirAll(dir, 0o777)); err != nil {
		return "", err
	}
	archive := filepath.Join(dir, strings.Join([]string{"stategraph", version, system, arch}, "_")+extension)
	return archive, bundle.WriteFile(context.Background(), archive, func(w io.Writer) error { return pack(w, os.DirFS(scratch)) })
}

// build returns the version that Go stamped on the program: the commit's tag, or its date and hash.
func build(program, system, arch string) (version string, err error) {
	cmd := exec.Command("go", "build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", program, "./cmd/stategraph")
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	if err := cmd.Run(); err != nil {
		return "", fmt.Errorf("go build: %w", err)
	}
	info, err := buildinfo.ReadFile(program)
	if err != nil {
		return "", err
	}
	return strings.Trim(info.Main.Version, "()"), nil
}

func copyManual(to string) error {
	readme, err := os.ReadFile("README.md")
	if err != nil {
		return err
	}
	return cmp.Or(
		os.WriteFile(filepath.Join(to, "README.md"), readme, 0o666),
		os.CopyFS(filepath.Join(to, "docs"), os.DirFS("docs")),
		os.CopyFS(filepath.Join(to, "out", "gallery"), os.DirFS(filepath.Join("out", "gallery"))))
}

func writeTar(w io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return cmp.Or(archive.AddFS(files), archive.Close(), compressed.Close())
}

func writeZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return cmp.Or(archive.AddFS(files), archive.Close())
}
