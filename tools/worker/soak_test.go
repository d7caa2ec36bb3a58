package main

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/internal/judge"
)

var soakRequests = flag.Int("requests", 1000, "how many requests TestSoak sends")

func liveBytes() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// TestSoak keeps several builds going on one worker. Some are wrong and some are cancelled, and no
// two sources are the same text; yet equal programs must give equal bytes, in flat memory.
func TestSoak(t *testing.T) {
	const lanes, programs = 8, 5
	steps := []string{preprocessRequest, checkRequest, emitRequest}
	c := connect(t, perform)
	type lane struct {
		dir         string
		build, step int
	}
	var (
		all          [lanes]lane
		outputs      [programs][]byte
		sent, builds int
		early        uint64
	)
	isWrong, isCancelled := func(l *lane) bool { return l.build%7 == 3 }, func(l *lane) bool { return l.build%11 == 5 }
	queue := make(chan workRequest, 4*lanes)
	defer close(queue)
	go func() {
		for request := range queue {
			c.send(request)
		}
	}()
	advance := func(id int) {
		l := &all[id]
		if l.step == 0 {
			l.build, builds = builds, builds+1
			source := append(kernel(l.build%programs), "// "+strings.Repeat(l.dir, 20)+strconv.Itoa(l.build)+"\n"...)
			if isWrong(l) {
				source = append(source, "wrong"...)
			}
			judge.WriteFile(t, l.dir, "a.comp", source)
		}
		queue <- workRequest{RequestID: id + 1, SandboxDir: l.dir, Arguments: strings.Fields(steps[l.step])}
		if sent++; isCancelled(l) {
			queue <- workRequest{RequestID: id + 1, Cancel: true}
		}
	}
	for id := range all {
		all[id].dir = newSandbox(t, 0)
		advance(id)
	}
	for answered := 0; answered < sent; answered++ {
		response := c.receive()
		l := &all[response.RequestID-1]
		failed := response.ExitCode != 0 || response.WasCancelled
		if !isCancelled(l) && failed != (isWrong(l) && steps[l.step] == checkRequest) {
			t.Fatalf("build %d, %s: %+v", l.build, steps[l.step], response)
		}
		if l.step++; !failed && l.step == len(steps) {
			code, _ := os.ReadFile(filepath.Join(l.dir, "a.spv"))
			if want := &outputs[l.build%programs]; *want == nil {
				*want = code
			} else if !bytes.Equal(code, *want) {
				t.Fatalf("build %d gave other bytes than before", l.build)
			}
		}
		if failed || l.step == len(steps) {
			l.step = 0
		}
		if answered == *soakRequests/2 {
			early = liveBytes()
		}
		if sent < *soakRequests {
			advance(response.RequestID - 1)
		}
	}
	late := liveBytes()
	t.Logf("%d requests; %d KiB live at the middle, and %d KiB at the end", sent, early>>10, late>>10)
	if late > early+4<<20 {
		t.Errorf("live memory grew from %d to %d bytes", early, late)
	}
}
