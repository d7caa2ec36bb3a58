package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

var _ = register("reflect", judgeReflection)

// judgeReflection compares what spirv-cross --reflect sees in our module and in glslc's.
func judgeReflection(r *report, shaders []shader) {
	compared, equal := 0, 0
	for i := range shaders {
		s := &shaders[i]
		file, err := s.compile("spirv")
		theirs := filter(s.Peer, "spirv-cross", "-", "--reflect")
		if err != nil || theirs.Failure != "" {
			continue
		}
		compared++
		ours := filter(file.Code, "spirv-cross", "-", "--reflect")
		if ours.Failure != "" {
			r.fault(s, "spirv-cross: "+ours.Failure)
			continue
		}
		got, want := interfaceOf(ours.Output, s.Mode), interfaceOf(theirs.Output, s.Mode)
		if slices.Equal(got, want) {
			equal++
			continue
		}
		r.fault(s, difference(got, want))
	}
	r.figure("%d of %d interfaces equal glslc's", equal, compared)
}

// difference shows the first line that only one side has, for each side.
func difference(got, want []string) string {
	only := func(a, b []string) string {
		for _, line := range a {
			if !slices.Contains(b, line) {
				return line
			}
		}
		return ""
	}
	ours, theirs := only(got, want), only(want, got)
	kind, _, _ := strings.Cut(max(ours, theirs), " ")
	return fmt.Sprintf("%s differ\nours:  %s\nglslc: %s", kind, ours, theirs)
}

type object = map[string]any

// interfaceOf flattens a reflection to sorted lines, one for each item and member, without ids.
func interfaceOf(reflection []byte, m mode) (lines []string) {
	var root object
	if err := json.Unmarshal(reflection, &root); err != nil {
		return []string{err.Error()}
	}
	types, _ := root["types"].(object)
	var describe func(path string, item object)
	describe = func(path string, item object) {
		item = maps.Clone(item)
		// What has no name in the source has a made-up one, or none.
		if name := fmt.Sprint(item["name"]); path != "specialization_constants" && !strings.HasPrefix(name, "_") {
			path += " " + name
		}
		ignored := []string{"name", "variable_id", "workgroup_size_is_spec_constant_id"}
		if m.Auto { // each compiler has its own rule for these
			ignored = append(ignored, "binding", "location", "set")
		}
		if strings.HasPrefix(path, "ubos") { // which are never anything else
			ignored = append(ignored, "readonly")
		}
		if strings.Contains(fmt.Sprint(item["array_size_is_literal"]), "false") {
			ignored = append(ignored, "array")
		}
		if structure, ok := types[fmt.Sprint(item["type"])].(object); ok {
			ignored = append(ignored, "type")
			members, _ := structure["members"].([]any)
			for _, member := range members {
				if item["physical_pointer"] == nil {
					describe(path, member.(object))
				}
			}
		} else if strings.HasPrefix(fmt.Sprint(item["type"]), "_") {
			ignored = append(ignored, "type")
		}
		for _, key := range ignored {
			delete(item, key)
		}
		lines = append(lines, fmt.Sprint(path, " ", item))
	}
	for kind, list := range root {
		items, _ := list.([]any)
		for _, item := range items {
			describe(kind, item.(object))
		}
	}
	slices.Sort(lines)
	// glslc declares the constants of a workgroup's size twice.
	return slices.CompactFunc(lines, func(a, b string) bool { return a == b && strings.HasPrefix(a, "specialization_constants") })
}
