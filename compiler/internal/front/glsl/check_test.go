package glsl_test

import (
	"context"
	"testing"

	"github.com/rules-shader/rules_shader/compiler/internal/diag"
	"github.com/rules-shader/rules_shader/compiler/internal/front/glsl"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/ir"
	"github.com/rules-shader/rules_shader/compiler/internal/pass"
	"github.com/rules-shader/rules_shader/compiler/internal/pp"
	"github.com/rules-shader/rules_shader/compiler/internal/source"
	"github.com/rules-shader/rules_shader/compiler/internal/token"
)

type result struct {
	module      *ir.Module // nil after an error
	diagnostics []diag.Diagnostic
	report      string
}

func preprocess(name, text string, config pp.Config, set *source.Set, diags *diag.List) *token.Stream {
	config.Text = &text
	config.HasExtension = func(name string, version int, es, vulkan bool) bool {
		e, known := intrinsic.ExtensionNamed(name)
		env := intrinsic.Env{Version: version, ES: es, Vulkan: vulkan}
		return known && env.Offers(e)
	}
	return pp.Run(context.Background(), &config, name, set, diags)
}

// check runs the front end, and verifies the IR of what it accepts.
func check(t testing.TB, name, text string, config pp.Config, options glsl.Options) (r result) {
	t.Helper()
	var set source.Set
	var diags diag.List
	config.Stage = options.Stage
	if stream := preprocess(name, text, config, &set, &diags); !diags.HasErrors() {
		r.module = glsl.Check(stream, options, &diags)
	}
	r.diagnostics = diags.Resolve(&set)
	r.report = diag.Render(r.diagnostics)
	if r.module != nil {
		pass.Normalize(r.module)
		if err := r.module.Verify(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	return r
}
