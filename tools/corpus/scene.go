package main

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"strings"

	"github.com/rules-shader/rules_shader/internal/judge"
)

// A scene is made-up input for a fragment shader: a vertex shader that feeds it, and its resources.
type scene struct {
	vertex string
	judge.Inputs

	types  map[string]reflected
	random *rand.Rand
}

// reflected is any item of spirv-cross --reflect: a variable, a struct or a member.
type reflected struct {
	Type                           string
	Location, Set, Binding, Offset int
	Array                          []int
	ArrayStride                    int  `json:"array_stride"`
	BlockSize                      int  `json:"block_size"`
	MatrixStride                   int  `json:"matrix_stride"`
	Pointer                        bool `json:"physical_pointer"`
	Members                        []reflected
}

var simpleType = regexp.MustCompile(`^(?:float|int|uint|([iu]?)vec([234])|mat([234])(?:x([234]))?)$`)

// sceneFor returns a scene for a module that needs only plain inputs, uniform blocks and 2D textures, or else nil.
func sceneFor(module []byte) *scene {
	var root map[string]json.RawMessage
	s := &scene{random: rand.New(rand.NewPCG(1, 2))}
	if json.Unmarshal(filter(module, "spirv-cross", "-", "--reflect").Output, &root) != nil {
		return nil
	}
	_ = json.Unmarshal(root["types"], &s.types) // a shader without structs has none
	lists := map[string][]reflected{}
	for kind, text := range root {
		var list []reflected
		if json.Unmarshal(text, &list) == nil && kind != "entryPoints" && kind != "specialization_constants" {
			lists[kind] = list
		}
	}
	simple := len(lists["outputs"]) > 0 && s.feed(lists["inputs"])
	for _, kind := range [...]string{"inputs", "outputs", "ubos", "push_constants", "textures", "separate_images", "separate_samplers"} {
		for _, item := range lists[kind] {
			simple = simple && item.Array == nil && s.add(kind, item)
		}
		delete(lists, kind)
	}
	if !simple || len(lists) > 0 {
		return nil
	}
	return s
}

// feed writes a vertex shader that covers the picture and gives each input values that vary across it.
func (s *scene) feed(inputs []reflected) bool {
	var declarations, body strings.Builder
	for i, in := range inputs {
		value, qualifier := fmt.Sprintf("vec4(p, p.x * p.y, 1) * %f + %f", s.number(), s.number()/8), ""
		switch {
		case !simpleType.MatchString(in.Type) || strings.HasPrefix(in.Type, "mat"):
			return false
		case in.Type[0] == 'i' || in.Type[0] == 'u':
			value, qualifier = "1", "flat"
		}
		fmt.Fprintf(&declarations, "layout(location = %d) %s out %s v%d;\n", in.Location, qualifier, in.Type, i)
		fmt.Fprintf(&body, "v%d = %s(%s);\n", i, in.Type, value)
	}
	s.vertex = "#version 450\n" + declarations.String() + "void main() {\nvec2 p = vec2(gl_VertexIndex / 2, gl_VertexIndex % 2) * 2.0;\n" +
		"gl_Position = vec4(p * 2.0 - 1.0, 0.5, 1);\n" + body.String() + "}\n"
	return true
}

func (s *scene) number() float32 { return 0.1 + 0.9*s.random.Float32() }

func (s *scene) add(kind string, item reflected) bool {
	const size = 8
	r := judge.Resource{Set: item.Set, Binding: item.Binding}
	switch kind {
	case "inputs":
		return true
	case "outputs":
		return item.Location != 0 || item.Type == "vec4"
	case "push_constants":
		s.PushConstants = make([]byte, 128)
		return s.fill(s.PushConstants, item)
	case "ubos":
		r.Kind, r.Data = judge.UniformBuffer, make([]byte, (item.BlockSize+15)/16*16)
		if len(r.Data) > 1<<16 || !s.fill(r.Data, item) {
			return false
		}
	case "separate_samplers":
		r.Kind = judge.Sampler
	default:
		r.Kind, r.Width, r.Height = judge.CombinedTexture, size, size
		if item.Type == "texture2D" {
			r.Kind = judge.Texture
		} else if item.Type != "sampler2D" {
			return false
		}
		for range 4 * size * size {
			r.Data = append(r.Data, byte(255*s.number()))
		}
	}
	for _, other := range s.Resources {
		if other.Set == r.Set && other.Binding == r.Binding {
			return false
		}
	}
	s.Resources = append(s.Resources, r)
	return r.Set < 4 && len(s.Resources) <= 16
}

// fill gives a member floats below 1 and small integers, which keep loops short and indices in range.
func (s *scene) fill(data []byte, item reflected) bool {
	if item.Pointer || len(item.Array) > 1 || item.Offset > len(data) {
		return false
	}
	data = data[item.Offset:]
	if item.Array != nil {
		count := item.Array[0]
		for i := 0; i < count && i*item.ArrayStride < len(data); i++ {
			if item.Array, item.Offset = nil, i*item.ArrayStride; !s.fill(data, item) {
				return false
			}
		}
		return true
	}
	for _, member := range s.types[item.Type].Members {
		if !s.fill(data, member) {
			return false
		}
	}
	shape := simpleType.FindStringSubmatch(item.Type)
	if shape == nil {
		return s.types[item.Type].Members != nil
	}
	words := 1
	if shape[2] != "" {
		words = int(shape[2][0] - '0')
	} else if shape[3] != "" {
		words = int(shape[3][0]-'0') * item.MatrixStride / 4
	}
	for i := 0; i < words && 4*i+4 <= len(data); i++ {
		word := math.Float32bits(s.number())
		if item.Type[0] == 'i' || item.Type[0] == 'u' {
			word = 1
		}
		binary.LittleEndian.PutUint32(data[4*i:], word)
	}
	return 4*words <= len(data)
}
