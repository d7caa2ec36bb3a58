package glsl

import (
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
	syntax "github.com/rules-shader/rules_shader/compiler/internal/syntax/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

// applyDirectives applies the #extension and #pragma lines before token index.
func (c *checker) applyDirectives(index int) {
	for ; c.directives < len(c.stream.Directives) && c.stream.Directives[c.directives].Index <= index; c.directives++ {
		if d := &c.stream.Directives[c.directives]; d.Kind == token.Extension {
			c.extension(d)
		} else {
			c.pragma(d)
		}
	}
}

// applyInnerDirectives applies those in the middle of what was just parsed, to all of it.
func (c *checker) applyInnerDirectives() {
	before := c.directives
	if c.applyDirectives(c.parser.Index() - 1); c.directives == before {
		return
	}
	for _, n := range c.parser.Nodes {
		if n.Kind == syntax.Name || n.Kind == syntax.Type {
			c.classify(n.Name)
		}
	}
}

func (c *checker) extension(d *token.Directive) {
	e, known := intrinsic.ExtensionNamed(d.Name)
	switch {
	case d.Name == "all" && d.Value == "disable":
		c.env.Enabled = intrinsic.ExtensionSet{}
	case d.Name == "all":
		for e := intrinsic.Extension(1); int(e) < intrinsic.ExtensionCount; e++ {
			if c.env.Offers(e) {
				c.env.Enabled.Add(e)
			}
		}
	case !known || !c.env.Accepts(e):
		c.unsupportedExtension(d, known)
	case d.Value == "disable":
		c.env.Enabled.Remove(e)
	default:
		if c.env.Enabled.Add(e); e == intrinsic.EXT_opacity_micromap {
			c.m.Entry.Modes |= ir.OpacityMicromaps
		}
	}
	c.parser.Reclassify()
	for _, name := range c.typeNames {
		c.names[name].memo = 0
	}
	c.typeNames = c.typeNames[:0]
}

// unsupportedExtension refuses an extension that is required. One that is only
// enabled gets a warning, as the specification asks.
func (c *checker) unsupportedExtension(d *token.Directive, known bool) {
	format := "the extension %s is not supported"
	if known {
		format = "the extension %s does not exist in this version and dialect"
	}
	var m *diag.Message
	if d.Value == "require" {
		m, c.abandoned = c.diags.Errorf(d.Pos, format, d.Name), true
	} else if d.Value != "disable" {
		m = c.diags.Warnf(d.Pos, format, d.Name)
		if len(c.ignored) < maxIgnored && !slices.ContainsFunc(c.ignored, func(e ignoredExtension) bool { return e.Name == d.Name }) {
			c.ignored = append(c.ignored, ignoredExtension{d, format, len(c.diags.Messages)})
		}
	}
	if m == nil || known {
		return
	}
	// Names are long and alike, so only one of the same vendor and length is a likely slip.
	var names []string
	vendor, _, _ := strings.Cut(strings.TrimPrefix(d.Name, "GL_"), "_")
	for e := intrinsic.Extension(1); int(e) < intrinsic.ExtensionCount; e++ {
		if name := e.String(); strings.HasPrefix(name, "GL_"+vendor) && max(len(name)-len(d.Name), len(d.Name)-len(name)) <= 1 {
			names = append(names, name)
		}
	}
	if near := diag.Nearest(d.Name, names); near != "" {
		m.Notef(0, "did you mean %s?", near)
	}
}

// An ignoredExtension is one that is enabled, but that the shader does not get.
type ignoredExtension struct {
	*token.Directive
	format   string // of its warning
	messages int    // how many there were by then
}

// maxIgnored bounds the notes about them.
const maxIgnored = 8

// blameIgnoredExtensions repeats each one's warning as a note on the next error, since
// its words and syntax give errors that do not name it, and warnings may be hidden.
func (c *checker) blameIgnoredExtensions() {
	for _, e := range c.ignored {
		later := c.diags.Messages[e.messages:]
		if i := slices.IndexFunc(later, func(m *diag.Message) bool { return m.Severity == diag.Error }); i >= 0 {
			later[i].Notef(e.Pos, e.format+", which may be the cause", e.Name)
		}
	}
}

func (c *checker) pragma(d *token.Directive) {
	switch {
	case d.Name == "STDGL" && d.Value == "invariant(all)":
		if c.env.Stage == stage.Fragment && c.since(0, 300) && !c.env.Vulkan {
			c.errorf(d.Pos, "a fragment shader cannot make all outputs invariant")
		}
		c.allInvariant = true
	case d.Name == "use_vulkan_memory_model":
		c.m.Entry.Modes |= ir.VulkanMemoryModel
	case d.Name == "use_variable_pointers":
		c.m.Entry.Modes |= ir.VariablePointers
	case d.Name == "use_storage_buffer":
		c.m.Entry.Modes |= ir.StorageBufferClass
	}
}
