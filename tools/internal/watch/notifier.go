// Package watch keeps outputs current as their sources change.
package watch

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/fsnotify/fsnotify"
)

// An editor's save is several events. They are taken together once the disk has
// been quiet this long, or after the longest wait.
const (
	quiet       = 5 * time.Millisecond
	longestWait = 100 * time.Millisecond
)

// Notifier reports changes to files. It watches their directories, so that it
// outlasts an editor's rename and sees a file that does not exist yet.
type Notifier struct {
	watcher *fsnotify.Watcher
	watched map[string]bool
	// resolved has the directories that Follow has met since the last Wait, without their links.
	resolved map[string]string
}

// NewNotifier returns a notifier that watches nothing yet.
func NewNotifier() (*Notifier, error) {
	watcher, err := fsnotify.NewWatcher()
	return &Notifier{watcher, map[string]bool{}, map[string]string{}}, err
}

// Close releases the notifier.
func (n *Notifier) Close() error { return n.watcher.Close() }

// Follow watches files, and returns the absolute paths under which their changes
// will be reported. If fresh, it had to watch a new directory, and a change made
// there since the files were read has been missed.
func (n *Notifier) Follow(files []string) (paths []string, fresh bool, err error) {
	for _, file := range files {
		path, err := filepath.Abs(filepath.FromSlash(file))
		if err != nil {
			return nil, false, err
		}
		// The system has one name for a directory, however many links lead to it.
		dir := filepath.Dir(path)
		if n.resolved[dir] == "" {
			n.resolved[dir] = filepath.Dir(resolveDirectory(path))
		}
		paths = append(paths, filepath.Join(n.resolved[dir], filepath.Base(path)))
		if info, err := os.Lstat(path); err != nil || info.Mode().IsRegular() {
			continue
		}
		if resolved, err := filepath.EvalSymlinks(path); err == nil && resolved != paths[len(paths)-1] {
			paths = append(paths, resolved)
		}
	}
	for _, path := range paths {
		added, err := n.watchNearest(filepath.Dir(path))
		if err != nil {
			return nil, false, err
		}
		fresh = fresh || added
	}
	return paths, fresh, nil
}

// resolveDirectory resolves the links in as much of a path's directory as exists.
func resolveDirectory(path string) string {
	dir := filepath.Dir(path)
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved
	} else if dir != path {
		dir = resolveDirectory(dir)
	}
	return filepath.Join(dir, filepath.Base(path))
}

// watchNearest watches a directory, or the nearest above it that exists.
func (n *Notifier) watchNearest(dir string) (added bool, err error) {
	if n.watched[dir] {
		return false, nil
	}
	err = n.watcher.Add(dir)
	if (errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)) && filepath.Dir(dir) != dir {
		return n.watchNearest(filepath.Dir(dir))
	}
	n.watched[dir] = err == nil
	return err == nil, err
}

// Changes are the absolute paths that were written, created, renamed or removed.
type Changes struct {
	Paths map[string]bool
	// Lost says that the system dropped events, so that anything may have changed.
	Lost bool
}

// Affect reports whether any of the paths, or a directory above one, has changed.
func (c Changes) Affect(paths []string) bool {
	for _, path := range paths {
		for end := len(path); end > 0; end = strings.LastIndexByte(path[:end], filepath.Separator) {
			if c.Paths[path[:end]] {
				return true
			}
		}
	}
	return c.Lost
}

// Wait returns the next changes.
func (n *Notifier) Wait(ctx context.Context) (Changes, error) {
	changes := Changes{Paths: map[string]bool{}}
	clear(n.resolved)
	var settled, overdue <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return changes, ctx.Err()
		case <-settled:
			return changes, nil
		case <-overdue:
			return changes, nil
		case err := <-n.watcher.Errors:
			if changes.Lost = errors.Is(err, fsnotify.ErrEventOverflow); !changes.Lost {
				return changes, err
			}
		case event := <-n.watcher.Events:
			if event.Op == fsnotify.Chmod {
				continue
			}
			if changes.Paths[event.Name] = true; event.Has(fsnotify.Remove|fsnotify.Rename) && n.watched[event.Name] {
				n.forget(event.Name)
			}
		}
		if settled = time.After(quiet); overdue == nil {
			overdue = time.After(longestWait)
		}
	}
}

// forget drops a directory that is gone, and those in it, so that they are watched anew if they return.
func (n *Notifier) forget(gone string) {
	for dir := range n.watched {
		if isWithin(dir, gone) {
			delete(n.watched, dir)
			_ = n.watcher.Remove(dir) // the system has dropped the watch on a deleted directory
		}
	}
}

func isWithin(path, dir string) bool {
	return path == dir || strings.HasPrefix(path, dir+string(filepath.Separator))
}
