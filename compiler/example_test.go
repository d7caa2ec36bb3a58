package compiler_test

import (
	"context"
	"fmt"
	"testing/fstest"

	"github.com/rules-shader/rules_shader/compiler"
)

func ExampleCompile() {
	sources := fstest.MapFS{"flat.frag": {Data: []byte(`#version 450
layout(binding = 2) uniform Look { vec3 tint; float alpha; };
layout(location = 0) out vec4 colour;
void main() { colour = vec4(tint, alpha); }
`)}}
	result, err := compiler.Compile(context.Background(), sources, []string{"flat.frag"},
		compiler.Options{Targets: []string{"spirv", "essl:300"}, Reflect: true})
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, file := range result.Files {
		fmt.Println(file.Name, file.Target)
	}
	look := result.Manifests[0].Files[0].Resources[0]
	fmt.Println(look.Name, look.Binding, look.Block.Members[1].Name, look.Block.Members[1].Offset)
	// Output:
	// flat.frag.spv spirv:vulkan1.0
	// flat.frag.glsl essl:300
	// Look 2 alpha 12
}
