package pp

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/intern"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// A Dialect is the API that a source is written for.
type Dialect uint8

// The dialects.
const (
	DefaultDialect Dialect = iota // Vulkan, unless the version is one that Vulkan lacks
	Vulkan                        // VULKAN is defined
	OpenGL
	OpenGLSPIRV // GL_SPIRV is defined
)

// A Version is what #version says.
type Version struct {
	Number  int
	Profile token.Profile
}

// String spells v as #version does.
func (v Version) String() string {
	if v.Profile == token.NoProfile || v.Number == 100 {
		return strconv.Itoa(v.Number)
	}
	return strconv.Itoa(v.Number) + " " + v.Profile.String()
}

// ParseVersion reads a version as -std= gives it, such as 450, 450core or 310es.
func ParseVersion(text string) (Version, bool) {
	word := strings.TrimLeft(text, "0123456789")
	number, err := strconv.Atoi(text[:len(text)-len(word)])
	profile, ok := profileNamed(strings.TrimSpace(word))
	v := Version{number, profile}
	return v, err == nil && ok && v.Fault() == ""
}

func profileNamed(word string) (token.Profile, bool) {
	for p := token.NoProfile; p <= token.ES; p++ {
		if p.String() == word {
			return p, true
		}
	}
	return token.NoProfile, false
}

// Fault says why no such version exists, or returns "" if it does.
func (v Version) Fault() string {
	number := strconv.Itoa(v.Number)
	switch v.Number {
	case 100:
		if v.Profile == token.Core || v.Profile == token.Compatibility {
			return "version 100 takes no profile"
		}
	case 300, 310, 320:
		if v.Profile != token.ES {
			return "version " + number + " must be followed by 'es'"
		}
	case 110, 120, 130, 140:
		if v.Profile != token.NoProfile {
			return "version " + number + " takes no profile"
		}
	case 150, 330, 400, 410, 420, 430, 440, 450, 460:
		if v.Profile == token.ES {
			return "version " + number + " has no 'es' profile; the ES versions are 100, 300, 310 and 320"
		}
	default:
		return "there is no GLSL version " + number + "; the versions are 110 to 150, 330, 400 to 460, 100, and 300 es to 320 es"
	}
	return ""
}

// InVulkan reports whether Vulkan has the version.
func (v Version) InVulkan() bool {
	if v.Profile == token.ES {
		return v.Number >= 310
	}
	return v.Number >= 140 && v.Profile != token.Compatibility
}

// settleVersion reads a leading #version and fixes the dialect. It comes before
// everything else, since the predefined macros and even comments depend on it.
func (p *preprocessor) settleVersion() {
	v := p.config.DefaultVersion
	if v.Number == 0 {
		v = Version{Number: 110}
	}
	s, pos := p.scanner(), p.here()
	i := s.skipSpace(0, true)
	if s.at(i) != '#' { // the version may be one in which comments continue
		s.commentsContinue = true
		i = s.skipSpace(0, true)
	}
	if s.at(i) == '#' {
		if name, start, end := s.directiveName(i); name == "version" {
			r := s.scan(nil, end, true, p.names, pos)
			p.advance(r.end, r.stop)
			v, pos = p.parseVersion(pos+source.Pos(start), r.tokens)
			p.out.VersionPos = pos
		}
	}
	if p.config.ForceVersion.Number != 0 {
		v = p.config.ForceVersion
	}
	if fault := v.Fault(); fault != "" {
		p.fatalf(pos, "%s", fault)
	}
	if v.Number == 100 {
		v.Profile = token.ES
	}
	if p.config.Dialect == Vulkan && !v.InVulkan() {
		p.fatalf(pos, "Vulkan needs #version 140 or 310 es at least, without the compatibility profile").
			Notef(0, "to compile a shader written for OpenGL, use --target-env=opengl")
	}
	p.out.Version, p.out.Profile = v.Number, v.Profile
	p.out.Vulkan = p.config.Dialect <= Vulkan && v.InVulkan()
	p.commentsContinue = v.Number >= 420 || v.Profile == token.ES && v.Number >= 300 || p.config.Lenient
	p.addSymbols()
}

func (p *preprocessor) parseVersion(pos source.Pos, line []token.Token) (v Version, at source.Pos) {
	if len(line) == 0 {
		p.fatalf(pos, "#version needs a number")
		return v, pos
	}
	number, err := strconv.Atoi(p.out.Spelling(line[0]))
	if err != nil || p.out.Spelling(line[0])[0] == '0' {
		p.fatalf(line[0].Pos, "#version needs a decimal number, not '%s'", p.out.Spelling(line[0]))
	}
	v.Number = number
	if len(line) > 1 {
		var ok bool
		if v.Profile, ok = profileNamed(p.out.Spelling(line[1])); !ok {
			p.fatalf(line[1].Pos, "unknown profile '%s'; the profiles are core, compatibility and es", p.out.Spelling(line[1]))
		} else if number == 100 {
			p.fatalf(line[1].Pos, "version 100 takes no profile")
		}
		p.expectEnd("version", line[2:])
	}
	return v, line[0].Pos
}

var stageMacros = [stage.Count]string{
	stage.Vertex: "GL_VERTEX_SHADER", stage.TessControl: "GL_TESSELLATION_CONTROL_SHADER",
	stage.TessEval: "GL_TESSELLATION_EVALUATION_SHADER", stage.Geometry: "GL_GEOMETRY_SHADER",
	stage.Task: "GL_TASK_SHADER_EXT", stage.Mesh: "GL_MESH_SHADER_EXT",
	stage.Fragment: "GL_FRAGMENT_SHADER", stage.Compute: "GL_COMPUTE_SHADER",
	stage.RayGen: "GL_RAY_GENERATION_SHADER_EXT", stage.Intersection: "GL_INTERSECTION_SHADER_EXT",
	stage.AnyHit: "GL_ANY_HIT_SHADER_EXT", stage.ClosestHit: "GL_CLOSEST_HIT_SHADER_EXT",
	stage.Miss: "GL_MISS_SHADER_EXT", stage.Callable: "GL_CALLABLE_SHADER_EXT",
}

// addSymbols extends p.symbols to every name. A predefined macro comes into
// being here, when its name is first seen, so unused ones cost nothing.
func (p *preprocessor) addSymbols() {
	p.symbols = slices.Grow(p.symbols, max(p.names.Len()-len(p.symbols), runTokens-len(p.symbols)))
	for id := len(p.symbols); id < p.names.Len(); id++ {
		var m *macro
		if name := p.names.Text(intern.ID(id)); len(name) > 4 && (name[0] == 'G' || name[0] == '_' || name[0] == 'V') {
			m = p.predefined(name)
		}
		p.symbols = append(p.symbols, symbol{macro: m})
	}
}

func (p *preprocessor) predefined(name string) *macro {
	version, es := p.out.Version, p.out.Profile == token.ES
	value, defined := 1, true
	switch name {
	case "__LINE__":
		return &macro{builtin: lineMacro}
	case "__FILE__":
		return &macro{builtin: fileMacro}
	case "__VERSION__":
		value = version
	case "VULKAN":
		value, defined = 100, p.out.Vulkan
	case "GL_SPIRV":
		value, defined = 100, p.config.Dialect == OpenGLSPIRV
	case "GL_ES":
		defined = es
	case "GL_es_profile":
		defined = es && version >= 300
	case "GL_core_profile":
		defined = !es && version >= 150
	case "GL_compatibility_profile":
		defined = p.out.Profile == token.Compatibility
	case "GL_FRAGMENT_PRECISION_HIGH":
		defined = es || version >= 130
	case "GL_GOOGLE_include_directive", "GL_GOOGLE_cpp_style_line_directive":
	case stageMacros[p.config.Stage]:
		defined = !es
	default:
		defined = strings.HasPrefix(name, "GL_") && p.config.HasExtension != nil && p.config.HasExtension(name, version, es, p.out.Vulkan)
	}
	if !defined {
		return nil
	}
	return &macro{body: []token.Token{{Kind: token.Number, Text: p.names.Intern(strconv.Itoa(value))}}}
}
