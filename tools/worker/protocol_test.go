package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A client plays Bazel's part against serve.
type client struct {
	t         *testing.T
	requests  io.Writer
	responses *bufio.Reader
}

func connect(t *testing.T, handle handler) client {
	requests, toWorker := io.Pipe()
	fromWorker, responses := io.Pipe()
	done := make(chan error)
	go func() { done <- serve(requests, responses, handle) }()
	t.Cleanup(func() {
		toWorker.Close()
		fromWorker.Close()
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
	return client{t, toWorker, bufio.NewReader(fromWorker)}
}

func (c client) send(request workRequest) {
	message := appendText(appendNumber(nil, 3, request.RequestID), 6, request.SandboxDir)
	for _, argument := range request.Arguments {
		message = appendText(message, 1, argument)
	}
	if request.Cancel {
		message = appendNumber(message, 4, 1)
	}
	if _, err := c.requests.Write(delimited(message)); err != nil {
		c.t.Error(err)
	}
}

func (c client) receive() (response workResponse) {
	c.t.Helper()
	err := readMessage(c.responses, func(field, number uint64, text []byte) {
		switch field {
		case 1:
			response.ExitCode = int(number)
		case 2:
			response.Output = string(text)
		case 3:
			response.RequestID = int(number)
		case 4:
			response.WasCancelled = number != 0
		}
	})
	if err != nil {
		c.t.Fatal(err)
	}
	return response
}

func (c client) expect(want workResponse) {
	c.t.Helper()
	if diff := cmp.Diff(want, c.receive()); diff != "" {
		c.t.Errorf("response (-want +got):\n%s", diff)
	}
}

func scripted(ctx context.Context, dir string, args []string, log io.Writer) error {
	switch args[0] {
	case "wait":
		<-ctx.Done()
		return ctx.Err()
	case "panic":
		panic("planted")
	case "fail":
		return errors.New("wrong")
	}
	_, err := io.WriteString(log, dir)
	return err
}

func TestRequestsOvertakeAndCancel(t *testing.T) {
	c := connect(t, scripted)
	c.send(workRequest{RequestID: 1, Arguments: []string{"wait"}})
	c.send(workRequest{RequestID: 2, Arguments: []string{"echo"}, SandboxDir: "box/2"})
	c.expect(workResponse{RequestID: 2, Output: "box/2"})

	// Cancelling a request that has been answered gets no second answer.
	c.send(workRequest{RequestID: 2, Cancel: true})
	c.send(workRequest{RequestID: 1, Cancel: true})
	c.expect(workResponse{RequestID: 1, ExitCode: 1, Output: "context canceled\n", WasCancelled: true})

	// The end of the input must stop this one, or the clean-up would hang.
	c.send(workRequest{RequestID: 3, Arguments: []string{"wait"}})
}

func TestPanicFailsOnlyItsRequest(t *testing.T) {
	c := connect(t, scripted)
	c.send(workRequest{RequestID: 1, Arguments: []string{"panic"}})
	if got := c.receive(); got.RequestID != 1 || got.ExitCode != 1 || !strings.Contains(got.Output, "planted") {
		t.Errorf("got %+v", got)
	}
	c.send(workRequest{RequestID: 2, Arguments: []string{"fail"}})
	c.expect(workResponse{RequestID: 2, ExitCode: 1, Output: "wrong\n"})
}
