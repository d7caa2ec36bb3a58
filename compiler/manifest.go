package compiler

import (
	"encoding/json"

	"github.com/rules-shader/rules_shader/compiler/internal/reflection"
	"github.com/rules-shader/rules_shader/compiler/internal/target"
)

// ManifestVersion rises when a field of a Manifest is removed or changes its meaning.
const ManifestVersion = 1

// Manifest describes what was built for one target. It is the JSON of `shadec reflect`.
type Manifest struct {
	Version  int       `json:"version"`
	Target   string    `json:"target"`
	Programs []Program `json:"programs"`
	// Files describes each output once, however many programs use it.
	Files []FileInfo `json:"files"`
}

// Program is stages that were linked together: for an effect one pass, and with variants one combination.
type Program struct {
	Name      string            `json:"name"`
	Technique string            `json:"technique,omitempty"`
	Pass      string            `json:"pass,omitempty"`
	Variant   map[string]string `json:"variant,omitempty"`
	// Files maps each stage to the name of its file. Where a program has several
	// of one ray tracing stage, the later ones are under their file's name.
	Files map[string]string `json:"files"`
	// Details are particular to the source language: a pass's states, or the names of segments' uniforms.
	Details json.RawMessage `json:"details,omitempty"`
}

// FileInfo describes one output.
type FileInfo struct {
	Name  string `json:"name"`
	Stage string `json:"stage,omitempty"`
	Entry string `json:"entry,omitempty"`
	Interface
	Slots     []Slot   `json:"slots,omitempty"`
	LineFiles []string `json:"lineFiles,omitempty"`
	ToolFlags []string `json:"toolFlags,omitempty"`
}

type (
	// Interface is what one stage shares with the host and with other stages.
	Interface = reflection.Interface
	// Varying is an input or an output.
	Varying = reflection.Varying
	// Resource is a buffer, a texture or another handle.
	Resource = reflection.Resource
	// Block is the layout of a buffer.
	Block = reflection.Block
	// Member is one member of a block or a struct.
	Member = reflection.Member
	// Constant is a specialization constant.
	Constant = reflection.Constant
	// Shape is the type of any of these.
	Shape = reflection.Shape
)

// JSON returns the manifest as it is written to a file.
func (m *Manifest) JSON() []byte {
	text, err := json.MarshalIndent(m, "", "  ")
	if err != nil {
		panic(err) // reflection holds only what JSON can
	}
	return append(text, '\n')
}

func (b *build) interfaces() []reflection.Interface {
	interfaces := make([]reflection.Interface, len(b.modules))
	for i, m := range b.modules {
		interfaces[i] = reflection.Of(m.module)
	}
	return interfaces
}

// manifest describes the files that b.files gave.
func (b *build) manifest(t target.Target, files []File, interfaces []reflection.Interface) *Manifest {
	m := &Manifest{Version: ManifestVersion, Target: t.String(), Programs: []Program{}, Files: make([]FileInfo, 0, len(files))}
	for _, p := range b.programs {
		if p.side&sideOf(t) == 0 {
			continue
		}
		described := Program{Name: p.name, Technique: p.technique, Pass: p.pass, Details: p.details,
			Variant: map[string]string{}, Files: map[string]string{}}
		for _, d := range p.variant {
			described.Variant[d.Name] = d.Value
		}
		for _, f := range p.files {
			name, key := f.name+t.Language.Extension(), b.modules[f.module].module.Entry.Stage.Suffix()
			if described.Files[key] != "" {
				key = name
			}
			if described.Files[key] = name; len(files) > 0 && files[0].Name == name {
				m.Files = append(m.Files, FileInfo{name, files[0].Stage, files[0].Entry, interfaces[f.module], files[0].Slots, files[0].LineFiles, files[0].ToolFlags})
				files = files[1:]
			}
		}
		m.Programs = append(m.Programs, described)
	}
	return m
}
