package intrinsic

import (
	"slices"
	"strings"
)

// An Extension is a GLSL extension that the compiler supports. Zero means none.
type Extension uint8

type extensionRow struct {
	name        string
	desktop, es uint16 // the first versions that have it; zero for none
	flags       GateFlags
	implies     []Extension
}

// ExtensionNamed returns the extension with a name such as "GL_EXT_ray_query".
func ExtensionNamed(name string) (Extension, bool) {
	i, found := slices.BinarySearchFunc(extensions[:], name, func(row extensionRow, name string) int {
		return strings.Compare(row.name, name)
	})
	if !found || i == 0 {
		return 0, false
	}
	return Extension(i), true
}

// String returns the name as #extension spells it.
func (e Extension) String() string { return extensions[e].name }

// An ExtensionSet is a set of extensions. The zero value is empty.
type ExtensionSet [(ExtensionCount + 63) / 64]uint64

// Has reports whether e is in the set.
func (s *ExtensionSet) Has(e Extension) bool { return s[e/64]>>(e%64)&1 != 0 }

// HasAny reports whether one of the extensions is in the set.
func (s *ExtensionSet) HasAny(list ...Extension) bool { return slices.ContainsFunc(list, s.Has) }

// Add adds e and the extensions that it implies.
func (s *ExtensionSet) Add(e Extension) {
	s[e/64] |= 1 << (e % 64)
	for _, implied := range extensions[e].implies {
		s.Add(implied)
	}
}

// Remove removes e and the extensions that it implies.
func (s *ExtensionSet) Remove(e Extension) {
	s[e/64] &^= 1 << (e % 64)
	for _, implied := range extensions[e].implies {
		s.Remove(implied)
	}
}
