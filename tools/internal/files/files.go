// Package files is how the command reads sources and replaces outputs.
package files

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
)

// StandardInput is the name that messages give to "-".
const StandardInput = "<stdin>"

// TemporaryPrefix starts the name of an output that is not whole yet.
const TemporaryPrefix = ".shadec-"

// Host is the machine's file system. Unlike os.DirFS, it takes absolute paths and "..".
type Host struct{}

// Open opens a file, or standard input.
func (Host) Open(name string) (fs.File, error) {
	if name == StandardInput {
		return os.Stdin, nil
	}
	return os.Open(filepath.FromSlash(name))
}

// Output is a file to write.
type Output struct {
	Path string
	Data []byte
}

// Replace writes outputs, making their directories. Each is written beside its
// place and renamed only when all are whole, so no reader sees half a file, and a
// failure to write leaves the older ones as they were.
func Replace(outputs []Output) error {
	type move struct{ from, to string }
	var moves []move
	defer func() {
		for _, m := range moves {
			os.Remove(m.from)
		}
	}()
	for _, output := range outputs {
		path := output.Path
		info, err := os.Lstat(path)
		if err == nil && info.Mode()&fs.ModeSymlink != 0 {
			if resolved, err := filepath.EvalSymlinks(path); err == nil {
				path = resolved
			}
			info, err = os.Stat(path)
		}
		if err == nil && !info.Mode().IsRegular() {
			// A device or a pipe cannot be replaced, only written to.
			err = os.WriteFile(path, output.Data, 0o666)
		} else {
			temporary := filepath.Join(filepath.Dir(path), TemporaryPrefix+strconv.FormatUint(rand.Uint64(), 36))
			moves = append(moves, move{temporary, path})
			err = create(temporary, output.Data)
		}
		if err != nil {
			return writeError(output.Path, err)
		}
	}
	for ; len(moves) > 0; moves = moves[1:] {
		if err := os.Rename(moves[0].from, moves[0].to); err != nil {
			return writeError(moves[0].to, err)
		}
	}
	return nil
}

func create(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}

// writeError names the output, and not the temporary file that the system's error does.
func writeError(path string, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

// Inputs are files that no output may replace. Each is looked at once, and only when an output exists.
type Inputs struct {
	added   map[string]bool
	pending []string
	byStamp map[stamp][]fs.FileInfo
}

type stamp struct{ size, time int64 }

func stampOf(info fs.FileInfo) stamp { return stamp{info.Size(), info.ModTime().UnixNano()} }

// Add adds files by their paths.
func (in *Inputs) Add(paths ...string) {
	if in.added == nil {
		in.added, in.byStamp = map[string]bool{}, map[stamp][]fs.FileInfo{}
	}
	for _, path := range paths {
		if !in.added[path] {
			in.added[path], in.pending = true, append(in.pending, path)
		}
	}
}

// Overwritten returns an output that is one of the inputs under any name, or nothing.
func (in *Inputs) Overwritten(outputs []Output) string {
	for _, output := range outputs {
		existing, err := os.Stat(output.Path)
		if err != nil || !existing.Mode().IsRegular() {
			continue
		}
		for _, path := range in.pending {
			if info, err := os.Stat(path); err == nil {
				in.byStamp[stampOf(info)] = append(in.byStamp[stampOf(info)], info)
			}
		}
		in.pending = nil
		for _, info := range in.byStamp[stampOf(existing)] {
			if os.SameFile(existing, info) {
				return output.Path
			}
		}
	}
	return ""
}
