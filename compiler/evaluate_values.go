package compiler

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/rules-shader/rules_shader/compiler/internal/constant"
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

// Value is a result of an Evaluator.
type Value struct {
	// Name is that of the variable or parameter. It is empty for a function's result.
	Name string

	table *types.Table
	t     types.ID
	lanes []uint64
}

func (e *Evaluator) value(name string, t types.ID, lanes []uint64) Value {
	table := *e.machine.Types() // it may gain types later, but these entries never change
	return Value{name, &table, t, lanes}
}

// String spells v as a GLSL constructor would, with the fewest digits that identify each float.
func (v Value) String() string {
	if v.table == nil {
		return ""
	}
	return constant.Format(v.table, constant.Value{Type: v.t, Lanes: v.lanes})
}

// Floats returns the scalars of v in order, matrices by column. A bool is 0 or 1.
func (v Value) Floats() (numbers []float64) {
	v.each(func(t types.ID, lane uint64) { numbers = append(numbers, constant.ToFloat(t, lane)) })
	return numbers
}

// Ints is Floats for integers. A uint64 keeps its bits, and a float drops its fraction.
func (v Value) Ints() (numbers []int64) {
	v.each(func(t types.ID, lane uint64) { numbers = append(numbers, int64(constant.Convert(t, types.I64, lane))) })
	return numbers
}

func (v Value) each(visit func(types.ID, uint64)) {
	if len(v.lanes) > 0 {
		for i, t := range appendScalars(nil, v.table, v.t) {
			visit(t, v.lanes[i])
		}
	}
}

// appendScalars appends the type of each lane of t.
func appendScalars(scalars []types.ID, table *types.Table, t types.ID) []types.ID {
	if t.IsPointer() {
		return append(scalars, types.U64)
	}
	if table.Len(t) == 0 && !t.InTable() {
		return append(scalars, t)
	}
	for i := range table.Len(t) {
		scalars = appendScalars(scalars, table, table.Part(t, i))
	}
	return scalars
}

// toLanes converts what Evaluator.Set takes. An array without a size takes any number of elements.
func toLanes(table *types.Table, t types.ID, value any) ([]uint64, error) {
	numbers, err := appendNumbers(nil, reflect.ValueOf(value))
	if err != nil {
		return nil, err
	}
	unit, repeats := t, t.IsArray() && table.Len(t) == types.Unsized
	if repeats {
		unit = table.Part(t, 0)
	}
	if n := table.Lanes(unit); len(numbers) != n && (!repeats || len(numbers)%n != 0) {
		return nil, fmt.Errorf("%s takes %d scalars, not %d", table.Name(unit), n, len(numbers))
	}
	scalars, lanes := appendScalars(nil, table, unit), make([]uint64, len(numbers))
	for i, n := range numbers {
		to := scalars[i%len(scalars)]
		lanes[i] = constant.Convert(n.t, to, n.lane)
		if !to.IsScalar() || !to.IsFloat() && constant.ToFloat(to, lanes[i]) != constant.ToFloat(n.t, n.lane) {
			return nil, fmt.Errorf("%s is not a value of type %s", constant.AppendLane(nil, n.t, n.lane), to)
		}
	}
	return lanes, nil
}

type number struct {
	t    types.ID
	lane uint64
}

func appendNumbers(numbers []number, v reflect.Value) (_ []number, err error) {
	switch kind := v.Kind(); {
	case v.CanFloat():
		return append(numbers, number{types.F64, constant.FromFloat(types.F64, v.Float())}), nil
	case v.CanInt():
		return append(numbers, number{types.I64, uint64(v.Int())}), nil
	case v.CanUint():
		return append(numbers, number{types.U64, v.Uint()}), nil
	case kind == reflect.Bool:
		return append(numbers, number{types.Bool, constant.FromBool(v.Bool())}), nil
	case kind == reflect.String:
		return appendParsed(numbers, v.String())
	case kind == reflect.Interface:
		return appendNumbers(numbers, v.Elem())
	case kind == reflect.Struct && v.Type() == reflect.TypeFor[Value]() && v.CanInterface():
		v.Interface().(Value).each(func(t types.ID, lane uint64) { numbers = append(numbers, number{t, lane}) })
	case kind == reflect.Struct:
		for i := 0; i < v.NumField() && err == nil; i++ {
			numbers, err = appendNumbers(numbers, v.Field(i))
		}
	case kind == reflect.Slice || kind == reflect.Array:
		for i := 0; i < v.Len() && err == nil; i++ {
			numbers, err = appendNumbers(numbers, v.Index(i))
		}
	default:
		err = fmt.Errorf("a Go %s is not a number or a list of them", kind)
	}
	return numbers, err
}

func appendParsed(numbers []number, text string) ([]number, error) {
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		if n, err := strconv.ParseInt(word, 0, 64); err == nil {
			numbers = append(numbers, number{types.I64, uint64(n)})
		} else if n, err := strconv.ParseUint(word, 0, 64); err == nil {
			numbers = append(numbers, number{types.U64, n})
		} else if x, err := strconv.ParseFloat(word, 64); err == nil {
			numbers = append(numbers, number{types.F64, constant.FromFloat(types.F64, x)})
		} else if word == "true" || word == "false" {
			numbers = append(numbers, number{types.Bool, constant.FromBool(word == "true")})
		} else {
			return nil, fmt.Errorf("%q is not a number", word)
		}
	}
	return numbers, nil
}
