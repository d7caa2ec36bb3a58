package main

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"syscall"
	"testing/fstest"
	"time"

	"github.com/rules-shader/rules_shader/compiler"
)

// inProcess is a contender that compiles some shaders in turn, and gives the mean cost of one.
func inProcess(name string, fsys fs.FS, shaders []string, options compiler.Options) contender {
	now := func() cost {
		var usage syscall.Rusage
		syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
		return usageCost(&usage)
	}
	return contender{name, func() (cost, error) {
		start, before := time.Now(), now()
		for _, shader := range shaders {
			if _, err := compiler.Compile(context.Background(), fsys, []string{shader}, options); err != nil {
				return cost{}, err
			}
		}
		return cost{Wall: time.Since(start), CPU: now().CPU - before.CPU}.per(len(shaders)), nil
	}}
}

func (b *bench) api() error {
	c, err := b.corpus()
	if err != nil {
		return err
	}
	fsys := fstest.MapFS{}
	for _, name := range slices.Concat(c.shaders, c.headers) {
		data, err := fs.ReadFile(os.DirFS(b.corpusDir), name)
		if err != nil {
			return err
		}
		fsys[name] = &fstest.MapFile{Data: data}
	}
	var contenders []contender
	for _, target := range []string{"spirv", "glsl:450-vulkan", "essl:320", "hlsl:6.0", "wgsl", "msl"} {
		options := compiler.Options{Targets: []string{target}, Env: b.env, IncludeDirs: []string{"."}}
		shaders := slices.DeleteFunc(slices.Clone(c.shaders), func(shader string) bool {
			_, err := inProcess("", fsys, []string{shader}, options).run()
			return err != nil
		})
		if len(shaders) > 0 {
			contenders = append(contenders, inProcess(fmt.Sprintf("to %s (mean of %d)", target, len(shaders)), fsys, shaders, options))
		}
	}
	return b.compare("", "One real shader through the Go API", contenders...)
}
