package main

import (
	"io/fs"
	"os"
	"strings"
)

// declared is a file system of an action's declared inputs. A worker can see the whole execution
// root, so this, and not a sandbox, is what keeps the compiler from reading anything else.
//
// It maps the compiler's name for a file to its path. A name is the file's path in its repository,
// after "external/REPOSITORY/" outside the main one.
type declared map[string]string

func (r *request) declaredFiles() declared {
	files := make(declared, len(r.files))
	for _, file := range r.files {
		name, path, moved := strings.Cut(file, ":")
		if !moved {
			path = name
		}
		files[name] = r.resolve(path)
	}
	return files
}

// Open implements fs.FS.
func (d declared) Open(name string) (fs.File, error) {
	path, ok := d[name]
	if !ok {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	return file, nil
}

func repositoryRoot(name string) []string {
	if rest, external := strings.CutPrefix(name, "external/"); external {
		repository, _, _ := strings.Cut(rest, "/")
		return []string{"external/" + repository}
	}
	return []string{"."}
}
