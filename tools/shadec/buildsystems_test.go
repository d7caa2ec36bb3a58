package main

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/rules-shader/rules_shader/internal/judge"
)

const cmakeLists = `cmake_minimum_required(VERSION 3.20)
project(shaders NONE)
foreach(shader lit.vert lit.frag)
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/${shader})
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${shader}.spv)
  add_custom_command(OUTPUT ${output} DEPENDS ${source} DEPFILE ${output}.d VERBATIM
    COMMAND ${GLSLC} --target-env=vulkan1.1 -O -Werror -DLIGHTS=4 -MD -MF ${output}.d -o ${output} ${source})
  list(APPEND outputs ${output})
endforeach()
add_custom_target(shaders ALL DEPENDS ${outputs})
`

const makefile = `all: lit.vert.spv lit.frag.spv
%.spv: src/%
	$(GLSLC) -c -MD $<
-include *.d
`

func TestBuildSystemsWrittenForGlslc(t *testing.T) {
	program := commandPath(t)
	for name, steps := range map[string]struct{ configure, build []string }{
		"build/lit.vert.spv": {[]string{"cmake", "-GNinja", "-S", "src", "-B", "build", "-DGLSLC=" + program}, []string{"ninja", "-C", "build"}},
		"lit.vert.spv":       {[]string{"true"}, []string{"make", "GLSLC=" + program}},
	} {
		inProject(t)
		put(t, "src/CMakeLists.txt", cmakeLists)
		put(t, "Makefile", makefile)
		run := func(command []string) string { return string(judge.Run(t, ".", command[0], command[1:]...)) }
		run(steps.configure)
		run(steps.build)
		before := contentOf(t, name)
		if log := run(steps.build); strings.Contains(log, "lit.") {
			t.Errorf("a build with nothing to do ran:\n%s", log)
		}
		put(t, "src/my header.h", "#define SCALE 3.0\n")
		if err := os.Chtimes("src/my header.h", time.Time{}, time.Now().Add(time.Minute)); err != nil {
			t.Fatal(err)
		}
		if log := run(steps.build); contentOf(t, name) == before || strings.Contains(log, "lit.frag") {
			t.Errorf("a header edit must rebuild the vertex shader alone:\n%s", log)
		}
		judge.ValidateSPIRV(t, []string{"--target-env=vulkan1.1"}, map[string][]byte{name: []byte(contentOf(t, name))})
	}
}
