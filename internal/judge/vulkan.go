package judge

import (
	"bytes"
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

//go:embed testdata/vulkan.c
var vulkanRunner string

// ResourceKind says how a shader sees a Resource. The values are Vulkan's descriptor types.
type ResourceKind uint32

// The kinds of resource. Samplers repeat and take the nearest texel; images are RGBA8, normalised.
const (
	Sampler         ResourceKind = 0
	CombinedTexture ResourceKind = 1
	Texture         ResourceKind = 2
	StorageImage    ResourceKind = 3
	UniformBuffer   ResourceKind = 6
	StorageBuffer   ResourceKind = 7
)

// A Resource is one descriptor, in one of the sets 0 to 3.
type Resource struct {
	Kind          ResourceKind
	Set, Binding  int
	Data          []byte // a buffer's bytes, or an image's rows, layer after layer and level after level
	Width, Height int    // of an image
	Shape         Shape
	Layers        int // the slices, layers or faces of an image; 0 means 1
	Levels        int // 0 means 1
	// Depth makes an image hold 16-bit depths, and a sampler compare with them by <=.
	Depth bool
}

// A Shape is how a shader sees the layers of an image.
type Shape int

// The shapes of image.
const (
	Flat Shape = iota
	Volume
	Cube
	FlatArray
	CubeArray
)

// image returns the words by which the runners know the resource's image.
func (r *Resource) image() []int {
	return []int{r.Width, r.Height, int(r.Shape), max(r.Layers, 1), max(r.Levels, 1), number(r.Depth)}
}

func number(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Geometry is what a draw may have besides a count of vertices.
type Geometry struct {
	// Attributes holds, for each location from 0, a vec4 for each vertex.
	Attributes                 [][]byte
	FirstVertex, FirstInstance int
	Instances                  int // 0 means 1
	// DepthTest keeps only the fragments that are nearer than those before them.
	DepthTest bool
}

func (g *Geometry) encode(out *encoder) {
	out.words(g.FirstVertex, g.FirstInstance, max(g.Instances, 1), number(g.DepthTest), len(g.Attributes))
	for _, values := range g.Attributes {
		out.blob(values)
	}
}

// An encoder collects the input of a runner.
type encoder []byte

func (e *encoder) words(values ...int) {
	for _, v := range values {
		*e = binary.LittleEndian.AppendUint32(*e, uint32(v))
	}
}

func (e *encoder) blob(data []byte) {
	e.words(len(data))
	*e = append(*e, data...)
}

// Inputs is what the host gives to the shaders of one job.
type Inputs struct {
	Resources      []Resource
	PushConstants  []byte
	Specialization map[uint32]uint32 // 32-bit values by constant_id
}

// A Dispatch runs a compute shader whose entry point is main.
type Dispatch struct {
	Name   string // for messages
	Module []byte
	Groups int // workgroups along x; 0 means 1
	Inputs
}

// A Draw renders triangles into an RGBA8 image cleared to zero.
type Draw struct {
	Name             string // for messages
	Vertex, Fragment []byte
	Vertices         int // 0 means 3
	Width, Height    int
	Inputs
	Geometry
}

// Compute runs the dispatches on lavapipe, in one process. It returns, for each,
// the words that its first storage buffer holds afterwards.
func Compute(t testing.TB, dispatches []Dispatch) [][]int32 {
	t.Helper()
	jobs := make([]job, len(dispatches))
	for i, d := range dispatches {
		jobs[i] = job{name: d.Name, modules: [2][]byte{d.Module}, count: max(d.Groups, 1), Inputs: d.inputs()}
	}
	return wordsOf(t, runVulkan(t, jobs))
}

// inputs gives a dispatch without resources the buffer of a Case.
func (d *Dispatch) inputs() Inputs {
	in := d.Inputs
	if len(in.Resources) == 0 {
		in.Resources = []Resource{{Kind: StorageBuffer, Data: make([]byte, 4*CaseWords)}}
	}
	return in
}

func wordsOf(t testing.TB, buffers [][]byte) [][]int32 {
	words := make([][]int32, len(buffers))
	for i, data := range buffers {
		words[i] = make([]int32, len(data)/4)
		if _, err := binary.Decode(data, binary.LittleEndian, words[i]); err != nil {
			t.Fatal(err)
		}
	}
	return words
}

// Render runs the draws on lavapipe, in one process, and returns each one's rows, from the top.
func Render(t testing.TB, draws []Draw) [][]byte {
	t.Helper()
	return runVulkan(t, drawJobs(draws))
}

// RenderEach is Render for draws that may crash or hang the driver. Those give no picture.
func RenderEach(draws []Draw) (pictures [][]byte, err error) {
	for jobs := drawJobs(draws); len(pictures) < len(jobs); {
		done, err := runUntilFailure(jobs[len(pictures):])
		if pictures = append(pictures, done...); errors.Is(err, errJob) {
			pictures = append(pictures, nil)
		} else if err != nil {
			return nil, err
		}
	}
	return pictures, nil
}

func drawJobs(draws []Draw) []job {
	jobs := make([]job, len(draws))
	for i, d := range draws {
		jobs[i] = job{d.Name, [2][]byte{d.Vertex, d.Fragment}, max(d.Vertices, 3), d.Width, d.Height, d.Inputs, d.Geometry}
	}
	return jobs
}

// Bytes returns fixed-size values, such as slices of float32, as a buffer holds them.
func Bytes(values ...any) []byte {
	var data []byte
	for _, v := range values {
		var err error
		if data, err = binary.Append(data, binary.LittleEndian, v); err != nil {
			panic(err)
		}
	}
	return data
}

// PixelDifference returns the largest difference in any channel of two pictures, or 256 if their sizes differ.
func PixelDifference(a, b []byte) int {
	if len(a) != len(b) {
		return 256
	}
	worst := 0
	for i := range a {
		worst = max(worst, int(max(a[i], b[i])-min(a[i], b[i])))
	}
	return worst
}

// vulkanEnv returns the environment that makes a Vulkan program use lavapipe. It prefers the
// driver installed with spirv-val, which is newer than most systems' own.
func vulkanEnv(scratch string) ([]string, error) {
	env := append(os.Environ(), "XDG_RUNTIME_DIR="+scratch, "MESA_SHADER_CACHE_DISABLE=true")
	if os.Getenv("VK_ICD_FILENAMES") != "" {
		return env, nil
	}
	validator, _ := exec.LookPath("spirv-val")
	validator, _ = filepath.EvalSymlinks(validator)
	for _, prefix := range []string{filepath.Dir(filepath.Dir(validator)), "/usr"} {
		if found, _ := filepath.Glob(prefix + "/share/vulkan/icd.d/lvp_icd*.json"); len(found) > 0 {
			return append(env, "VK_ICD_FILENAMES="+found[0]), nil
		}
	}
	return nil, errors.New("lavapipe is not installed: tools/test installs the judges")
}

type job struct {
	name                 string
	modules              [2][]byte
	count, width, height int
	Inputs
	Geometry
}

// encode appends the job in the format that testdata/vulkan.c describes.
func (j *job) encode(out *encoder) {
	out.words(j.count, j.width, j.height)
	out.blob(j.modules[0])
	out.blob(j.modules[1])
	out.blob(j.PushConstants)
	out.words(len(j.Specialization))
	for _, id := range slices.Sorted(maps.Keys(j.Specialization)) {
		out.words(int(id), int(j.Specialization[id]))
	}
	out.words(len(j.Resources))
	for _, r := range j.Resources {
		out.words(int(r.Kind), r.Set, r.Binding)
		out.words(r.image()...)
		out.blob(r.Data)
	}
	j.Geometry.encode(out)
}

func runVulkan(t testing.TB, jobs []job) [][]byte {
	t.Helper()
	results, err := runUntilFailure(jobs)
	if err != nil {
		t.Fatal(err)
	}
	return results
}

var errJob = errors.New("lavapipe failed")

// runUntilFailure returns the results of the jobs before the first that fails.
func runUntilFailure(jobs []job) (results [][]byte, err error) {
	runner, err := CProgram("vulkan", vulkanRunner, "-lvulkan")
	if err != nil {
		return nil, err
	}
	var in encoder
	for i := range jobs {
		jobs[i].encode(&in)
	}
	var stderr bytes.Buffer
	cmd := exec.Command(runner)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(in), &stderr
	if cmd.Env, err = vulkanEnv(filepath.Dir(runner)); err != nil {
		return nil, err
	}
	out, err := cmd.Output()
	for len(out) >= 4 && len(out)-4 >= int(binary.LittleEndian.Uint32(out)) {
		end := 4 + binary.LittleEndian.Uint32(out)
		results, out = append(results, out[4:end]), out[end:]
	}
	if n := len(results); n < len(jobs) {
		return results, fmt.Errorf("%w in job %d %s: %v\n%s", errJob, n, jobs[n].name, err, stderr.Bytes())
	}
	return results, err
}
