package spirvtools

import (
	"context"
	"fmt"
	"strings"
)

// Optimize returns a module as spirv-opt leaves it. The level is "-O" or "-Os", and flags are as
// in Module.Flags. With keepInterface, unused bindings, stage inputs and outputs and
// specialization constants survive, so that the result can stand in for the original.
func Optimize(ctx context.Context, tool Tool, module []byte, level string, flags []string, keepInterface bool) ([]byte, error) {
	args := []string{level, "-", "-o", "-"}
	if keepInterface {
		args = append(args, "--preserve-bindings", "--preserve-interface", "--preserve-spec-constants")
	}
	for _, flag := range flags {
		switch name, _, _ := strings.Cut(flag, "="); name {
		case "--target-env", "--relax-block-layout", "--scalar-block-layout", "--workgroup-scalar-block-layout",
			"--skip-block-layout", "--relax-logical-pointer", "--relax-struct-store":
			args = append(args, flag)
		default:
			// spirv-opt has no such switch, so its own validation would refuse the module.
			args = append(args, "--skip-validation")
		}
	}
	optimized, err := tool.run(ctx, module, args...)
	if err != nil {
		return nil, fmt.Errorf("spirv-opt: %w", err)
	}
	return optimized, nil
}
