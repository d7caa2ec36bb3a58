// Command corpus measures the compiler on folders of real shaders, beside glslc.
//
//	go run ./tools/corpus [-judges spirv,reflect,size] [-match REGEXP] [-v] FOLDER...
//
// It counts only the shaders that glslc turns into valid SPIR-V, in the first of a few
// environments in which it does. What other tools say is cached. The exit status is 1 if a
// judge finds a fault. To add a judge, put it in a file of its own and register it.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/rules-shader/rules_shader/compiler"
)

// A judgeFunc tries the shaders of one folder, and tells r its figures and each fault.
type judgeFunc func(r *report, shaders []shader)

var judges = map[string]judgeFunc{}

// register adds a judge: var _ = register("name", function).
func register(name string, judge judgeFunc) bool {
	judges[name] = judge
	return true
}

func main() {
	log.SetFlags(0)
	chosen := flag.String("judges", "spirv", "comma-separated `names`, of: "+strings.Join(slices.Sorted(maps.Keys(judges)), " "))
	match := flag.String("match", "", "try only the paths that match this `regexp`")
	vendors := flag.Bool("vendors", false, "also try shaders that name a single vendor's extension")
	verbose := flag.Bool("v", false, "list every fault, not one of each kind")
	flag.Parse()
	if flag.NArg() == 0 {
		flag.Usage()
		os.Exit(2)
	}
	wanted := must(regexp.Compile(*match))
	faults := 0
	for _, root := range flag.Args() {
		shaders, total := loadShaders(root)
		valid := len(shaders)
		shaders = slices.DeleteFunc(shaders, func(s shader) bool {
			return !wanted.MatchString(s.Path) || !*vendors && vendorExtension.Match(s.source())
		})
		fmt.Printf("%s: %d shaders, %d valid with glslc, %d tried\n", root, total, valid, len(shaders))
		for name := range strings.SplitSeq(*chosen, ",") {
			if judges[name] == nil {
				log.Fatalf("no judge is named %q", name)
			}
			r := report{judge: name}
			judges[name](&r, shaders)
			faults += r.print(*verbose)
		}
	}
	if faults > 0 {
		os.Exit(1)
	}
}

// compile compiles a shader as glslc did, for a target such as "spirv" or "hlsl:6.0". A panic is an error.
func (s *shader) compile(target string) (file *compiler.File, err error) {
	defer func() {
		if p := recover(); p != nil {
			_, stack, _ := strings.Cut(string(debug.Stack()), "\npanic(")
			err = fmt.Errorf("panic: %v\n%s", p, stack)
		}
	}()
	result, err := compiler.Compile(context.Background(), os.DirFS(s.Root), []string{s.Path}, compiler.Options{
		Targets: []string{target}, Env: s.Mode.Env, AutoBind: s.Mode.Auto, AutoLocate: s.Mode.Auto,
		IncludeDirs: []string{"."}, NoWarnings: true,
	})
	if err != nil {
		return nil, err
	}
	return &result.Files[0], nil
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](v T, err error) T {
	check(err)
	return v
}
