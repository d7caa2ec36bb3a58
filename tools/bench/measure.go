package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A cost is what some work took. Zero means not measured.
type cost struct {
	Wall, CPU time.Duration
	PeakBytes int64
}

// plus returns the cost of doing one piece of work after another.
func (c cost) plus(d cost) cost {
	return cost{c.Wall + d.Wall, c.CPU + d.CPU, max(c.PeakBytes, d.PeakBytes)}
}

func (c cost) per(count int) cost {
	return cost{c.Wall / time.Duration(count), c.CPU / time.Duration(count), c.PeakBytes}
}

const measureVerb = "--measure"

// measure runs a command in dir. It goes through a fresh copy of this program, because Linux
// counts the memory of a process's parent in its peak.
func measure(dir string, command ...string) (cost, error) {
	self, err := os.Executable()
	if err != nil {
		return cost{}, err
	}
	cmd := exec.Command(self, append([]string{measureVerb}, command...)...)
	var messages strings.Builder
	cmd.Dir, cmd.Stderr = dir, &messages
	report, err := cmd.Output()
	if err != nil {
		return cost{}, fmt.Errorf("%.200s: %w\n%s", strings.Join(command, " "), err, &messages)
	}
	var c cost
	return c, json.Unmarshal(report, &c)
}

func measureChild(command []string) (status int) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stderr = os.Stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	c := usageCost(cmd.ProcessState.SysUsage().(*syscall.Rusage))
	c.Wall = time.Since(start)
	json.NewEncoder(os.Stdout).Encode(c)
	return 0
}

func usageCost(usage *syscall.Rusage) cost {
	c := cost{CPU: time.Duration(usage.Utime.Nano() + usage.Stime.Nano()), PeakBytes: int64(usage.Maxrss)}
	if runtime.GOOS != "darwin" {
		c.PeakBytes *= 1024
	}
	return c
}

// A contender is one way of doing a piece of work.
type contender struct {
	name string
	run  func() (cost, error)
}

// commands is a contender that runs commands in turn, and divides their cost among some items.
func commands(name, dir string, items int, list [][]string) contender {
	return contender{name, func() (total cost, err error) {
		for _, command := range list {
			c, err := measure(dir, command...)
			if err != nil {
				return total, err
			}
			total = total.plus(c)
		}
		return total.per(items), nil
	}}
}

// medians runs the contenders in rotation, so that they meet the same noise.
func (b *bench) medians(contenders []contender) ([]cost, error) {
	samples := make([][]cost, len(contenders))
	for range b.runs {
		for i, c := range contenders {
			sample, err := c.run()
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], sample)
		}
	}
	costs := make([]cost, len(contenders))
	for i := range costs {
		costs[i] = median(samples[i])
	}
	return costs, nil
}

// compare reports a row for each contender. The first is ours. With a headline, the others go in the chart.
func (b *bench) compare(headline, work string, contenders ...contender) error {
	costs, err := b.medians(contenders)
	for i, c := range costs {
		b.row(work, contenders[i].name, c, costs[0])
		if work = ""; headline != "" && i > 0 {
			b.bars = append(b.bars, bar{headline, contenders[i].name, float64(c.Wall) / float64(costs[0].Wall)})
		}
	}
	return err
}

func median(samples []cost) cost {
	middle := func(field func(cost) int64) cost {
		slices.SortFunc(samples, func(a, b cost) int { return cmp.Compare(field(a), field(b)) })
		return samples[len(samples)/2]
	}
	return cost{
		Wall:      middle(func(c cost) int64 { return int64(c.Wall) }).Wall,
		CPU:       middle(func(c cost) int64 { return int64(c.CPU) }).CPU,
		PeakBytes: middle(func(c cost) int64 { return c.PeakBytes }).PeakBytes,
	}
}
