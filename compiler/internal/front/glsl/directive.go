package glsl

import (
	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/stage"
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
	text := "the extension " + d.Name + " is not supported"
	if known {
		text = "the extension " + d.Name + " does not exist in this version and dialect"
	} else {
		var names []string
		for e := intrinsic.Extension(1); int(e) < intrinsic.ExtensionCount; e++ {
			names = append(names, e.String())
		}
		if near := diag.Nearest(d.Name, names); near != "" && max(len(near)-len(d.Name), len(d.Name)-len(near)) <= 1 {
			text += "; did you mean " + near + "?"
		}
	}
	if d.Value == "require" {
		c.errorf(d.Pos, "%s", text)
		c.abandoned = true
	} else if d.Value != "disable" {
		c.diags.Warnf(d.Pos, "%s", text)
	}
}

func (c *checker) pragma(d *token.Directive) {
	switch {
	case d.Name == "STDGL" && d.Value == "invariant(all)":
		if c.env.Stage == stage.Fragment && c.since(0, 300) {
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
