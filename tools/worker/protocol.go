package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"runtime/debug"
	"strings"
	"sync"
)

// A handler carries out one request, whose paths are relative to dir. It writes warnings to log.
type handler func(ctx context.Context, dir string, args []string, log io.Writer) error

// serve answers requests concurrently until the input ends, and then cancels those still running.
func serve(in io.Reader, out io.Writer, handle handler) error {
	var (
		handlers sync.WaitGroup
		mu       sync.Mutex // guards running and out
		running  = map[int]context.CancelFunc{}
	)
	defer handlers.Wait()
	root, stop := context.WithCancel(context.Background())
	defer stop()

	requests := bufio.NewReaderSize(in, 64<<10)
	for {
		request, err := readRequest(requests)
		if err == io.EOF {
			return nil
		} else if err != nil {
			return fmt.Errorf("reading a request: %w", err)
		}

		mu.Lock()
		if request.Cancel {
			// The handler answers once it has stopped touching files. It may have answered already.
			if cancel := running[request.RequestID]; cancel != nil {
				cancel()
			}
			mu.Unlock()
			continue
		}
		ctx, cancel := context.WithCancel(root)
		running[request.RequestID] = cancel
		mu.Unlock()

		handlers.Go(func() {
			defer cancel()
			response := respond(ctx, request, handle)
			mu.Lock()
			defer mu.Unlock()
			delete(running, request.RequestID)
			// This fails only when Bazel has gone, and then the input ends too.
			_, _ = out.Write(response.encode())
		})
	}
}

// respond runs the handler, and confines a panic to its request.
func respond(ctx context.Context, request workRequest, handle handler) (response workResponse) {
	var log strings.Builder
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Fprintf(&log, "error: internal fault in the shader compiler: %v\n%s", cause, debug.Stack())
			response.ExitCode = 1
		}
		response.RequestID, response.Output = request.RequestID, log.String()
		response.WasCancelled = ctx.Err() != nil
	}()
	if err := handle(ctx, request.SandboxDir, request.Arguments, &log); err != nil {
		fmt.Fprintln(&log, strings.TrimRight(err.Error(), "\n"))
		response.ExitCode = 1
	}
	return response
}
