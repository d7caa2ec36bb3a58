package compiler

// hasExtension reports whether the macro of an extension is predefined.
func hasExtension(name string, version int, es, vulkan bool) bool { return false }
