package main

import (
	"errors"
	"fmt"
	"html"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A report is printed as it grows, and may then replace the figures in the manual.
type report struct {
	sections []*section
	bars     []bar
}

// A section is the Markdown of one suite.
type section struct {
	name, text string
	hasTable   bool
}

// A bar says how many times faster than a peer we did some work.
type bar struct {
	work, peer string
	ratio      float64
}

func (r *report) begin(name, conditions string) {
	r.sections = append(r.sections, &section{name: name})
	fmt.Printf("\n### %s\n\n", name)
	r.printf("%s\n\n", conditions)
}

func (r *report) printf(format string, args ...any) {
	fmt.Printf(format, args...)
	r.sections[len(r.sections)-1].text += fmt.Sprintf(format, args...)
}

func (r *report) row(work, by string, c, first cost) {
	if s := r.sections[len(r.sections)-1]; !s.hasTable {
		s.hasTable = true
		r.printf("| Work | By | Wall | CPU | Peak memory | Wall, relative | CPU, relative |\n|---|---|--:|--:|--:|--:|--:|\n")
	}
	r.printf("| %s | %s | %s | %s | %s | %s | %s |\n", work, by, duration(c.Wall), duration(c.CPU),
		quotient("%.0f MB", c.PeakBytes, 1e6), quotient("%.1fx", c.Wall, first.Wall), quotient("%.1fx", c.CPU, first.CPU))
}

func quotient[T ~int64](format string, value, unit T) string {
	if value == 0 || unit == 0 {
		return ""
	}
	return fmt.Sprintf(format, float64(value)/float64(unit))
}

func duration(d time.Duration) string {
	if d >= 999*time.Millisecond {
		return quotient("%.3g s", d, time.Second)
	}
	return quotient("%.3g ms", d, time.Millisecond)
}

// save replaces what stands under each suite's heading in performance.md. Only a run that
// includes the main comparison redraws the chart.
func (r *report) save(docs string) error {
	path := filepath.Join(docs, "performance.md")
	page, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	parts := strings.Split(string(page), "\n### ")
	for _, s := range r.sections {
		i := slices.IndexFunc(parts, func(part string) bool { return strings.HasPrefix(part, s.name+"\n") })
		if i < 0 {
			i, parts = len(parts), append(parts, "")
		}
		parts[i] = s.name + "\n\n" + s.text
		if s.name == "bazel" {
			err = os.WriteFile(filepath.Join(docs, "speed.svg"), chart(r.bars), 0o666)
		}
	}
	return errors.Join(err, os.WriteFile(path, []byte(strings.Join(parts, "\n### ")), 0o666))
}

// chart draws the bars on a logarithmic scale, from the line at which the peer is as fast as we are.
func chart(bars []bar) []byte {
	const width, origin, perDecade, top, pitch = 760, 380, 150, 56, 26
	x := func(ratio float64) float64 { return origin + perDecade*math.Log10(min(max(ratio, 0.7), 200)) }
	bottom := top + pitch*len(bars)
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d" width="%[1]d" font-family="system-ui, sans-serif" font-size="13">
<rect width="100%%" height="100%%" rx="8" fill="#fff"/>
<text x="20" y="32" font-size="16" font-weight="600" fill="#1f2328">How many times faster than the peer, in wall time</text>
`, width, bottom+34)
	for _, ratio := range []float64{1, 3, 10, 30, 100} {
		svg = fmt.Appendf(svg, `<path d="M%.0f %dV%d" stroke="#d1d9e0"/><text x="%.0[1]f" y="%[4]d" text-anchor="middle" fill="#59636e">%[5]g×</text>`+"\n",
			x(ratio), top-4, bottom, bottom+18, ratio)
	}
	for i, b := range bars {
		y, colour := top+pitch*i, "#0969da"
		if strings.Contains(b.peer, "naga") {
			colour = "#bc4c00"
		}
		svg = fmt.Appendf(svg, `<text x="20" y="%d" fill="#1f2328">%s</text><text x="%d" y="%[1]d" text-anchor="end" fill="#59636e">%[4]s</text>`,
			y+14, html.EscapeString(b.work), origin-26, html.EscapeString(b.peer))
		svg = fmt.Appendf(svg, `<rect x="%.1f" y="%d" width="%.1f" height="18" fill="%s"/><text x="%.1f" y="%d" font-weight="600" fill="#1f2328">%.1f×</text>`+"\n",
			min(origin, x(b.ratio)), y, math.Abs(x(b.ratio)-origin), colour, max(origin, x(b.ratio))+6, y+14, b.ratio)
	}
	return append(svg, "</svg>\n"...)
}
