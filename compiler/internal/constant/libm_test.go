package constant_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/intrinsic"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
	"github.com/rules-shader/rules_shader/internal/judge"
)

// TestElementaryFunctions compares with the C library's long double functions, rounded to double.
func TestElementaryFunctions(t *testing.T) {
	ops := []intrinsic.Op{
		intrinsic.Sin, intrinsic.Cos, intrinsic.Tan, intrinsic.Asin, intrinsic.Acos, intrinsic.Atan,
		intrinsic.Sinh, intrinsic.Cosh, intrinsic.Tanh, intrinsic.Asinh, intrinsic.Acosh, intrinsic.Atanh,
		intrinsic.Exp, intrinsic.Exp2, intrinsic.Log, intrinsic.Log2, intrinsic.Pow, intrinsic.Atan2,
	}
	var points []float64 // pairs
	special := []float64{0, 0.5, 1, 2, 3, 10, 709.5, 710.2, 745, 1024, 1e22, math.Pi, math.MaxFloat64, 5e-324, math.Inf(1), math.NaN()}
	for _, x := range special {
		for _, y := range special {
			points = append(points, x, y, -x, y, x, -y, -x, -y)
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, spread := range []int{1, 4, 10, 40, 1000} {
		for range 4000 {
			points = append(points, math.Ldexp(random.Float64()*2-1, random.IntN(2*spread)-spread+1))
		}
	}

	program := "#include <math.h>\n#include <stdio.h>\nint main(void) { FILE *f = fopen(\"points\", \"rb\"); double p[2], r;\n" +
		"while (fread(p, 8, 2, f) == 2) {\n"
	for _, op := range ops {
		args := "p[0]"
		if op == intrinsic.Pow || op == intrinsic.Atan2 {
			args += ", p[1]"
		}
		program += fmt.Sprintf("r = (double)%sl(%s); fwrite(&r, 8, 1, stdout);\n", strings.ToLower(op.String()), args)
	}
	dir := t.TempDir()
	judge.WriteFile(t, dir, "points", judge.Bytes(points))
	want := make([]float64, len(points)/2*len(ops))
	output := judge.Run(t, dir, judge.BuildC(t, "libm", program+"} return 0; }\n", "-lm"))
	if err := binary.Read(bytes.NewReader(output), binary.LittleEndian, want); err != nil {
		t.Fatal(err)
	}

	for k, op := range ops {
		inexact := 0
		for i := range len(points) / 2 {
			x, y, want := points[2*i], points[2*i+1], want[i*len(ops)+k]
			v, _ := constant.Fold(nil, op, types.F64, []constant.Value{floats(types.F64, x), floats(types.F64, y)})
			switch distance := int64(v.Lanes[0] - constant.FromFloat(types.F64, want)); distance {
			case 0:
			case -1, 1:
				inexact++
			default:
				t.Fatalf("%v(%v, %v) = %v, want %v", op, x, y, math.Float64frombits(v.Lanes[0]), want)
			}
		}
		if inexact*100 > len(points)/2 {
			t.Errorf("%v: %d of %d results are not the nearest double, want under 1%%", op, inexact, len(points)/2)
		}
	}
}
