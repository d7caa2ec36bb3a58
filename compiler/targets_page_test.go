package compiler_test

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rules-shader/rules_shader/compiler"
	"github.com/rules-shader/rules_shader/internal/judge"
)

var updateTargetsPage = flag.Bool("update-targets", false, "rewrite the generated parts of docs/targets.md")

// tableColumns lists the versions of each language, lowest first.
var tableColumns = []struct{ heading, language, versions string }{
	{"SPIR-V", "spirv", "vulkan1.0 vulkan1.1 vulkan1.2 vulkan1.3 opengl"},
	{"GLSL", "glsl", "110 120 130 140 150 330 400 410 420 430 440 450 460 450-vulkan 460-vulkan"},
	{"ESSL", "essl", "100 300 310 320 310-vulkan 320-vulkan"},
	{"HLSL", "hlsl", "5.0 5.1 6.0 6.1 6.2 6.3 6.4 6.5 6.6 6.7 6.8"},
	{"WGSL", "wgsl", ""},
	{"Metal", "msl", "2.1 2.2 2.3 2.4 3.0 3.1 3.2"},
	{"C", "c", ""},
}

const (
	withColor  = "layout(location = 0) in vec4 v; layout(location = 0) out vec4 o; "
	withBuffer = "layout(local_size_x = 4) in; layout(std430, binding = 0) buffer B { uint n; float f; uint all[]; }; "
)

// A tableRow is a shader that uses one feature.
type tableRow struct{ feature, stage, extension, declarations, body string }

func (row tableRow) shader() sources {
	text := "#version 460\n"
	if row.extension != "" {
		text += "#extension GL_" + row.extension + " : require\n"
	}
	return sources{"a." + row.stage: text + row.declarations + "\nvoid main() { " + row.body + " }\n"}
}

var tableRows = []tableRow{
	{"Vertex and fragment shaders", "frag", "", withColor, "o = v;"},
	{"Compute shaders, storage buffers", "comp", "", withBuffer, "n = all.length();"},
	{"Geometry shaders", "geom", "", "layout(points) in; layout(points, max_vertices = 1) out;", "gl_Position = gl_in[0].gl_Position; EmitVertex();"},
	{"Tessellation shaders", "tese", "", "layout(triangles) in;", "gl_Position = gl_TessCoord.xyzz;"},
	{"Task and mesh shaders", "task", "EXT_mesh_shader", "layout(local_size_x = 1) in;", "EmitMeshTasksEXT(1, 1, 1);"},
	{"Ray tracing shaders", "rmiss", "EXT_ray_tracing", "layout(location = 0) rayPayloadInEXT float t;", "t = gl_RayTmaxEXT;"},
	{"Ray queries", "comp", "EXT_ray_query", withBuffer, "rayQueryEXT q; n = uint(rayQueryProceedEXT(q));"},
	{"Unsigned integers, operators on bits", "frag", "", withColor, "o = vec4(uint(v.x) >> 1);"},
	{"`switch`, arrays as values", "frag", "", withColor, "float a[2] = float[](v.x, v.y); switch (int(v.z)) { case 0: a[0]++; default: o = vec4(a[0]); }"},
	{"Arrays of arrays", "frag", "", withColor, "float a[2][2]; a[1][int(v.y)] = v.x; o = vec4(a[1][1]);"},
	{"Matrices that are not square", "frag", "", withColor, "o = mat2x4(v, v) * v.xy;"},
	{"`double`", "frag", "", withColor, "o = vec4(double(v.x) * v.y);"},
	{"64-bit integers", "frag", "EXT_shader_explicit_arithmetic_types_int64", withColor, "o = vec4(int64_t(v.x) * 5l >> 32);"},
	{"16-bit floats", "frag", "EXT_shader_explicit_arithmetic_types_float16", withColor, "o = vec4(float16_t(v.x) * 3.0hf);"},
	{"Uniform blocks, push constants", "frag", "", withColor + "layout(binding = 0) uniform U { vec4 u; }; layout(push_constant) uniform P { vec4 p; };", "o = u + p;"},
	{"Specialization constants", "frag", "", withColor + "layout(constant_id = 0) const int k = 1;", "o = v * k;"},
	{"Textures, with combined or separate samplers", "frag", "", withColor +
		"layout(binding = 0) uniform sampler2D c; layout(binding = 1) uniform texture2D t; layout(binding = 2) uniform sampler s;",
		"o = texture(c, v.xy) + texture(sampler2D(t, s), v.zw);"},
	{"`texelFetch`, `textureSize`", "frag", "", withColor + "layout(binding = 0) uniform sampler2D c;", "o = texelFetch(c, textureSize(c, 0) / 2, 0);"},
	{"`textureGather`", "frag", "", withColor + "layout(binding = 0) uniform sampler2D c;", "o = textureGather(c, v.xy);"},
	{"Arrays of textures, any index", "frag", "", withColor + "layout(binding = 0) uniform sampler2D c[2]; layout(binding = 2) uniform U { uint i; };", "o = texture(c[i], v.xy);"},
	{"Storage images", "comp", "", withBuffer + "layout(binding = 1, rgba8) writeonly uniform image2D i;", "imageStore(i, ivec2(n), vec4(f));"},
	{"Shared memory, barriers, atomics", "comp", "", withBuffer + "shared uint s;", "s = 0; barrier(); atomicAdd(s, 1); barrier(); atomicMax(n, s);"},
	{"Subgroup operations", "comp", "KHR_shader_subgroup_arithmetic", withBuffer, "f = subgroupAdd(f);"},
	{"Buffer references", "comp", "EXT_buffer_reference", withBuffer + "layout(buffer_reference) buffer R { uint x; }; layout(push_constant) uniform P { R r; };", "n = r.x;"},
	{"Clip distances", "vert", "", withColor, "gl_Position = v; gl_ClipDistance[0] = v.x;"},
	{"Dual-source blending", "frag", "", withColor + "layout(location = 0, index = 1) out vec4 second;", "o = v; second = v;"},
}

// lowestVersion returns a cell of the table.
func lowestVersion(t *testing.T, shader sources, language, versions string) string {
	for i, version := range strings.Split(versions, " ") {
		options := compiler.Options{Targets: []string{strings.TrimSuffix(language+":"+version, ":")}}
		if _, err := compiler.Compile(t.Context(), shader.fs(), shader.stages(), options); err != nil {
			continue
		}
		if i == 0 {
			return "yes"
		}
		return version
	}
	return "no"
}

func featureTable(t *testing.T) string {
	table := "| Feature |"
	for _, column := range tableColumns {
		table += " " + column.heading + " |"
	}
	table += "\n|" + strings.Repeat("---|", len(tableColumns)+1) + "\n"
	for _, row := range tableRows {
		shader := row.shader()
		shader.compile(t, compiler.Options{Targets: []string{"spirv:vulkan1.3"}}) // so that "no" never stands for a wrong shader
		table += "| " + row.feature + " |"
		for _, column := range tableColumns {
			table += " " + lowestVersion(t, shader, column.language, column.versions) + " |"
		}
		table += "\n"
	}
	return table
}

// TestFeaturesAreValidGLSL gives glslang each feature in every version of GLSL and ESSL for OpenGL that takes it.
func TestFeaturesAreValidGLSL(t *testing.T) {
	outputs := map[string][]byte{}
	for _, column := range tableColumns[1:3] {
		for version := range strings.FieldsSeq(column.versions) {
			for _, row := range tableRows {
				options := compiler.Options{Targets: []string{column.language + ":" + version}}
				result, err := compiler.Compile(t.Context(), row.shader().fs(), row.shader().stages(), options)
				if err == nil && !strings.HasSuffix(version, "vulkan") {
					outputs[row.feature+" on "+options.Targets[0]+"."+row.stage] = result.Files[0].Code
				}
			}
		}
	}
	if len(outputs) < 8*len(tableRows) {
		t.Errorf("only %d outputs", len(outputs))
	}
	judge.ValidateGLSL(t, false, outputs)
}

// TestTargetsPage checks the feature table and the outputs that the manual shows.
func TestTargetsPage(t *testing.T) {
	path := judge.Root(t) + "/docs/targets.md"
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	page := string(data)
	part := func(name string) []int {
		return regexp.MustCompile(`(?s)<!-- ` + name + ` -->\n(.*?)<!-- end -->`).FindStringSubmatchIndex(page)[2:]
	}
	code := func(name string) string {
		at := part(name)
		_, fenced, _ := strings.Cut(page[at[0]:at[1]], "\n")
		return strings.TrimSuffix(fenced, "```\n")
	}
	outputs, glsl := "", map[string][]byte{}
	for _, shown := range [][2]string{{"glsl:330", "glsl"}, {"essl:100", "glsl"}, {"hlsl", "hlsl"}, {"wgsl", "wgsl"}, {"msl", "cpp"}, {"c", "c"}} {
		shader := sources{"fog.frag": code("source")}
		if shown[0] == "c" {
			shader = sources{"fog.glsl": code("library")}
		}
		file := shader.compile(t, compiler.Options{Targets: shown[:1]}).Files[0]
		if shown[1] == "glsl" {
			glsl[shown[0]+".frag"] = file.Code
		}
		outputs += fmt.Sprintf("`shadec %s --target=%s`\n\n```%s\n%s```\n\n", shader.stages()[0], shown[0], shown[1], file.Code)
	}
	judge.ValidateGLSL(t, false, glsl)
	for _, generated := range [][2]string{{"features", featureTable(t)}, {"outputs", outputs}} {
		at := part(generated[0])
		page = page[:at[0]] + generated[1] + page[at[1]:]
	}
	if *updateTargetsPage {
		judge.WriteFile(t, "", path, []byte(page))
	} else if diff := cmp.Diff(string(data), page); diff != "" {
		t.Errorf("docs/targets.md is out of date: run go test ./compiler -run TargetsPage -update-targets\n%s", diff)
	}
}
