package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/rules-shader/rules_shader/tools/internal/spirvtools"
)

// moduleFlags is what validate reads of a compiler.FileInfo.
type moduleFlags struct {
	Name      string
	ToolFlags []string
}

// validate runs spirv-val on the very files that ship.
func (r *request) validate() error {
	recorded, err := r.recordedFlags()
	if err != nil {
		return err
	}
	modules := make([]spirvtools.Module, len(recorded))
	for i, module := range recorded {
		path := filepath.Join(r.directory, module.Name)
		if r.directory == "" {
			path = r.shaders[i]
		}
		code, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		modules[i] = spirvtools.Module{Name: path, Code: code, Flags: module.ToolFlags}
	}
	if err := spirvtools.Validate(r.ctx, r.tool, modules, filepath.Dir(r.stamp)); err != nil {
		return err
	}
	return r.write(r.stamp, nil)
}

// recordedFlags has an element for each module. Imported modules all take the request's own flags.
func (r *request) recordedFlags() ([]moduleFlags, error) {
	if r.reflection == "" {
		return slices.Repeat([]moduleFlags{{ToolFlags: r.rest}}, len(r.shaders)), nil
	}
	text, err := os.ReadFile(r.reflection)
	if err != nil {
		return nil, err
	}
	var manifest struct{ Files []moduleFlags }
	if err := json.Unmarshal(text, &manifest); err != nil || len(manifest.Files) == 0 || r.directory == "" && len(manifest.Files) != len(r.shaders) {
		return nil, fmt.Errorf("%s: error: the file is damaged", r.reflection)
	}
	return manifest.Files, nil
}

func (r *request) validateMetal() error {
	for _, path := range r.shaders {
		if filepath.Base(path) == manifestName {
			continue
		}
		cmd := exec.CommandContext(r.ctx, r.tool.Path, append(slices.Clip(r.rest), "-x", "metal", path)...)
		if output, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("%s: error: the Metal compiler failed (%w):\n%s", path, err, output)
		}
	}
	return r.write(r.stamp, nil)
}
