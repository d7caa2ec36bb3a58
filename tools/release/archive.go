package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"time"
)

// An edit changes a file on its way into the archive.
type edit struct{ file, pattern, replacement string }

// sourceArchive returns a .tar.gz of the tracked files, with no trace of time, owner or umask.
func sourceArchive(prefix string, edits []edit) ([]byte, error) {
	listing, err := exec.Command("git", "ls-files", "--stage", "-z").Output()
	if err != nil {
		return nil, fmt.Errorf("git ls-files: %w", err)
	}
	var archive bytes.Buffer
	compressor := gzip.NewWriter(&archive)
	files := tar.NewWriter(compressor)
	for entry := range strings.SplitSeq(strings.TrimSuffix(string(listing), "\x00"), "\x00") {
		attributes, name, _ := strings.Cut(entry, "\t")
		data, err := readEdited(name, edits)
		if err != nil {
			return nil, err
		}
		header := &tar.Header{Name: prefix + "/" + name, Mode: 0o644, Size: int64(len(data)), ModTime: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		if strings.HasPrefix(attributes, "100755") {
			header.Mode = 0o755
		}
		if err := files.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := files.Write(data); err != nil {
			return nil, err
		}
	}
	err = errors.Join(files.Close(), compressor.Close())
	return archive.Bytes(), err
}

func readEdited(name string, edits []edit) ([]byte, error) {
	data, err := os.ReadFile(name)
	for _, e := range edits {
		if err != nil || e.file != name {
			continue
		}
		pattern := regexp.MustCompile(e.pattern)
		if len(pattern.FindAll(data, -1)) != 1 {
			return nil, fmt.Errorf("%s must match %s exactly once", name, e.pattern)
		}
		data = pattern.ReplaceAllLiteral(data, []byte(e.replacement))
	}
	return data, err
}
