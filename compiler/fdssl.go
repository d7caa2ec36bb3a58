package compiler

import (
	"cmp"
	"path"

	"github.com/rules-shader/rules_shader/compiler/internal/front/fdssl"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
)

// An .fdssl file gives the GPU its programs, or without any its functions. It gives the CPU its functions.
type fdsslLanguage struct{}

func (fdsslLanguage) preprocess(j *job, u *unit, files []string) {
	name := path.Clean(files[0])
	text, err := pp.ReadFile(j.fs, name)
	if u.visit(name, err == nil); err != nil {
		u.diags.Errorf(0, "cannot read '%s': %v", files[0], err)
		return
	}
	u.set.Add(name, text, 0)
}

func (l fdsslLanguage) expand(j *job, u *unit, file string) []byte {
	l.preprocess(j, u, []string{file})
	return mainText(u)
}

func (fdsslLanguage) check(j *job, u *unit, s side) (programs []*program) {
	file := u.set.Files()[0]
	result := fdssl.Compile(file, j.targetWithoutDoubles(), u.diags)
	if result == nil {
		return nil
	}
	fileName, librarySide := baseName(file.Path), s&cpu
	if len(result.Programs) == 0 && s&gpu != 0 {
		librarySide = s
		j.requireStage(u, "add a vertex or a fragment shader")
	}
	for _, p := range result.Programs {
		built := &program{name: cmp.Or(p.Name, fileName), side: gpu}
		for _, m := range p.Stages {
			if j.stage == stage.None || j.stage == m.Entry.Stage {
				built.stages = append(built.stages, programStage{name: built.name, module: m})
			}
		}
		if s&gpu != 0 && (j.Entry == "" || j.Entry == built.name) && len(built.stages) > 0 {
			programs = append(programs, built)
		}
	}
	if s&gpu != 0 && len(programs) == 0 && (j.Entry != "" || j.stage != stage.None) {
		m := u.diags.Errorf(file.Pos(0), "the file has no %s", j.selection("program"))
		for _, p := range result.Programs[:min(len(result.Programs), shownChoices)] {
			m.Notef(p.Pos, "it has '%s'", cmp.Or(p.Name, fileName))
		}
	}
	if librarySide != 0 {
		programs = append(programs, &program{name: fileName, side: librarySide, stages: []programStage{{name: fileName, module: result.Library}}})
	}
	return programs
}

// targetWithoutDoubles names the first target that has no 64-bit floats, if there is one.
func (j *job) targetWithoutDoubles() string {
	for _, t := range j.targets {
		if l := t.Language; l == target.GLSL && t.Version < 400 || l == target.ESSL || l == target.WGSL || l == target.MSL || l == target.ReShade {
			return t.String()
		}
	}
	return ""
}
