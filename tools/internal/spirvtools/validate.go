package spirvtools

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/tools/internal/parallel"
)

// A Module is SPIR-V to validate.
type Module struct {
	// Name stands for the module in messages.
	Name string
	Code []byte
	// Flags give spirv-val the module's environment and layout rules, as in
	// {"--target-env=vulkan1.2", "--scalar-block-layout"}.
	Flags []string
}

const (
	// minBatch is the fewest modules for which writing a folder costs less than a process each.
	minBatch = 3
	// minShare is the fewest modules that are worth a processor of their own.
	minShare = 32
)

// Validate reports modules that spirv-val refuses: the first of each batch. Starting spirv-val costs
// more than checking a typical module, so modules with equal flags share a process, through a
// temporary folder made in scratch. An empty scratch means the system's temporary folder.
func Validate(ctx context.Context, tool Tool, modules []Module, scratch string) (err error) {
	batches := split(modules)
	parallel.InOrder(len(batches), func(i int) error { return validateBatch(ctx, tool, batches[i], scratch) },
		func(failure error) { err = errors.Join(err, failure) })
	return err
}

// split groups modules by their flags, then shares each large group among the processors.
func split(modules []Module) [][]Module {
	var groups, batches [][]Module
	for _, module := range modules {
		i := slices.IndexFunc(groups, func(g []Module) bool { return slices.Equal(g[0].Flags, module.Flags) })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], module)
	}
	for _, group := range groups {
		share := max(minShare, len(group)/runtime.GOMAXPROCS(0)+1)
		batches = slices.AppendSeq(batches, slices.Chunk(group, share))
	}
	return batches
}

func validateBatch(ctx context.Context, tool Tool, batch []Module, scratch string) error {
	if len(batch) >= minBatch && validateFolder(ctx, tool, batch, scratch) == nil {
		return nil
	}
	// Singly, a failure has its module's name, and a spirv-val too old to take a folder works too.
	for _, module := range batch {
		_, err := tool.run(ctx, module.Code, validatorArgs(module, "-")...)
		if verdict, ok := errors.AsType[refusal](err); ok {
			return fmt.Errorf("%s: error: spirv-val %s refuses this module:\n%s", module.Name, strings.Join(module.Flags, " "), verdict)
		} else if err != nil {
			return fmt.Errorf("%s: error: not validated: %w", module.Name, err)
		}
	}
	return nil
}

func validateFolder(ctx context.Context, tool Tool, batch []Module, scratch string) error {
	dir, err := os.MkdirTemp(scratch, ".spirv-val")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	for i, module := range batch {
		if err := os.WriteFile(filepath.Join(dir, strconv.Itoa(i)+".spv"), module.Code, 0o666); err != nil {
			return err
		}
	}
	_, err = tool.run(ctx, nil, validatorArgs(batch[0], dir)...)
	return err
}

// validatorArgs gives each flag's value as an argument of its own, the one form that spirv-val takes.
func validatorArgs(module Module, input string) (args []string) {
	for _, flag := range module.Flags {
		args = append(args, strings.SplitN(flag, "=", 2)...)
	}
	return append(args, input)
}
