// Package target names what a build writes, and holds what all back ends take and give.
package target

import (
	"fmt"
	"strconv"
	"strings"
)

// Language is an output language.
type Language uint8

// The languages.
const (
	SPIRV Language = iota
	GLSL
	ESSL
	HLSL
	WGSL
	MSL
	C
	ReShade // HLSL in ReShade's effect form
	languageCount
)

var languages = [languageCount]struct {
	names          string // the first is canonical
	extension      string
	defaultVersion int
	versions       string
}{
	{"spirv spir-v spv", ".spv", 10, "vulkan1.0 vulkan1.1 vulkan1.2 vulkan1.3 vulkan1.4 opengl"},
	{"glsl opengl gl", ".glsl", 450, "110 120 130 140 150 330 400 410 420 430 440 450 460 450-vulkan 460-vulkan"},
	{"essl", ".glsl", 300, "100 300 310 320 310-vulkan 320-vulkan"},
	{"hlsl dx directx", ".hlsl", 50, "5.0 5.1 6.0 6.1 6.2 6.3 6.4 6.5 6.6 6.7 6.8"},
	{"wgsl", ".wgsl", 0, ""},
	{"msl metal", ".metal", 21, "2.1 2.2 2.3 2.4 3.0 3.1 3.2"},
	{"c", ".c", 0, ""},
	{"reshade fx", ".fx", 0, ""},
}

func (l Language) String() string {
	name, _, _ := strings.Cut(languages[l].names, " ")
	return name
}

// Extension returns the file extension, with its dot.
func (l Language) Extension() string { return languages[l].extension }

// ForExtension returns the language that files with an extension are written in.
func ForExtension(extension string) (Language, bool) {
	for l := range languageCount {
		if strings.EqualFold(extension, l.Extension()) {
			return l, true
		}
	}
	return 0, false
}

// Target is a language with its version.
type Target struct {
	Language Language
	// Version is 450 for GLSL 4.50 and 300 for ESSL 3.00. Otherwise it is ten times the
	// major plus the minor: of Vulkan for SPIR-V, of the shader model for HLSL, of Metal.
	Version int
	// Vulkan tells Vulkan from OpenGL, for SPIR-V, GLSL and ESSL.
	Vulkan bool
	// Versioned says that the user wrote a version.
	Versioned bool
}

// Parse reads a target as users write it, such as "spirv:vulkan1.3" or "essl".
func Parse(text string) (Target, error) {
	name, version, versioned := strings.Cut(strings.ToLower(text), ":")
	for l := range languageCount {
		row := &languages[l]
		switch {
		case !hasWord(row.names, name):
			continue
		case !versioned:
			return Target{Language: l, Version: row.defaultVersion, Vulkan: l == SPIRV}, nil
		case row.versions == "":
			return Target{}, fmt.Errorf("target %q: %s takes no version", text, l)
		case !hasWord(row.versions, version):
			return Target{}, fmt.Errorf("target %q: the versions of %s are %s", text, l, strings.ReplaceAll(row.versions, " ", ", "))
		}
		t := Target{Language: l, Vulkan: strings.Contains(version, "vulkan"), Versioned: true}
		for _, c := range version {
			if c >= '0' && c <= '9' {
				t.Version = t.Version*10 + int(c-'0')
			}
		}
		return t, nil
	}
	return Target{}, fmt.Errorf("unknown target %q: the targets are spirv, glsl, essl, hlsl, wgsl, msl, c and reshade", text)
}

func hasWord(words, word string) bool {
	for candidate := range strings.FieldsSeq(words) {
		if candidate == word {
			return true
		}
	}
	return false
}

// String spells t with its version, as Parse reads it.
func (t Target) String() string {
	dotted := strconv.Itoa(t.Version/10) + "." + strconv.Itoa(t.Version%10)
	switch t.Language {
	case SPIRV:
		if t.Vulkan {
			return "spirv:vulkan" + dotted
		}
		return "spirv:opengl"
	case GLSL, ESSL:
		if t.Vulkan {
			return t.Language.String() + ":" + strconv.Itoa(t.Version) + "-vulkan"
		}
		return t.Language.String() + ":" + strconv.Itoa(t.Version)
	case HLSL, MSL:
		return t.Language.String() + ":" + dotted
	}
	return t.Language.String()
}
