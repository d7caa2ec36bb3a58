// Package preview serves the preview page, and sends it each new compilation.
package preview

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/rules-shader/rules_shader/tools/internal/preview/page"
	"github.com/rules-shader/rules_shader/tools/internal/watch"
)

// Server previews one program on the loopback address.
type Server struct {
	listener net.Listener

	mutex  sync.Mutex
	latest *page.Snapshot
	// replaced is closed when latest is.
	replaced chan struct{}
}

// Listen takes a port on 127.0.0.1; zero is any that is free.
func Listen(port int) (*Server, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(port))
	return &Server{listener: listener, replaced: make(chan struct{})}, err
}

// URL returns the page's address.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() + "/" }

// Serve shows what compile returns, again after each change to its sources, until ctx ends.
func (s *Server) Serve(ctx context.Context, compile func() *page.Snapshot) error {
	defer s.listener.Close()
	notifier, err := watch.NewNotifier()
	if err != nil {
		return err
	}
	defer notifier.Close()
	server := &http.Server{Handler: s, ReadHeaderTimeout: 10 * time.Second}
	defer server.Close()
	for {
		snapshot := compile()
		paths, stale, err := notifier.Follow(append(snapshot.Inputs, snapshot.Missing...))
		if err != nil {
			return err
		}
		if s.publish(snapshot) {
			go server.Serve(s.listener)
		}
		for !stale {
			changes, err := notifier.Wait(ctx)
			if err != nil {
				return err
			}
			stale = changes.Affect(paths)
		}
	}
}

func (s *Server) publish(snapshot *page.Snapshot) (isFirst bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	// A page that is opened during an error still gets the last good picture.
	if isFirst = s.latest == nil; !isFirst && snapshot.Err != nil {
		snapshot.Programs = s.latest.Programs
	}
	close(s.replaced)
	s.latest, s.replaced = snapshot, make(chan struct{})
	return isFirst
}

func (s *Server) current() (*page.Snapshot, <-chan struct{}) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.latest, s.replaced
}

// ServeHTTP serves the page and its events, and nothing else. It checks the Host
// header, so that another site cannot read the shaders by pointing its name here.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	host, _, err := net.SplitHostPort(r.Host)
	if err != nil {
		host = r.Host
	}
	switch snapshot, _ := s.current(); {
	case host != "127.0.0.1" && host != "localhost":
		http.Error(w, "the preview answers only to 127.0.0.1 and localhost", http.StatusForbidden)
	case r.URL.Path == "/":
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Write(snapshot.HTML(true))
	case r.URL.Path == "/events":
		s.streamEvents(w, r)
	default:
		http.NotFound(w, r)
	}
}

func (s *Server) streamEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		snapshot, replaced := s.current()
		fmt.Fprintf(w, "retry: 500\ndata: %s\n\n", snapshot.JSON())
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-replaced:
		case <-r.Context().Done():
			return
		}
	}
}
