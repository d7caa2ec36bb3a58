package compiler

import "github.com/rules-shader/rules_shader/compiler/internal/intrinsic"

// hasExtension reports whether the macro of an extension is predefined.
func hasExtension(name string, version int, es, vulkan bool) bool {
	e, known := intrinsic.ExtensionNamed(name)
	env := intrinsic.Env{Version: version, ES: es, Vulkan: vulkan}
	return known && env.Offers(e)
}
