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
	words := make([][]int32, len(programs))
	for i, data := range mustRunGL(t, glDispatch, programs) {
		words[i] = make([]int32, len(data)/4)
		if _, err := binary.Decode(data, binary.LittleEndian, words[i]); err != nil {
			t.Fatal(err)
		}
	}
	return words
}

// RenderGL draws triangles into an RGBA8 picture cleared to zero. Every vertex input gets (-1, -1), (3, -1)
// and (-1, 3). The first row is the one at y = -1, as it is for Render, so equal shaders give equal bytes.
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

// encode returns the job in the format that testdata/gl.c describes.
func (p *GLProgram) encode(action glAction) []byte {
	var job []byte
	words := func(values ...int) {
		for _, v := range values {
			job = binary.LittleEndian.AppendUint32(job, uint32(v))
		}
	}
	blob := func(data []byte) { job = append(binary.LittleEndian.AppendUint32(job, uint32(len(data))), data...) }
	es, count := 0, 1
	if slices.ContainsFunc(slices.Collect(maps.Values(p.Stages)), esVersion.Match) {
		es = 1
	}
	if action == glDraw {
		count = 3
	}
	words(int(action), es, cmp.Or(p.Count, count), p.Width, p.Height, len(p.Stages))
	for _, suffix := range slices.Sorted(maps.Keys(p.Stages)) {
		words(glShaderTypes[suffix])
		blob(p.Stages[suffix])
	}
	words(len(p.Uniforms))
	for name, value := range p.Uniforms {
		blob([]byte(name))
		blob(Bytes(value))
	}
	words(len(p.Resources))
	for _, r := range p.Resources {
		words(int(r.Kind), r.Binding, r.Width, r.Height)
		blob([]byte(r.Name))
		blob(r.Data)
	}
	return job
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
	var in, stderr bytes.Buffer
	for i := range programs {
		in.Write(programs[i].encode(action))
	}
	cmd := exec.Command(runner)
	cmd.Env, cmd.Stdin, cmd.Stderr = GLEnv(), &in, &stderr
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
