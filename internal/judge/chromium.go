package judge

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

// Browser is one tab of headless Chromium, driven by the DevTools protocol over a pipe.
type Browser struct {
	t        testing.TB
	requests *os.File
	replies  *bufio.Reader
	session  string
	lastID   int
}

// patience bounds a wait that ends at once unless something is wrong.
const patience = 2 * time.Minute

// OpenBrowser starts Chromium with software WebGL. It resolves no host name.
func OpenBrowser(t testing.TB, width, height int) *Browser {
	t.Helper()
	args := []string{"--headless", "--remote-debugging-pipe", "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--no-first-run",
		"--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--user-data-dir=" + t.TempDir()}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium will not start as root with it
	}
	theirRequests, requests, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	replies, theirReplies, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	process := exec.Command(Tool(t, "chromium"), args...)
	process.ExtraFiles = []*os.File{theirRequests, theirReplies}
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	theirRequests.Close()
	theirReplies.Close()
	b := &Browser{t: t, requests: requests, replies: bufio.NewReader(replies)}
	t.Cleanup(func() {
		requests.WriteString(`{"id":0,"method":"Browser.close"}` + "\x00")
		stuck := time.AfterFunc(patience, func() { process.Process.Signal(syscall.SIGKILL) })
		process.Wait()
		stuck.Stop()
		requests.Close()
		replies.Close()
	})
	var tab struct{ TargetID, SessionID string }
	b.Call("Target.createTarget", map[string]any{"url": "about:blank"}, &tab)
	b.Call("Target.attachToTarget", map[string]any{"targetId": tab.TargetID, "flatten": true}, &tab)
	b.session = tab.SessionID
	b.Call("Emulation.setDeviceMetricsOverride", map[string]any{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false}, nil)
	return b
}

// Call sends one command of the protocol, and stores its result.
func (b *Browser) Call(method string, params map[string]any, result any) {
	b.t.Helper()
	b.lastID++
	request := map[string]any{"id": b.lastID, "method": method, "params": params}
	if b.session != "" {
		request["sessionId"] = b.session
	}
	text, err := json.Marshal(request)
	if err == nil {
		_, err = b.requests.Write(append(text, 0))
	}
	for err == nil {
		var reply struct {
			ID            int
			Result, Error json.RawMessage
		}
		if text, err = b.replies.ReadBytes(0); err == nil {
			err = json.Unmarshal(text[:len(text)-1], &reply)
		}
		if reply.ID != b.lastID {
			continue
		}
		if reply.Error != nil || result != nil && json.Unmarshal(reply.Result, result) != nil {
			b.t.Fatalf("%s: %s", method, text)
		}
		return
	}
	b.t.Fatalf("%s: %v", method, err)
}

// Visit loads a page.
func (b *Browser) Visit(url string) {
	b.t.Helper()
	b.Call("Page.navigate", map[string]any{"url": url}, nil)
	b.Await(`document.readyState`, `"complete"`)
}

// Eval returns the JSON of a JavaScript expression's value, or of what it throws.
func (b *Browser) Eval(expression string) string {
	b.t.Helper()
	var reply struct {
		Result           struct{ Value json.RawMessage }
		ExceptionDetails json.RawMessage
	}
	b.Call("Runtime.evaluate", map[string]any{"expression": expression, "returnByValue": true, "awaitPromise": true}, &reply)
	return string(reply.Result.Value) + string(reply.ExceptionDetails)
}

// Await fails the test unless an expression comes to have the value with the given JSON.
func (b *Browser) Await(expression, want string) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		got := b.Eval(expression)
		if got == want {
			return
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("%s is %s, want %s", expression, got, want)
		}
	}
}
