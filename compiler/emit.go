package compiler

import (
	"github.com/rules-shader/rules_shader/compiler/internal/back/c"
	"github.com/rules-shader/rules_shader/compiler/internal/back/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/back/hlsl"
	"github.com/rules-shader/rules_shader/compiler/internal/back/msl"
	"github.com/rules-shader/rules_shader/compiler/internal/back/spirv"
	"github.com/rules-shader/rules_shader/compiler/internal/back/wgsl"
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/reflection"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// backEnd returns the function that writes a language. It may change its module.
func backEnd(l target.Language) func(*ir.Module, target.Options, *diag.List) target.Output {
	switch l {
	case target.SPIRV:
		return spirv.Emit
	case target.GLSL, target.ESSL:
		return glsl.Emit
	case target.HLSL:
		return hlsl.Emit
	case target.ReShade:
		return hlsl.EmitReShade
	case target.WGSL:
		return wgsl.Emit
	case target.MSL:
		return msl.Emit
	}
	return c.Emit
}

// emitAll adds every target's files to result. It uses up the build's modules.
func (j *job) emitAll(b *build, result *Result) (err error) {
	var interfaces []reflection.Interface
	if j.Reflect {
		interfaces = b.interfaces()
	}
	var files []File
	var manifests []*Manifest
	for n, t := range j.targets {
		outputs := j.emit(b, t, n == len(j.targets)-1)
		targetFiles := b.files(t, outputs)
		if files = append(files, targetFiles...); j.Reflect {
			manifests = append(manifests, b.manifest(t, targetFiles, interfaces))
		}
	}
	if result.Warnings, err = j.report(b.units); err == nil {
		result.Files, result.Manifests = files, manifests
	}
	return err
}

// emit runs a back end on each module of its side, and adds what it reports to their units.
func (j *job) emit(b *build, t target.Target, isLastUse bool) []target.Output {
	outputs, reports := make([]target.Output, len(b.modules)), make([]diag.List, len(b.modules))
	inParallel(len(b.modules), func(i int) {
		m := b.modules[i]
		if m.side&sideOf(t) == 0 || j.ctx.Err() != nil {
			return
		}
		module, options := m.module, j.emitConfig
		// BuildLang defines a uniform's value as a default for the host.
		options.HostDefaults = options.HostDefaults || j.language == buildLanguage{}
		if t.Language != target.SPIRV {
			if wide, pos := module.FindWide(); wide != types.Invalid {
				reports[i].Errorf(pos, "%s cannot express %s, which needs spirv", t, module.Types.Name(wide))
				return
			}
		}
		if m.feedsVertices {
			options.FlipY, options.Depth = false, target.KeepDepth
		}
		if !isLastUse {
			module = module.Clone()
		}
		if options.Target, options.Name = t, m.name; j.keepsPositions() {
			options.Sources = b.units[m.units[0]].set
		}
		outputs[i] = backEnd(t.Language)(module, options, &reports[i])
	})
	for i, m := range b.modules {
		if len(reports[i].Messages) > 0 {
			resolved := reports[i].Resolve(b.units[m.units[0]].set)
			for _, n := range m.units {
				b.units[n].emitted = append(b.units[n].emitted, resolved...)
			}
		}
	}
	return outputs
}

// files lists a target's outputs under their names, each once.
func (b *build) files(t target.Target, outputs []target.Output) []File {
	var files []File
	seen, targetName := map[string]bool{}, t.String()
	for _, p := range b.programs {
		for _, f := range p.files {
			if p.side&sideOf(t) == 0 || seen[f.name] {
				continue
			}
			seen[f.name] = true
			out := &outputs[f.module]
			files = append(files, File{
				Name: f.name + t.Language.Extension(), Stage: b.modules[f.module].module.Entry.Stage.Suffix(), Target: targetName,
				Entry: out.Entry, Code: out.Code, ToolFlags: out.ToolFlags, Slots: out.Slots, LineFiles: out.Files,
			})
		}
	}
	return files
}
