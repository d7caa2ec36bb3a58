package judge

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/binary"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"testing"
)

//go:embed testdata/gl.c
var glRunner string

// A GLProgram is GLSL or ESSL for OpenGL, with what the host gives it.
type GLProgram struct {
	Name string // for messages
	// Stages holds the sources by their suffix, such as "vert".
	Stages map[string][]byte
	// Uniforms sets loose uniforms by name; an integer or bool takes its value from a float.
	Uniforms  map[string][]float32
	Resources []GLResource
	// Count is the number of workgroups along x, where 0 means 1, or of vertices, where 0 means 3.
	Count         int
	Width, Height int
	// DrawBuffer, from 0 to 7, is the one that the picture comes from.
	DrawBuffer int
	Geometry
}

// A GLResource is a Resource at the unit or binding point Binding. A sampler
// or uniform block with the given Name is pointed at it, as a host would do.
type GLResource struct {
	Resource
	Name string
}

type glAction int

const (
	glLink glAction = iota
	glDispatch
	glDraw
)

// GLLogs compiles and links the programs on Mesa, in one process. It returns
// the driver's log for each that fails, and "" for the others.
func GLLogs(programs []GLProgram) ([]string, error) {
	logs, _, err := runGL(glLink, programs)
	return logs, err
}

// LinkGL reports each program that Mesa does not link as a test error.
func LinkGL(t testing.TB, programs []GLProgram) {
	t.Helper()
	mustRunGL(t, glLink, programs)
}

// ComputeGL is Compute on Mesa's OpenGL. Without resources, a program gets CaseWords zeroed words at binding 0.
func ComputeGL(t testing.TB, programs []GLProgram) [][]int32 {
	t.Helper()
	programs = slices.Clone(programs)
	for i := range programs {
		if len(programs[i].Resources) == 0 {
			programs[i].Resources = []GLResource{{Resource: Resource{Kind: StorageBuffer, Data: make([]byte, 4*CaseWords)}}}
		}
	}
	return wordsOf(t, mustRunGL(t, glDispatch, programs))
}

// RenderGL draws triangles into an RGBA8 picture cleared to zero. Without attributes, every vertex input gets
// (-1, -1), (3, -1) and (-1, 3). The first row is the one at y = -1, and front faces are those of Render,
// so equal shaders give equal bytes.
func RenderGL(t testing.TB, programs []GLProgram) [][]byte {
	t.Helper()
	return mustRunGL(t, glDraw, programs)
}

func mustRunGL(t testing.TB, action glAction, programs []GLProgram) [][]byte {
	t.Helper()
	logs, results, err := runGL(action, programs)
	if err != nil {
		t.Fatal(err)
	}
	for i, log := range logs {
		if log != "" {
			t.Errorf("Mesa refuses %s: %s\n%s", programs[i].Name, log, bytes.Join(slices.Collect(maps.Values(programs[i].Stages)), nil))
		}
	}
	if t.Failed() {
		t.FailNow()
	}
	return results
}

var (
	glShaderTypes = map[string]int{"vert": 0x8b31, "tesc": 0x8e88, "tese": 0x8e87, "geom": 0x8dd9, "frag": 0x8b30, "comp": 0x91b9}
	esVersion     = regexp.MustCompile(`#\s*version\s+(100|3\d0\s+es)`)
)

// encode appends the job in the format that testdata/gl.c describes.
func (p *GLProgram) encode(out *encoder, action glAction) {
	es, count := slices.ContainsFunc(slices.Collect(maps.Values(p.Stages)), esVersion.Match), 1
	if action == glDraw {
		count = 3
	}
	out.words(int(action), number(es), cmp.Or(p.Count, count), p.Width, p.Height, p.DrawBuffer, len(p.Stages))
	for _, suffix := range slices.Sorted(maps.Keys(p.Stages)) {
		out.words(glShaderTypes[suffix])
		out.blob(p.Stages[suffix])
	}
	out.words(len(p.Uniforms))
	for name, value := range p.Uniforms {
		out.blob([]byte(name))
		out.blob(Bytes(value))
	}
	out.words(len(p.Resources))
	for _, r := range p.Resources {
		out.words(int(r.Kind), r.Binding)
		out.words(r.image()...)
		out.blob([]byte(r.Name))
		out.blob(r.Data)
	}
	p.Geometry.encode(out)
}

// GLEnv returns the environment that makes a program use Mesa's software OpenGL.
func GLEnv() []string {
	return append(os.Environ(), "XDG_RUNTIME_DIR="+os.TempDir(), "LIBGL_ALWAYS_SOFTWARE=1", "MESA_SHADER_CACHE_DISABLE=true", "LP_NUM_THREADS=0")
}

func runGL(action glAction, programs []GLProgram) (logs []string, results [][]byte, err error) {
	runner, err := CProgram("gl", glRunner, "-lEGL", "-lOpenGL")
	if err != nil {
		return nil, nil, err
	}
	var in encoder
	var stderr bytes.Buffer
	for i := range programs {
		programs[i].encode(&in, action)
	}
	cmd := exec.Command(runner)
	cmd.Env, cmd.Stdin, cmd.Stderr = GLEnv(), bytes.NewReader(in), &stderr
	out, err := cmd.Output()
	next := func() (blob []byte) {
		end := min(4+int(binary.LittleEndian.Uint32(out)), len(out))
		blob, out = out[4:end], out[end:]
		return blob
	}
	for len(out) >= 8 {
		logs, results = append(logs, string(next())), append(results, next())
	}
	if len(logs) < len(programs) {
		return nil, nil, fmt.Errorf("the driver stopped at %s: %v\n%s", programs[len(logs)].Name, err, stderr.Bytes())
	}
	return logs, results, err
}
