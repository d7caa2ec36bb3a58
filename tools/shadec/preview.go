package main

import (
	"fmt"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/tools/internal/files"
	"github.com/rules-shader/rules_shader/tools/internal/flags"
	"github.com/rules-shader/rules_shader/tools/internal/preview"
	"github.com/rules-shader/rules_shader/tools/internal/preview/page"
)

func previewVerb(c *command, args []string) error {
	output, portText := "", "0"
	a, err := c.parse(args,
		flags.Text("-o", "PAGE.html", "write one self-contained page, and serve nothing", &output),
		flags.Text("--port", "N", "listen on this port of 127.0.0.1, not on any free one", &portText))
	if err != nil {
		return err
	}
	port, err := strconv.ParseUint(portText, 10, 16)
	switch targets := a.Options.Targets; {
	case err != nil:
		return flags.Errorf("--port takes a number up to 65535, not %q", portText)
	case len(targets) > 1 || len(targets) == 1 && !slices.Contains([]string{"essl", "essl:100", "essl:300"}, targets[0]):
		return flags.Errorf("the preview runs essl:300, or with --target=essl:100 WebGL 1")
	}
	if err := a.Options.Validate(); err != nil {
		return err
	}
	paths := withPartner(a.Files())
	compile := func() *page.Snapshot { return page.Compile(c.ctx, files.Host{}, paths, a.Options) }
	if output != "" {
		snapshot := compile()
		if snapshot.Err != nil {
			return snapshot.Err
		}
		c.print(snapshot.Diagnostics)
		return c.write([]files.Output{{Path: output, Data: snapshot.HTML(false)}}, snapshot.Inputs)
	}
	server, err := preview.Listen(int(port))
	if err != nil {
		return err
	}
	return c.untilInterrupted(func() error {
		fmt.Fprintln(c.stdout, "previewing at", server.URL())
		return server.Serve(c.ctx, compile)
	})
}

// withPartner adds to a lone vertex or fragment shader the other stage of its name, if that exists.
func withPartner(paths []string) []string {
	name, stage := compiler.StageOf(paths[0])
	if len(paths) > 1 || stage != "vert" && stage != "frag" {
		return paths
	}
	swap := strings.NewReplacer("vert", "frag", "frag", "vert", "vs", "fs", "fs", "vs")
	partner := path.Join(path.Dir(paths[0]), name+swap.Replace(path.Base(paths[0])[len(name):]))
	if _, err := os.Stat(partner); err != nil || partner == path.Clean(paths[0]) {
		return paths
	}
	return []string{partner, paths[0]}
}
