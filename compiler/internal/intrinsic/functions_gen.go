// Code generated from intrinsic/defs by go generate. DO NOT EDIT.

package intrinsic

import (
	"github.com/rules-shader/rules_shader/compiler/internal/types"
)

var functions = [...]Function{
	{"EmitMeshTasksEXT", []Signature{
		{Op: EmitMeshTasks, Gate: &gates[57], Params: params168, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"EmitStreamVertex", []Signature{
		{Op: EmitStreamVertex, Gate: &gates[56], Params: params209, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"EmitVertex", []Signature{
		{Op: EmitVertex, Gate: &gates[55], result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"EndPrimitive", []Signature{
		{Op: EndPrimitive, Gate: &gates[55], result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"EndStreamPrimitive", []Signature{
		{Op: EndStreamPrimitive, Gate: &gates[56], Params: params209, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"SetMeshOutputsEXT", []Signature{
		{Op: SetMeshOutputs, Gate: &gates[58], Params: params167, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"abortEXT", []Signature{
		{Op: Abort, Gate: &gates[4], result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
		{Op: Abort, Flags: Variadic, Gate: &gates[4], Params: params4, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"abs", []Signature{
		{Op: Abs, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
		{Op: Abs, Gate: &gates[1], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x55, sizes: 0x1e, columns: 0x2},
	}},
	{"acos", []Signature{
		{Op: Acos, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
	}},
	{"acosh", []Signature{
		{Op: Acosh, Gate: &gates[1], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
	}},
	{"all", []Signature{
		{Op: All, Gate: &gates[0], Params: params1, result: Param{base: types.Bool}, sizes: 0x1c, columns: 0x2},
	}},
	{"allInvocations", []Signature{
		{Op: AllInvocations, Gate: &gates[74], Params: params3, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"allInvocationsARB", []Signature{
		{Op: AllInvocations, Gate: &gates[75], Params: params3, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"allInvocationsEqual", []Signature{
		{Op: AllInvocationsEqual, Gate: &gates[74], Params: params3, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"allInvocationsEqualARB", []Signature{
		{Op: AllInvocationsEqual, Gate: &gates[75], Params: params3, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"any", []Signature{
		{Op: Any, Gate: &gates[0], Params: params1, result: Param{base: types.Bool}, sizes: 0x1c, columns: 0x2},
	}},
	{"anyInvocation", []Signature{
		{Op: AnyInvocation, Gate: &gates[74], Params: params3, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"anyInvocationARB", []Signature{
		{Op: AnyInvocation, Gate: &gates[75], Params: params3, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"asin", []Signature{
		{Op: Asin, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
	}},
	{"asinh", []Signature{
		{Op: Asinh, Gate: &gates[1], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
	}},
	{"assumeEXT", []Signature{
		{Op: Assume, Gate: &gates[2], Params: params3, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"atan", []Signature{
		{Op: Atan, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
		{Op: Atan2, Gate: &gates[0], Params: params2, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
	}},
	{"atanh", []Signature{
		{Op: Atanh, Gate: &gates[1], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
	}},
	{"atomicAdd", []Signature{
		{Op: AtomicAdd, Precision: types.Highp, Gate: &gates[5], Params: params5, result: Param{base: baseScalar}, scalars: 0x30, sizes: 0x2, columns: 0x2},
		{Op: AtomicAdd, Gate: &gates[6], Params: params5, result: Param{base: baseScalar}, scalars: 0xc0, sizes: 0x2, columns: 0x2},
		{Op: AtomicAdd, Precision: types.Highp, Gate: &gates[7], Params: params6, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2},
		{Op: AtomicAdd, Gate: &gates[8], Params: params5, result: Param{base: baseScalar}, scalars: 0x600, sizes: 0x2, columns: 0x2},
		{Op: AtomicAdd, Gate: &gates[9], Params: params6, result: Param{base: baseScalar}, scalars: 0x600, sizes: 0x2, columns: 0x2},
		{Op: AtomicAdd, Gate: &gates[10], Params: params5, result: Param{base: baseScalar}, scalars: 0x100, sizes: 0x2, columns: 0x2},
		{Op: AtomicAdd, Gate: &gates[11], Params: params6, result: Param{base: baseScalar}, scalars: 0x100, sizes: 0x2, columns: 0x2},
	}},
	{"atomicAnd", []Signature{
		{Op: AtomicAnd, Precision: types.Highp, Gate: &gates[5], Params: params5, result: Param{base: baseScalar}, scalars: 0x30, sizes: 0x2, columns: 0x2},
		{Op: AtomicAnd, Gate: &gates[6], Params: params5, result: Param{base: baseScalar}, scalars: 0xc0, sizes: 0x2, columns: 0x2},
		{Op: AtomicAnd, Precision: types.Highp, Gate: &gates[7], Params: params6, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCompSwap", []Signature{
		{Op: AtomicCompSwap, Precision: types.Highp, Gate: &gates[5], Params: params7, result: Param{base: baseScalar}, scalars: 0x30, sizes: 0x2, columns: 0x2},
		{Op: AtomicCompSwap, Gate: &gates[6], Params: params7, result: Param{base: baseScalar}, scalars: 0xc0, sizes: 0x2, columns: 0x2},
		{Op: AtomicCompSwap, Precision: types.Highp, Gate: &gates[7], Params: params8, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounter", []Signature{
		{Op: AtomicCounter, Precision: types.Highp, Gate: &gates[15], Params: params20, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterAdd", []Signature{
		{Op: AtomicCounterAdd, Gate: &gates[16], Params: params21, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterAddARB", []Signature{
		{Op: AtomicCounterAdd, Gate: &gates[17], Params: params21, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterAnd", []Signature{
		{Op: AtomicCounterAnd, Gate: &gates[16], Params: params21, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterAndARB", []Signature{
		{Op: AtomicCounterAnd, Gate: &gates[17], Params: params21, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterCompSwap", []Signature{
		{Op: AtomicCounterCompSwap, Gate: &gates[16], Params: params22, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterCompSwapARB", []Signature{
		{Op: AtomicCounterCompSwap, Gate: &gates[17], Params: params22, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterDecrement", []Signature{
		{Op: AtomicCounterDecrement, Precision: types.Highp, Gate: &gates[15], Params: params20, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterExchange", []Signature{
		{Op: AtomicCounterExchange, Gate: &gates[16], Params: params21, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterExchangeARB", []Signature{
		{Op: AtomicCounterExchange, Gate: &gates[17], Params: params21, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterIncrement", []Signature{
		{Op: AtomicCounterIncrement, Precision: types.Highp, Gate: &gates[15], Params: params20, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterMax", []Signature{
		{Op: AtomicCounterMax, Gate: &gates[16], Params: params21, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterMaxARB", []Signature{
		{Op: AtomicCounterMax, Gate: &gates[17], Params: params21, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterMin", []Signature{
		{Op: AtomicCounterMin, Gate: &gates[16], Params: params21, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterMinARB", []Signature{
		{Op: AtomicCounterMin, Gate: &gates[17], Params: params21, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterOr", []Signature{
		{Op: AtomicCounterOr, Gate: &gates[16], Params: params21, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterOrARB", []Signature{
		{Op: AtomicCounterOr, Gate: &gates[17], Params: params21, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterSubtract", []Signature{
		{Op: AtomicCounterSubtract, Gate: &gates[16], Params: params21, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterSubtractARB", []Signature{
		{Op: AtomicCounterSubtract, Gate: &gates[17], Params: params21, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterXor", []Signature{
		{Op: AtomicCounterXor, Gate: &gates[16], Params: params21, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicCounterXorARB", []Signature{
		{Op: AtomicCounterXor, Gate: &gates[17], Params: params21, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"atomicExchange", []Signature{
		{Op: AtomicExchange, Precision: types.Highp, Gate: &gates[5], Params: params5, result: Param{base: baseScalar}, scalars: 0x30, sizes: 0x2, columns: 0x2},
		{Op: AtomicExchange, Gate: &gates[6], Params: params5, result: Param{base: baseScalar}, scalars: 0xc0, sizes: 0x2, columns: 0x2},
		{Op: AtomicExchange, Precision: types.Highp, Gate: &gates[7], Params: params6, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2},
		{Op: AtomicExchange, Gate: &gates[8], Params: params5, result: Param{base: baseScalar}, scalars: 0x600, sizes: 0x2, columns: 0x2},
		{Op: AtomicExchange, Gate: &gates[9], Params: params6, result: Param{base: baseScalar}, scalars: 0x600, sizes: 0x2, columns: 0x2},
		{Op: AtomicExchange, Gate: &gates[10], Params: params5, result: Param{base: baseScalar}, scalars: 0x100, sizes: 0x2, columns: 0x2},
		{Op: AtomicExchange, Gate: &gates[11], Params: params6, result: Param{base: baseScalar}, scalars: 0x100, sizes: 0x2, columns: 0x2},
	}},
	{"atomicLoad", []Signature{
		{Op: AtomicLoad, Precision: types.Highp, Gate: &gates[7], Params: params9, result: Param{base: baseScalar}, scalars: 0x7f0, sizes: 0x2, columns: 0x2},
	}},
	{"atomicMax", []Signature{
		{Op: AtomicMax, Precision: types.Highp, Gate: &gates[5], Params: params5, result: Param{base: baseScalar}, scalars: 0x30, sizes: 0x2, columns: 0x2},
		{Op: AtomicMax, Gate: &gates[6], Params: params5, result: Param{base: baseScalar}, scalars: 0xc0, sizes: 0x2, columns: 0x2},
		{Op: AtomicMax, Precision: types.Highp, Gate: &gates[7], Params: params6, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2},
		{Op: AtomicMax, Gate: &gates[10], Params: params5, result: Param{base: baseScalar}, scalars: 0x700, sizes: 0x2, columns: 0x2},
		{Op: AtomicMax, Gate: &gates[11], Params: params6, result: Param{base: baseScalar}, scalars: 0x700, sizes: 0x2, columns: 0x2},
	}},
	{"atomicMin", []Signature{
		{Op: AtomicMin, Precision: types.Highp, Gate: &gates[5], Params: params5, result: Param{base: baseScalar}, scalars: 0x30, sizes: 0x2, columns: 0x2},
		{Op: AtomicMin, Gate: &gates[6], Params: params5, result: Param{base: baseScalar}, scalars: 0xc0, sizes: 0x2, columns: 0x2},
		{Op: AtomicMin, Precision: types.Highp, Gate: &gates[7], Params: params6, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2},
		{Op: AtomicMin, Gate: &gates[10], Params: params5, result: Param{base: baseScalar}, scalars: 0x700, sizes: 0x2, columns: 0x2},
		{Op: AtomicMin, Gate: &gates[11], Params: params6, result: Param{base: baseScalar}, scalars: 0x700, sizes: 0x2, columns: 0x2},
	}},
	{"atomicOr", []Signature{
		{Op: AtomicOr, Precision: types.Highp, Gate: &gates[5], Params: params5, result: Param{base: baseScalar}, scalars: 0x30, sizes: 0x2, columns: 0x2},
		{Op: AtomicOr, Gate: &gates[6], Params: params5, result: Param{base: baseScalar}, scalars: 0xc0, sizes: 0x2, columns: 0x2},
		{Op: AtomicOr, Precision: types.Highp, Gate: &gates[7], Params: params6, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2},
	}},
	{"atomicStore", []Signature{
		{Op: AtomicStore, Gate: &gates[7], Params: params6, result: Param{base: types.Void}, scalars: 0x7f0, sizes: 0x2, columns: 0x2},
	}},
	{"atomicXor", []Signature{
		{Op: AtomicXor, Precision: types.Highp, Gate: &gates[5], Params: params5, result: Param{base: baseScalar}, scalars: 0x30, sizes: 0x2, columns: 0x2},
		{Op: AtomicXor, Gate: &gates[6], Params: params5, result: Param{base: baseScalar}, scalars: 0xc0, sizes: 0x2, columns: 0x2},
		{Op: AtomicXor, Precision: types.Highp, Gate: &gates[7], Params: params6, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2},
	}},
	{"ballotARB", []Signature{
		{Op: Ballot, Gate: &gates[76], Params: params3, result: Param{base: types.U64}, sizes: 0x2, columns: 0x2},
	}},
	{"barrier", []Signature{
		{Op: Barrier, Gate: &gates[18], result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
		{Op: Barrier, Gate: &gates[19], result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"beginInvocationInterlockARB", []Signature{
		{Op: BeginInvocationInterlock, Gate: &gates[54], result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"bfloat16BitsToIntEXT", []Signature{
		{Op: Bitcast, Gate: &gates[25], Params: params34, result: Param{base: types.I16, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"bfloat16BitsToUintEXT", []Signature{
		{Op: Bitcast, Gate: &gates[25], Params: params34, result: Param{base: types.U16, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"bitCount", []Signature{
		{Op: BitCount, Precision: types.Lowp, Gate: &gates[33], Params: params65, result: Param{base: types.I32, rows: extentN}, scalars: 0x30, sizes: 0x1e, columns: 0x2},
		{Op: BitCount, Gate: &gates[34], Params: params65, result: Param{base: baseSigned, rows: extentN}, scalars: 0xcf, sizes: 0x1e, columns: 0x2},
	}},
	{"bitfieldExtract", []Signature{
		{Op: BitfieldExtract, Gate: &gates[33], Params: params61, result: Param{base: baseScalar, rows: extentN}, scalars: 0x30, sizes: 0x1e, columns: 0x2},
		{Op: BitfieldExtract, Gate: &gates[34], Params: params62, result: Param{base: baseScalar, rows: extentN}, scalars: 0xf, sizes: 0x1e, columns: 0x2},
	}},
	{"bitfieldInsert", []Signature{
		{Op: BitfieldInsert, Gate: &gates[33], Params: params63, result: Param{base: baseScalar, rows: extentN}, scalars: 0x30, sizes: 0x1e, columns: 0x2},
		{Op: BitfieldInsert, Gate: &gates[34], Params: params64, result: Param{base: baseScalar, rows: extentN}, scalars: 0xf, sizes: 0x1e, columns: 0x2},
	}},
	{"bitfieldReverse", []Signature{
		{Op: BitfieldReverse, Precision: types.Highp, Gate: &gates[33], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x30, sizes: 0x1e, columns: 0x2},
		{Op: BitfieldReverse, Gate: &gates[34], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0xf, sizes: 0x1e, columns: 0x2},
	}},
	{"ceil", []Signature{
		{Op: Ceil, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
	}},
	{"clamp", []Signature{
		{Op: Clamp, Gate: &gates[0], Params: params175, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
		{Op: Clamp, Gate: &gates[0], Params: params182, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1c, columns: 0x2},
		{Op: Clamp, Gate: &gates[1], Params: params175, result: Param{base: baseScalar, rows: extentN}, scalars: 0xff, sizes: 0x1e, columns: 0x2},
		{Op: Clamp, Gate: &gates[1], Params: params182, result: Param{base: baseScalar, rows: extentN}, scalars: 0xff, sizes: 0x1c, columns: 0x2},
	}},
	{"clock2x32ARB", []Signature{
		{Op: Clock, Gate: &gates[59], result: Param{base: types.U32, rows: 2}, sizes: 0x2, columns: 0x2},
	}},
	{"clockARB", []Signature{
		{Op: Clock, Gate: &gates[59], result: Param{base: types.U64}, sizes: 0x2, columns: 0x2},
	}},
	{"clockRealtime2x32EXT", []Signature{
		{Op: RealtimeClock, Gate: &gates[60], result: Param{base: types.U32, rows: 2}, sizes: 0x2, columns: 0x2},
	}},
	{"clockRealtimeEXT", []Signature{
		{Op: RealtimeClock, Gate: &gates[60], result: Param{base: types.U64}, sizes: 0x2, columns: 0x2},
	}},
	{"colorAttachmentReadEXT", []Signature{
		{Op: ColorAttachmentRead, Gate: &gates[61], Params: params210, result: Param{base: types.F32, rows: 4}, sizes: 0x2, columns: 0x2},
		{Op: ColorAttachmentRead, Gate: &gates[61], Params: params211, result: Param{base: types.F32, rows: 4}, sizes: 0x2, columns: 0x2},
		{Op: ColorAttachmentRead, Gate: &gates[61], Params: params212, result: Param{base: types.I32, rows: 4}, sizes: 0x2, columns: 0x2},
		{Op: ColorAttachmentRead, Gate: &gates[61], Params: params213, result: Param{base: types.I32, rows: 4}, sizes: 0x2, columns: 0x2},
		{Op: ColorAttachmentRead, Gate: &gates[61], Params: params214, result: Param{base: types.U32, rows: 4}, sizes: 0x2, columns: 0x2},
		{Op: ColorAttachmentRead, Gate: &gates[61], Params: params215, result: Param{base: types.U32, rows: 4}, sizes: 0x2, columns: 0x2},
	}},
	{"controlBarrier", []Signature{
		{Op: ControlBarrier, Gate: &gates[7], Params: params23, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"cos", []Signature{
		{Op: Cos, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
	}},
	{"cosh", []Signature{
		{Op: Cosh, Gate: &gates[1], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
	}},
	{"cross", []Signature{
		{Op: Cross, Gate: &gates[0], Params: params174, result: Param{base: baseScalar, rows: 3}, scalars: 0x700, sizes: 0x2, columns: 0x2},
	}},
	{"dFdx", []Signature{
		{Op: DFdx, Gate: &gates[50], Params: params25, result: Param{base: types.F32, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"dFdxCoarse", []Signature{
		{Op: DFdxCoarse, Gate: &gates[51], Params: params25, result: Param{base: types.F32, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"dFdxFine", []Signature{
		{Op: DFdxFine, Gate: &gates[51], Params: params25, result: Param{base: types.F32, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"dFdy", []Signature{
		{Op: DFdy, Gate: &gates[50], Params: params25, result: Param{base: types.F32, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"dFdyCoarse", []Signature{
		{Op: DFdyCoarse, Gate: &gates[51], Params: params25, result: Param{base: types.F32, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"dFdyFine", []Signature{
		{Op: DFdyFine, Gate: &gates[51], Params: params25, result: Param{base: types.F32, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"debugPrintfEXT", []Signature{
		{Op: DebugPrintf, Flags: Variadic, Gate: &gates[3], Params: params4, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"degrees", []Signature{
		{Op: Degrees, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
	}},
	{"depthAttachmentReadEXT", []Signature{
		{Op: DepthAttachmentRead, Precision: types.Highp, Gate: &gates[61], result: Param{base: types.F32}, sizes: 0x2, columns: 0x2},
		{Op: DepthAttachmentRead, Precision: types.Highp, Gate: &gates[61], Params: params44, result: Param{base: types.F32}, sizes: 0x2, columns: 0x2},
	}},
	{"determinant", []Signature{
		{Op: Determinant, Gate: &gates[37], Params: params179, result: Param{base: baseScalar}, scalars: 0x700, sizes: 0x1c, columns: 0x2},
	}},
	{"distance", []Signature{
		{Op: Distance, Gate: &gates[0], Params: params2, result: Param{base: baseScalar}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
	}},
	{"dot", []Signature{
		{Op: Dot, Gate: &gates[0], Params: params2, result: Param{base: baseScalar}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
		{Op: Dot, Gate: &gates[25], Params: params173, result: Param{base: types.BF16}, sizes: 0x1c, columns: 0x2},
	}},
	{"dotAccSatEXT", []Signature{
		{Op: DotSignedAccSat, Gate: &gates[35], Params: params81, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSignedAccSat, Gate: &gates[35], Params: params82, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSignedAccSat, Gate: &gates[35], Params: params83, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSignedAccSat, Gate: &gates[35], Params: params84, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSignedAccSat, Gate: &gates[35], Params: params85, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSignedAccSat, Gate: &gates[35], Params: params86, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSignedAccSat, Gate: &gates[35], Params: params87, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSignedAccSat, Gate: &gates[35], Params: params88, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSignedAccSat, Gate: &gates[35], Params: params89, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSignedAccSat, Gate: &gates[35], Params: params90, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
		{Op: DotSignedAccSat, Gate: &gates[35], Params: params91, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
		{Op: DotSignedAccSat, Gate: &gates[35], Params: params92, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsignedAccSat, Gate: &gates[35], Params: params105, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsignedAccSat, Gate: &gates[35], Params: params106, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsignedAccSat, Gate: &gates[35], Params: params107, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsignedAccSat, Gate: &gates[35], Params: params108, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsignedAccSat, Gate: &gates[35], Params: params109, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsignedAccSat, Gate: &gates[35], Params: params110, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsignedAccSat, Gate: &gates[35], Params: params111, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsignedAccSat, Gate: &gates[35], Params: params112, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsignedAccSat, Gate: &gates[35], Params: params113, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsignedAccSat, Gate: &gates[35], Params: params114, result: Param{base: types.U64}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsignedAccSat, Gate: &gates[35], Params: params115, result: Param{base: types.U64}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsignedAccSat, Gate: &gates[35], Params: params116, result: Param{base: types.U64}, sizes: 0x2, columns: 0x2},
		{Op: DotMixedAccSat, Gate: &gates[35], Params: params129, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotMixedAccSat, Gate: &gates[35], Params: params130, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotMixedAccSat, Gate: &gates[35], Params: params131, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotMixedAccSat, Gate: &gates[35], Params: params132, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotMixedAccSat, Gate: &gates[35], Params: params133, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotMixedAccSat, Gate: &gates[35], Params: params134, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotMixedAccSat, Gate: &gates[35], Params: params135, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotMixedAccSat, Gate: &gates[35], Params: params136, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotMixedAccSat, Gate: &gates[35], Params: params137, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotMixedAccSat, Gate: &gates[35], Params: params138, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
		{Op: DotMixedAccSat, Gate: &gates[35], Params: params139, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
		{Op: DotMixedAccSat, Gate: &gates[35], Params: params140, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
		{Op: DotSwappedAccSat, Gate: &gates[35], Params: params153, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSwappedAccSat, Gate: &gates[35], Params: params154, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSwappedAccSat, Gate: &gates[35], Params: params155, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSwappedAccSat, Gate: &gates[35], Params: params156, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSwappedAccSat, Gate: &gates[35], Params: params157, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSwappedAccSat, Gate: &gates[35], Params: params158, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSwappedAccSat, Gate: &gates[35], Params: params159, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSwappedAccSat, Gate: &gates[35], Params: params160, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSwappedAccSat, Gate: &gates[35], Params: params161, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSwappedAccSat, Gate: &gates[35], Params: params162, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
		{Op: DotSwappedAccSat, Gate: &gates[35], Params: params163, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
		{Op: DotSwappedAccSat, Gate: &gates[35], Params: params164, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
	}},
	{"dotEXT", []Signature{
		{Op: DotSigned, Gate: &gates[35], Params: params69, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSigned, Gate: &gates[35], Params: params70, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSigned, Gate: &gates[35], Params: params71, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSigned, Gate: &gates[35], Params: params72, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSigned, Gate: &gates[35], Params: params73, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSigned, Gate: &gates[35], Params: params74, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSigned, Gate: &gates[35], Params: params75, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSigned, Gate: &gates[35], Params: params76, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSigned, Gate: &gates[35], Params: params77, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSigned, Gate: &gates[35], Params: params78, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
		{Op: DotSigned, Gate: &gates[35], Params: params79, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
		{Op: DotSigned, Gate: &gates[35], Params: params80, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsigned, Gate: &gates[35], Params: params93, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsigned, Gate: &gates[35], Params: params94, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsigned, Gate: &gates[35], Params: params95, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsigned, Gate: &gates[35], Params: params96, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsigned, Gate: &gates[35], Params: params97, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsigned, Gate: &gates[35], Params: params98, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsigned, Gate: &gates[35], Params: params99, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsigned, Gate: &gates[35], Params: params100, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsigned, Gate: &gates[35], Params: params101, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsigned, Gate: &gates[35], Params: params102, result: Param{base: types.U64}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsigned, Gate: &gates[35], Params: params103, result: Param{base: types.U64}, sizes: 0x2, columns: 0x2},
		{Op: DotUnsigned, Gate: &gates[35], Params: params104, result: Param{base: types.U64}, sizes: 0x2, columns: 0x2},
		{Op: DotMixed, Gate: &gates[35], Params: params117, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotMixed, Gate: &gates[35], Params: params118, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotMixed, Gate: &gates[35], Params: params119, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotMixed, Gate: &gates[35], Params: params120, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotMixed, Gate: &gates[35], Params: params121, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotMixed, Gate: &gates[35], Params: params122, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotMixed, Gate: &gates[35], Params: params123, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotMixed, Gate: &gates[35], Params: params124, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotMixed, Gate: &gates[35], Params: params125, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotMixed, Gate: &gates[35], Params: params126, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
		{Op: DotMixed, Gate: &gates[35], Params: params127, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
		{Op: DotMixed, Gate: &gates[35], Params: params128, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
		{Op: DotSwapped, Gate: &gates[35], Params: params141, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSwapped, Gate: &gates[35], Params: params142, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSwapped, Gate: &gates[35], Params: params143, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSwapped, Gate: &gates[35], Params: params144, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSwapped, Gate: &gates[35], Params: params145, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSwapped, Gate: &gates[35], Params: params146, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSwapped, Gate: &gates[35], Params: params147, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSwapped, Gate: &gates[35], Params: params148, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSwapped, Gate: &gates[35], Params: params149, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotSwapped, Gate: &gates[35], Params: params150, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
		{Op: DotSwapped, Gate: &gates[35], Params: params151, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
		{Op: DotSwapped, Gate: &gates[35], Params: params152, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
	}},
	{"dotPacked4x8AccSatEXT", []Signature{
		{Op: DotPackedSignedAccSat, Gate: &gates[35], Params: params166, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotPackedUnsignedAccSat, Gate: &gates[35], Params: params168, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotPackedMixedAccSat, Gate: &gates[35], Params: params170, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotPackedSwappedAccSat, Gate: &gates[35], Params: params172, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
	}},
	{"dotPacked4x8EXT", []Signature{
		{Op: DotPackedSigned, Gate: &gates[35], Params: params165, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotPackedUnsigned, Gate: &gates[35], Params: params167, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: DotPackedMixed, Gate: &gates[35], Params: params169, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: DotPackedSwapped, Gate: &gates[35], Params: params171, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
	}},
	{"doubleBitsToInt64", []Signature{
		{Op: Bitcast, Gate: &gates[23], Params: params28, result: Param{base: types.I64, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"doubleBitsToUint64", []Signature{
		{Op: Bitcast, Gate: &gates[23], Params: params28, result: Param{base: types.U64, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"endInvocationInterlockARB", []Signature{
		{Op: EndInvocationInterlock, Gate: &gates[54], result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"equal", []Signature{
		{Op: Equal, Gate: &gates[0], Params: params2, result: Param{base: types.Bool, rows: extentN}, scalars: 0xfdf, sizes: 0x1c, columns: 0x2},
		{Op: Equal, Gate: &gates[1], Params: params2, result: Param{base: types.Bool, rows: extentN}, scalars: 0x20, sizes: 0x1c, columns: 0x2},
	}},
	{"executeCallableEXT", []Signature{
		{Op: ExecuteCallable, Gate: &gates[44], Params: params189, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"exp", []Signature{
		{Op: Exp, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
	}},
	{"exp2", []Signature{
		{Op: Exp2, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
	}},
	{"expectEXT", []Signature{
		{Op: Expect, Gate: &gates[2], Params: params2, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"faceforward", []Signature{
		{Op: FaceForward, Gate: &gates[0], Params: params175, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
	}},
	{"findLSB", []Signature{
		{Op: FindLSB, Precision: types.Lowp, Gate: &gates[33], Params: params65, result: Param{base: types.I32, rows: extentN}, scalars: 0x30, sizes: 0x1e, columns: 0x2},
		{Op: FindLSB, Gate: &gates[34], Params: params65, result: Param{base: baseSigned, rows: extentN}, scalars: 0xcf, sizes: 0x1e, columns: 0x2},
	}},
	{"findMSB", []Signature{
		{Op: FindMSB, Precision: types.Lowp, Gate: &gates[33], Params: params65, result: Param{base: types.I32, rows: extentN}, scalars: 0x30, sizes: 0x1e, columns: 0x2},
		{Op: FindMSB, Gate: &gates[34], Params: params65, result: Param{base: baseSigned, rows: extentN}, scalars: 0xcf, sizes: 0x1e, columns: 0x2},
	}},
	{"float16BitsToInt16", []Signature{
		{Op: Bitcast, Gate: &gates[24], Params: params30, result: Param{base: types.I16, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"float16BitsToUint16", []Signature{
		{Op: Bitcast, Gate: &gates[24], Params: params30, result: Param{base: types.U16, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"floatBitsToInt", []Signature{
		{Op: Bitcast, Precision: types.Highp, Gate: &gates[22], Params: params25, result: Param{base: types.I32, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"floatBitsToUint", []Signature{
		{Op: Bitcast, Precision: types.Highp, Gate: &gates[22], Params: params25, result: Param{base: types.U32, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"floate4m3BitsToIntEXT", []Signature{
		{Op: Bitcast, Gate: &gates[26], Params: params35, result: Param{base: types.I8, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"floate4m3BitsToUintEXT", []Signature{
		{Op: Bitcast, Gate: &gates[26], Params: params35, result: Param{base: types.U8, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"floate5m2BitsToIntEXT", []Signature{
		{Op: Bitcast, Gate: &gates[27], Params: params37, result: Param{base: types.I8, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"floate5m2BitsToUintEXT", []Signature{
		{Op: Bitcast, Gate: &gates[27], Params: params37, result: Param{base: types.U8, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"floor", []Signature{
		{Op: Floor, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
	}},
	{"fma", []Signature{
		{Op: Fma, Gate: &gates[41], Params: params175, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
		{Op: Fma, Gate: &gates[0], Params: params175, result: Param{base: baseScalar, rows: extentN}, scalars: 0x400, sizes: 0x1e, columns: 0x2},
	}},
	{"fract", []Signature{
		{Op: Fract, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
	}},
	{"frexp", []Signature{
		{Op: Frexp, Precision: types.Highp, Gate: &gates[33], Params: params187, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
		{Op: Frexp, Gate: &gates[0], Params: params187, result: Param{base: baseScalar, rows: extentN}, scalars: 0x400, sizes: 0x1e, columns: 0x2},
	}},
	{"fwidth", []Signature{
		{Op: Fwidth, Gate: &gates[50], Params: params25, result: Param{base: types.F32, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"fwidthCoarse", []Signature{
		{Op: FwidthCoarse, Gate: &gates[51], Params: params25, result: Param{base: types.F32, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"fwidthFine", []Signature{
		{Op: FwidthFine, Gate: &gates[51], Params: params25, result: Param{base: types.F32, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"greaterThan", []Signature{
		{Op: Greater, Gate: &gates[0], Params: params2, result: Param{base: types.Bool, rows: extentN}, scalars: 0x7df, sizes: 0x1c, columns: 0x2},
		{Op: Greater, Gate: &gates[1], Params: params2, result: Param{base: types.Bool, rows: extentN}, scalars: 0x20, sizes: 0x1c, columns: 0x2},
	}},
	{"greaterThanEqual", []Signature{
		{Op: GreaterEqual, Gate: &gates[0], Params: params2, result: Param{base: types.Bool, rows: extentN}, scalars: 0x7df, sizes: 0x1c, columns: 0x2},
		{Op: GreaterEqual, Gate: &gates[1], Params: params2, result: Param{base: types.Bool, rows: extentN}, scalars: 0x20, sizes: 0x1c, columns: 0x2},
	}},
	{"groupMemoryBarrier", []Signature{
		{Op: GroupMemoryBarrier, Gate: &gates[19], result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"halfBitsToInt16", []Signature{
		{Op: Bitcast, Gate: &gates[24], Params: params30, result: Param{base: types.I16, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"halfBitsToUint16", []Signature{
		{Op: Bitcast, Gate: &gates[24], Params: params30, result: Param{base: types.U16, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"helperInvocationEXT", []Signature{
		{Op: IsHelperInvocation, Gate: &gates[53], result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectExecuteShaderEXT", []Signature{
		{Op: HitObjectExecuteShader, Gate: &gates[48], Params: params197, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectGetAttributesEXT", []Signature{
		{Op: HitObjectGetAttributes, Gate: &gates[48], Params: params197, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectGetGeometryIndexEXT", []Signature{
		{Op: HitObjectGetGeometryIndex, Gate: &gates[48], Params: params202, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectGetHitKindEXT", []Signature{
		{Op: HitObjectGetHitKind, Gate: &gates[48], Params: params202, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectGetInstanceCustomIndexEXT", []Signature{
		{Op: HitObjectGetInstanceCustomIndex, Gate: &gates[48], Params: params202, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectGetInstanceIdEXT", []Signature{
		{Op: HitObjectGetInstanceId, Gate: &gates[48], Params: params202, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectGetIntersectionTriangleVertexPositionsEXT", []Signature{
		{Op: HitObjectGetIntersectionTriangleVertexPositions, Gate: &gates[48], Params: params204, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectGetObjectRayDirectionEXT", []Signature{
		{Op: HitObjectGetObjectRayDirection, Gate: &gates[48], Params: params202, result: Param{base: types.F32, rows: 3}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectGetObjectRayOriginEXT", []Signature{
		{Op: HitObjectGetObjectRayOrigin, Gate: &gates[48], Params: params202, result: Param{base: types.F32, rows: 3}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectGetObjectToWorldEXT", []Signature{
		{Op: HitObjectGetObjectToWorld, Gate: &gates[48], Params: params202, result: Param{base: types.F32, rows: 3, columns: 4}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectGetPrimitiveIndexEXT", []Signature{
		{Op: HitObjectGetPrimitiveIndex, Gate: &gates[48], Params: params202, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectGetRayFlagsEXT", []Signature{
		{Op: HitObjectGetRayFlags, Gate: &gates[48], Params: params202, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectGetRayTMaxEXT", []Signature{
		{Op: HitObjectGetRayTMax, Gate: &gates[48], Params: params202, result: Param{base: types.F32}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectGetRayTMinEXT", []Signature{
		{Op: HitObjectGetRayTMin, Gate: &gates[48], Params: params202, result: Param{base: types.F32}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectGetShaderBindingTableRecordIndexEXT", []Signature{
		{Op: HitObjectGetShaderBindingTableRecordIndex, Gate: &gates[48], Params: params202, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectGetShaderRecordBufferHandleEXT", []Signature{
		{Op: HitObjectGetShaderRecordBufferHandle, Gate: &gates[48], Params: params202, result: Param{base: types.U32, rows: 2}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectGetWorldRayDirectionEXT", []Signature{
		{Op: HitObjectGetWorldRayDirection, Gate: &gates[48], Params: params202, result: Param{base: types.F32, rows: 3}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectGetWorldRayOriginEXT", []Signature{
		{Op: HitObjectGetWorldRayOrigin, Gate: &gates[48], Params: params202, result: Param{base: types.F32, rows: 3}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectGetWorldToObjectEXT", []Signature{
		{Op: HitObjectGetWorldToObject, Gate: &gates[48], Params: params202, result: Param{base: types.F32, rows: 3, columns: 4}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectIsEmptyEXT", []Signature{
		{Op: HitObjectIsEmpty, Gate: &gates[48], Params: params202, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectIsHitEXT", []Signature{
		{Op: HitObjectIsHit, Gate: &gates[48], Params: params202, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectIsMissEXT", []Signature{
		{Op: HitObjectIsMiss, Gate: &gates[48], Params: params202, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectRecordEmptyEXT", []Signature{
		{Op: HitObjectRecordEmpty, Gate: &gates[48], Params: params202, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectRecordFromQueryEXT", []Signature{
		{Op: HitObjectRecordFromQuery, Gate: &gates[48], Params: params200, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectRecordMissEXT", []Signature{
		{Op: HitObjectRecordMiss, Gate: &gates[48], Params: params201, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectReorderExecuteEXT", []Signature{
		{Op: HitObjectReorderExecute, Gate: &gates[49], Params: params197, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
		{Op: HitObjectReorderExecuteWithHint, Gate: &gates[49], Params: params198, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectSetShaderBindingTableRecordIndexEXT", []Signature{
		{Op: HitObjectSetShaderBindingTableRecordIndex, Gate: &gates[48], Params: params203, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectTraceRayEXT", []Signature{
		{Op: HitObjectTraceRay, Gate: &gates[48], Params: params196, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"hitObjectTraceReorderExecuteEXT", []Signature{
		{Op: HitObjectTraceReorderExecute, Gate: &gates[49], Params: params196, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
		{Op: HitObjectTraceReorderExecuteWithHint, Gate: &gates[49], Params: params199, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"imageAtomicAdd", []Signature{
		{Op: ImageAtomicAdd, Precision: types.Highp, Gate: &gates[12], Params: params10, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicAdd, Options: WithSample, Precision: types.Highp, Gate: &gates[12], Params: params11, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
		{Op: ImageAtomicAdd, Precision: types.Highp, Gate: &gates[7], Params: params12, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicAdd, Options: WithSample, Precision: types.Highp, Gate: &gates[7], Params: params13, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
		{Op: ImageAtomicAdd, Gate: &gates[8], Params: params10, result: Param{base: baseScalar}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicAdd, Options: WithSample, Gate: &gates[8], Params: params11, result: Param{base: baseScalar}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
		{Op: ImageAtomicAdd, Gate: &gates[9], Params: params12, result: Param{base: baseScalar}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicAdd, Options: WithSample, Gate: &gates[9], Params: params13, result: Param{base: baseScalar}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
	}},
	{"imageAtomicAnd", []Signature{
		{Op: ImageAtomicAnd, Precision: types.Highp, Gate: &gates[12], Params: params10, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicAnd, Options: WithSample, Precision: types.Highp, Gate: &gates[12], Params: params11, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
		{Op: ImageAtomicAnd, Precision: types.Highp, Gate: &gates[7], Params: params12, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicAnd, Options: WithSample, Precision: types.Highp, Gate: &gates[7], Params: params13, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
	}},
	{"imageAtomicCompSwap", []Signature{
		{Op: ImageAtomicCompSwap, Precision: types.Highp, Gate: &gates[12], Params: params14, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicCompSwap, Options: WithSample, Precision: types.Highp, Gate: &gates[12], Params: params15, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
		{Op: ImageAtomicCompSwap, Precision: types.Highp, Gate: &gates[7], Params: params16, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicCompSwap, Options: WithSample, Precision: types.Highp, Gate: &gates[7], Params: params17, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
	}},
	{"imageAtomicExchange", []Signature{
		{Op: ImageAtomicExchange, Precision: types.Highp, Gate: &gates[12], Params: params10, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicExchange, Options: WithSample, Precision: types.Highp, Gate: &gates[12], Params: params11, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
		{Op: ImageAtomicExchange, Precision: types.Highp, Gate: &gates[7], Params: params12, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicExchange, Options: WithSample, Precision: types.Highp, Gate: &gates[7], Params: params13, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
		{Op: ImageAtomicExchange, Precision: types.Highp, Gate: &gates[13], Params: params10, result: Param{base: baseScalar}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicExchange, Options: WithSample, Gate: &gates[14], Params: params11, result: Param{base: baseScalar}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
		{Op: ImageAtomicExchange, Gate: &gates[8], Params: params10, result: Param{base: baseScalar}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicExchange, Options: WithSample, Gate: &gates[8], Params: params11, result: Param{base: baseScalar}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
		{Op: ImageAtomicExchange, Gate: &gates[9], Params: params12, result: Param{base: baseScalar}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicExchange, Options: WithSample, Gate: &gates[9], Params: params13, result: Param{base: baseScalar}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
	}},
	{"imageAtomicLoad", []Signature{
		{Op: ImageAtomicLoad, Precision: types.Highp, Gate: &gates[7], Params: params18, result: Param{base: baseScalar}, scalars: 0x2f0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicLoad, Options: WithSample, Precision: types.Highp, Gate: &gates[7], Params: params19, result: Param{base: baseScalar}, scalars: 0x2f0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
	}},
	{"imageAtomicMax", []Signature{
		{Op: ImageAtomicMax, Precision: types.Highp, Gate: &gates[12], Params: params10, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicMax, Options: WithSample, Precision: types.Highp, Gate: &gates[12], Params: params11, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
		{Op: ImageAtomicMax, Precision: types.Highp, Gate: &gates[7], Params: params12, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicMax, Options: WithSample, Precision: types.Highp, Gate: &gates[7], Params: params13, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
		{Op: ImageAtomicMax, Gate: &gates[10], Params: params10, result: Param{base: baseScalar}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicMax, Options: WithSample, Gate: &gates[10], Params: params11, result: Param{base: baseScalar}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
		{Op: ImageAtomicMax, Gate: &gates[11], Params: params12, result: Param{base: baseScalar}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicMax, Options: WithSample, Gate: &gates[11], Params: params13, result: Param{base: baseScalar}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
	}},
	{"imageAtomicMin", []Signature{
		{Op: ImageAtomicMin, Precision: types.Highp, Gate: &gates[12], Params: params10, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicMin, Options: WithSample, Precision: types.Highp, Gate: &gates[12], Params: params11, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
		{Op: ImageAtomicMin, Precision: types.Highp, Gate: &gates[7], Params: params12, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicMin, Options: WithSample, Precision: types.Highp, Gate: &gates[7], Params: params13, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
		{Op: ImageAtomicMin, Gate: &gates[10], Params: params10, result: Param{base: baseScalar}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicMin, Options: WithSample, Gate: &gates[10], Params: params11, result: Param{base: baseScalar}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
		{Op: ImageAtomicMin, Gate: &gates[11], Params: params12, result: Param{base: baseScalar}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicMin, Options: WithSample, Gate: &gates[11], Params: params13, result: Param{base: baseScalar}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
	}},
	{"imageAtomicOr", []Signature{
		{Op: ImageAtomicOr, Precision: types.Highp, Gate: &gates[12], Params: params10, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicOr, Options: WithSample, Precision: types.Highp, Gate: &gates[12], Params: params11, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
		{Op: ImageAtomicOr, Precision: types.Highp, Gate: &gates[7], Params: params12, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicOr, Options: WithSample, Precision: types.Highp, Gate: &gates[7], Params: params13, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
	}},
	{"imageAtomicStore", []Signature{
		{Op: ImageAtomicStore, Gate: &gates[7], Params: params12, result: Param{base: types.Void}, scalars: 0x2f0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicStore, Options: WithSample, Gate: &gates[7], Params: params13, result: Param{base: types.Void}, scalars: 0x2f0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
	}},
	{"imageAtomicXor", []Signature{
		{Op: ImageAtomicXor, Precision: types.Highp, Gate: &gates[12], Params: params10, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicXor, Options: WithSample, Precision: types.Highp, Gate: &gates[12], Params: params11, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
		{Op: ImageAtomicXor, Precision: types.Highp, Gate: &gates[7], Params: params12, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageAtomicXor, Options: WithSample, Precision: types.Highp, Gate: &gates[7], Params: params13, result: Param{base: baseScalar}, scalars: 0xf0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
	}},
	{"imageLoad", []Signature{
		{Op: ImageLoad, Gate: &gates[115], Params: params274, result: Param{base: baseScalar, rows: 4}, scalars: 0x2f0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageLoad, Options: WithSample, Gate: &gates[115], Params: params269, result: Param{base: baseScalar, rows: 4}, scalars: 0x2f0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
	}},
	{"imageSamples", []Signature{
		{Op: ImageSamples, Gate: &gates[110], Params: params300, result: Param{base: types.I32}, scalars: 0x2f0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
	}},
	{"imageSize", []Signature{
		{Op: ImageSize, Precision: types.Highp, Gate: &gates[116], Params: params300, result: Param{base: types.I32, rows: extentSize}, scalars: 0x2f0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111015511},
	}},
	{"imageStore", []Signature{
		{Op: ImageStore, Gate: &gates[115], Params: params302, result: Param{base: types.Void}, scalars: 0x2f0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x10111011111},
		{Op: ImageStore, Options: WithSample, Gate: &gates[115], Params: params303, result: Param{base: types.Void}, scalars: 0x2f0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
	}},
	{"imulExtended", []Signature{
		{Op: ImulExtended, Gate: &gates[33], Params: params68, result: Param{base: types.Void}, sizes: 0x1e, columns: 0x2},
	}},
	{"int16BitsToFloat16", []Signature{
		{Op: Bitcast, Gate: &gates[24], Params: params31, result: Param{base: types.F16, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"int16BitsToHalf", []Signature{
		{Op: Bitcast, Gate: &gates[24], Params: params31, result: Param{base: types.F16, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"int64BitsToDouble", []Signature{
		{Op: Bitcast, Gate: &gates[23], Params: params29, result: Param{base: types.F64, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"intBitsToBFloat16EXT", []Signature{
		{Op: Bitcast, Gate: &gates[25], Params: params31, result: Param{base: types.BF16, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"intBitsToFloat", []Signature{
		{Op: Bitcast, Precision: types.Highp, Gate: &gates[22], Params: params26, result: Param{base: types.F32, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"intBitsToFloate4m3EXT", []Signature{
		{Op: Bitcast, Gate: &gates[26], Params: params36, result: Param{base: types.E4M3, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"intBitsToFloate5m2EXT", []Signature{
		{Op: Bitcast, Gate: &gates[27], Params: params36, result: Param{base: types.E5M2, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"interpolateAtCentroid", []Signature{
		{Op: InterpolateAtCentroid, Gate: &gates[52], Params: params206, result: Param{base: types.F32, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"interpolateAtOffset", []Signature{
		{Op: InterpolateAtOffset, Gate: &gates[52], Params: params208, result: Param{base: types.F32, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"interpolateAtSample", []Signature{
		{Op: InterpolateAtSample, Gate: &gates[52], Params: params207, result: Param{base: types.F32, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"inverse", []Signature{
		{Op: Inverse, Gate: &gates[38], Params: params179, result: Param{base: baseScalar, rows: extentN, columns: extentN}, scalars: 0x700, sizes: 0x1c, columns: 0x2},
	}},
	{"inversesqrt", []Signature{
		{Op: InverseSqrt, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
	}},
	{"isinf", []Signature{
		{Op: IsInf, Gate: &gates[1], Params: params65, result: Param{base: types.Bool, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
	}},
	{"isnan", []Signature{
		{Op: IsNan, Gate: &gates[1], Params: params65, result: Param{base: types.Bool, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
	}},
	{"ldexp", []Signature{
		{Op: Ldexp, Gate: &gates[33], Params: params186, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
		{Op: Ldexp, Gate: &gates[0], Params: params186, result: Param{base: baseScalar, rows: extentN}, scalars: 0x400, sizes: 0x1e, columns: 0x2},
	}},
	{"length", []Signature{
		{Op: Length, Gate: &gates[0], Params: params65, result: Param{base: baseScalar}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
	}},
	{"lessThan", []Signature{
		{Op: Less, Gate: &gates[0], Params: params2, result: Param{base: types.Bool, rows: extentN}, scalars: 0x7df, sizes: 0x1c, columns: 0x2},
		{Op: Less, Gate: &gates[1], Params: params2, result: Param{base: types.Bool, rows: extentN}, scalars: 0x20, sizes: 0x1c, columns: 0x2},
	}},
	{"lessThanEqual", []Signature{
		{Op: LessEqual, Gate: &gates[0], Params: params2, result: Param{base: types.Bool, rows: extentN}, scalars: 0x7df, sizes: 0x1c, columns: 0x2},
		{Op: LessEqual, Gate: &gates[1], Params: params2, result: Param{base: types.Bool, rows: extentN}, scalars: 0x20, sizes: 0x1c, columns: 0x2},
	}},
	{"log", []Signature{
		{Op: Log, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
	}},
	{"log2", []Signature{
		{Op: Log2, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
	}},
	{"matrixCompMult", []Signature{
		{Op: Mul, Gate: &gates[0], Params: params0, result: Param{base: baseScalar, rows: extentN, columns: extentC}, scalars: 0x700, sizes: 0x1c, columns: 0x1c},
	}},
	{"max", []Signature{
		{Op: Max, Gate: &gates[0], Params: params2, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
		{Op: Max, Gate: &gates[0], Params: params180, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1c, columns: 0x2},
		{Op: Max, Gate: &gates[1], Params: params2, result: Param{base: baseScalar, rows: extentN}, scalars: 0xff, sizes: 0x1e, columns: 0x2},
		{Op: Max, Gate: &gates[1], Params: params180, result: Param{base: baseScalar, rows: extentN}, scalars: 0xff, sizes: 0x1c, columns: 0x2},
	}},
	{"max3", []Signature{
		{Op: Max3, Gate: &gates[39], Params: params175, result: Param{base: baseScalar, rows: extentN}, scalars: 0x33c, sizes: 0x1e, columns: 0x2},
	}},
	{"memoryBarrier", []Signature{
		{Op: MemoryBarrier, Gate: &gates[20], result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
		{Op: ScopedMemoryBarrier, Gate: &gates[7], Params: params24, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"memoryBarrierAtomicCounter", []Signature{
		{Op: MemoryBarrierAtomicCounter, Gate: &gates[21], result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"memoryBarrierBuffer", []Signature{
		{Op: MemoryBarrierBuffer, Gate: &gates[21], result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"memoryBarrierImage", []Signature{
		{Op: MemoryBarrierImage, Gate: &gates[21], result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"memoryBarrierShared", []Signature{
		{Op: MemoryBarrierShared, Gate: &gates[19], result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"mid3", []Signature{
		{Op: Mid3, Gate: &gates[39], Params: params175, result: Param{base: baseScalar, rows: extentN}, scalars: 0x33c, sizes: 0x1e, columns: 0x2},
	}},
	{"min", []Signature{
		{Op: Min, Gate: &gates[0], Params: params2, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
		{Op: Min, Gate: &gates[0], Params: params180, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1c, columns: 0x2},
		{Op: Min, Gate: &gates[1], Params: params2, result: Param{base: baseScalar, rows: extentN}, scalars: 0xff, sizes: 0x1e, columns: 0x2},
		{Op: Min, Gate: &gates[1], Params: params180, result: Param{base: baseScalar, rows: extentN}, scalars: 0xff, sizes: 0x1c, columns: 0x2},
	}},
	{"min3", []Signature{
		{Op: Min3, Gate: &gates[39], Params: params175, result: Param{base: baseScalar, rows: extentN}, scalars: 0x33c, sizes: 0x1e, columns: 0x2},
	}},
	{"mix", []Signature{
		{Op: Mix, Gate: &gates[0], Params: params175, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
		{Op: Mix, Gate: &gates[0], Params: params176, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1c, columns: 0x2},
		{Op: Select, Gate: &gates[1], Params: params183, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
		{Op: Select, Gate: &gates[40], Params: params183, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"mod", []Signature{
		{Op: Mod, Gate: &gates[0], Params: params2, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
		{Op: Mod, Gate: &gates[0], Params: params180, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1c, columns: 0x2},
	}},
	{"modf", []Signature{
		{Op: Modf, Gate: &gates[1], Params: params181, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
	}},
	{"noise1", []Signature{
		{Op: Noise, Gate: &gates[42], Params: params25, result: Param{base: types.F32}, sizes: 0x1e, columns: 0x2},
	}},
	{"noise2", []Signature{
		{Op: Noise, Gate: &gates[42], Params: params25, result: Param{base: types.F32, rows: 2}, sizes: 0x1e, columns: 0x2},
	}},
	{"noise3", []Signature{
		{Op: Noise, Gate: &gates[42], Params: params25, result: Param{base: types.F32, rows: 3}, sizes: 0x1e, columns: 0x2},
	}},
	{"noise4", []Signature{
		{Op: Noise, Gate: &gates[42], Params: params25, result: Param{base: types.F32, rows: 4}, sizes: 0x1e, columns: 0x2},
	}},
	{"normalize", []Signature{
		{Op: Normalize, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
	}},
	{"not", []Signature{
		{Op: Not, Gate: &gates[0], Params: params1, result: Param{base: types.Bool, rows: extentN}, sizes: 0x1c, columns: 0x2},
	}},
	{"notEqual", []Signature{
		{Op: NotEqual, Gate: &gates[0], Params: params2, result: Param{base: types.Bool, rows: extentN}, scalars: 0xfdf, sizes: 0x1c, columns: 0x2},
		{Op: NotEqual, Gate: &gates[1], Params: params2, result: Param{base: types.Bool, rows: extentN}, scalars: 0x20, sizes: 0x1c, columns: 0x2},
	}},
	{"outerProduct", []Signature{
		{Op: OuterProduct, Gate: &gates[36], Params: params177, result: Param{base: baseScalar, rows: extentN, columns: extentC}, scalars: 0x700, sizes: 0x1c, columns: 0x1c},
	}},
	{"pack16", []Signature{
		{Op: Repack, Gate: &gates[28], Params: params46, result: Param{base: types.I16}, sizes: 0x2, columns: 0x2},
		{Op: Repack, Gate: &gates[28], Params: params54, result: Param{base: types.U16}, sizes: 0x2, columns: 0x2},
	}},
	{"pack32", []Signature{
		{Op: Repack, Gate: &gates[28], Params: params47, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: Repack, Gate: &gates[28], Params: params43, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
		{Op: Repack, Gate: &gates[28], Params: params55, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: Repack, Gate: &gates[28], Params: params51, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"pack64", []Signature{
		{Op: Repack, Gate: &gates[28], Params: params45, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
		{Op: Repack, Gate: &gates[28], Params: params41, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
		{Op: Repack, Gate: &gates[28], Params: params53, result: Param{base: types.U64}, sizes: 0x2, columns: 0x2},
		{Op: Repack, Gate: &gates[28], Params: params49, result: Param{base: types.U64}, sizes: 0x2, columns: 0x2},
	}},
	{"packDouble2x32", []Signature{
		{Op: PackDouble2x32, Gate: &gates[32], Params: params49, result: Param{base: types.F64}, sizes: 0x2, columns: 0x2},
	}},
	{"packFloat2x16", []Signature{
		{Op: Repack, Gate: &gates[24], Params: params57, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"packHalf2x16", []Signature{
		{Op: PackHalf2x16, Precision: types.Highp, Gate: &gates[30], Params: params58, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"packInt2x16", []Signature{
		{Op: Repack, Gate: &gates[24], Params: params43, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
	}},
	{"packInt2x32", []Signature{
		{Op: Repack, Gate: &gates[23], Params: params41, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
	}},
	{"packInt4x16", []Signature{
		{Op: Repack, Gate: &gates[24], Params: params45, result: Param{base: types.I64}, sizes: 0x2, columns: 0x2},
	}},
	{"packSnorm2x16", []Signature{
		{Op: PackSnorm2x16, Precision: types.Highp, Gate: &gates[30], Params: params58, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"packSnorm4x8", []Signature{
		{Op: PackSnorm4x8, Precision: types.Highp, Gate: &gates[31], Params: params59, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"packUint2x16", []Signature{
		{Op: Repack, Gate: &gates[24], Params: params51, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"packUint2x32", []Signature{
		{Op: Repack, Gate: &gates[23], Params: params49, result: Param{base: types.U64}, sizes: 0x2, columns: 0x2},
	}},
	{"packUint4x16", []Signature{
		{Op: Repack, Gate: &gates[24], Params: params53, result: Param{base: types.U64}, sizes: 0x2, columns: 0x2},
	}},
	{"packUnorm2x16", []Signature{
		{Op: PackUnorm2x16, Precision: types.Highp, Gate: &gates[29], Params: params58, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"packUnorm4x8", []Signature{
		{Op: PackUnorm4x8, Precision: types.Highp, Gate: &gates[31], Params: params59, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"pow", []Signature{
		{Op: Pow, Gate: &gates[0], Params: params2, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
	}},
	{"radians", []Signature{
		{Op: Radians, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
	}},
	{"rayQueryConfirmIntersectionEXT", []Signature{
		{Op: RayQueryConfirmIntersection, Gate: &gates[46], Params: params193, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGenerateIntersectionEXT", []Signature{
		{Op: RayQueryGenerateIntersection, Gate: &gates[46], Params: params192, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGetIntersectionBarycentricsEXT", []Signature{
		{Op: RayQueryGetIntersectionBarycentrics, Gate: &gates[46], Params: params194, result: Param{base: types.F32, rows: 2}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGetIntersectionCandidateAABBOpaqueEXT", []Signature{
		{Op: RayQueryGetIntersectionCandidateAABBOpaque, Gate: &gates[46], Params: params193, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGetIntersectionFrontFaceEXT", []Signature{
		{Op: RayQueryGetIntersectionFrontFace, Gate: &gates[46], Params: params194, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGetIntersectionGeometryIndexEXT", []Signature{
		{Op: RayQueryGetIntersectionGeometryIndex, Gate: &gates[46], Params: params194, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGetIntersectionInstanceCustomIndexEXT", []Signature{
		{Op: RayQueryGetIntersectionInstanceCustomIndex, Gate: &gates[46], Params: params194, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGetIntersectionInstanceIdEXT", []Signature{
		{Op: RayQueryGetIntersectionInstanceId, Gate: &gates[46], Params: params194, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT", []Signature{
		{Op: RayQueryGetIntersectionInstanceShaderBindingTableRecordOffset, Gate: &gates[46], Params: params194, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGetIntersectionObjectRayDirectionEXT", []Signature{
		{Op: RayQueryGetIntersectionObjectRayDirection, Gate: &gates[46], Params: params194, result: Param{base: types.F32, rows: 3}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGetIntersectionObjectRayOriginEXT", []Signature{
		{Op: RayQueryGetIntersectionObjectRayOrigin, Gate: &gates[46], Params: params194, result: Param{base: types.F32, rows: 3}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGetIntersectionObjectToWorldEXT", []Signature{
		{Op: RayQueryGetIntersectionObjectToWorld, Gate: &gates[46], Params: params194, result: Param{base: types.F32, rows: 3, columns: 4}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGetIntersectionPrimitiveIndexEXT", []Signature{
		{Op: RayQueryGetIntersectionPrimitiveIndex, Gate: &gates[46], Params: params194, result: Param{base: types.I32}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGetIntersectionTEXT", []Signature{
		{Op: RayQueryGetIntersectionT, Gate: &gates[46], Params: params194, result: Param{base: types.F32}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGetIntersectionTriangleVertexPositionsEXT", []Signature{
		{Op: RayQueryGetIntersectionTriangleVertexPositions, Gate: &gates[47], Params: params195, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGetIntersectionTypeEXT", []Signature{
		{Op: RayQueryGetIntersectionType, Gate: &gates[46], Params: params194, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGetIntersectionWorldToObjectEXT", []Signature{
		{Op: RayQueryGetIntersectionWorldToObject, Gate: &gates[46], Params: params194, result: Param{base: types.F32, rows: 3, columns: 4}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGetRayFlagsEXT", []Signature{
		{Op: RayQueryGetRayFlags, Gate: &gates[46], Params: params193, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGetRayTMinEXT", []Signature{
		{Op: RayQueryGetRayTMin, Gate: &gates[46], Params: params193, result: Param{base: types.F32}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGetWorldRayDirectionEXT", []Signature{
		{Op: RayQueryGetWorldRayDirection, Gate: &gates[46], Params: params193, result: Param{base: types.F32, rows: 3}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryGetWorldRayOriginEXT", []Signature{
		{Op: RayQueryGetWorldRayOrigin, Gate: &gates[46], Params: params193, result: Param{base: types.F32, rows: 3}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryInitializeEXT", []Signature{
		{Op: RayQueryInitialize, Gate: &gates[46], Params: params191, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryProceedEXT", []Signature{
		{Op: RayQueryProceed, Gate: &gates[46], Params: params193, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"rayQueryTerminateEXT", []Signature{
		{Op: RayQueryTerminate, Gate: &gates[46], Params: params193, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"readFirstInvocationARB", []Signature{
		{Op: ReadFirstInvocation, Gate: &gates[76], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x230, sizes: 0x1e, columns: 0x2},
	}},
	{"readInvocationARB", []Signature{
		{Op: ReadInvocation, Gate: &gates[76], Params: params216, result: Param{base: baseScalar, rows: extentN}, scalars: 0x230, sizes: 0x1e, columns: 0x2},
	}},
	{"reflect", []Signature{
		{Op: Reflect, Gate: &gates[0], Params: params2, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
	}},
	{"refract", []Signature{
		{Op: Refract, Gate: &gates[0], Params: params176, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
	}},
	{"reorderThreadEXT", []Signature{
		{Op: ReorderThread, Gate: &gates[49], Params: params167, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
		{Op: ReorderThreadByHitObject, Gate: &gates[49], Params: params202, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
		{Op: ReorderThreadByHitObject, Gate: &gates[49], Params: params205, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"reportIntersectionEXT", []Signature{
		{Op: ReportIntersection, Gate: &gates[45], Params: params190, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"round", []Signature{
		{Op: Round, Gate: &gates[1], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
	}},
	{"roundEven", []Signature{
		{Op: RoundEven, Gate: &gates[1], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
	}},
	{"saturatedConvertEXT", []Signature{
		{Op: SaturatedConvert, Gate: &gates[26], Params: params39, result: Param{base: types.Void}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
		{Op: SaturatedConvert, Gate: &gates[27], Params: params40, result: Param{base: types.Void}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
	}},
	{"shadow1D", []Signature{
		{Op: Sample, Flags: SplatResult, Gate: &gates[85], Params: params266, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2},
		{Op: Sample, Options: WithBias, Flags: SplatResult, Gate: &gates[86], Params: params267, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2},
	}},
	{"shadow1DArray", []Signature{
		{Op: Sample, Flags: SplatResult, Gate: &gates[95], Params: params266, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x20},
		{Op: Sample, Options: WithBias, Flags: SplatResult, Gate: &gates[96], Params: params267, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x20},
	}},
	{"shadow1DArrayLod", []Signature{
		{Op: Sample, Options: WithLod, Flags: SplatResult, Gate: &gates[95], Params: params267, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x20},
	}},
	{"shadow1DGradARB", []Signature{
		{Op: Sample, Options: WithGrad, Flags: SplatResult, Gate: &gates[98], Params: params268, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2},
	}},
	{"shadow1DLod", []Signature{
		{Op: Sample, Options: WithLod, Flags: SplatResult, Gate: &gates[87], Params: params267, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2},
		{Op: Sample, Options: WithLod, Flags: SplatResult, Gate: &gates[88], Params: params267, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2},
	}},
	{"shadow1DProj", []Signature{
		{Op: Sample, Options: Projective, Flags: SplatResult, Gate: &gates[85], Params: params238, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2},
		{Op: Sample, Options: WithBias | Projective, Flags: SplatResult, Gate: &gates[86], Params: params224, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2},
	}},
	{"shadow1DProjGradARB", []Signature{
		{Op: Sample, Options: WithGrad | Projective, Flags: SplatResult, Gate: &gates[98], Params: params242, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2},
	}},
	{"shadow1DProjLod", []Signature{
		{Op: Sample, Options: WithLod | Projective, Flags: SplatResult, Gate: &gates[87], Params: params224, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2},
		{Op: Sample, Options: WithLod | Projective, Flags: SplatResult, Gate: &gates[88], Params: params224, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2},
	}},
	{"shadow2D", []Signature{
		{Op: Sample, Flags: SplatResult, Gate: &gates[85], Params: params266, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200},
		{Op: Sample, Options: WithBias, Flags: SplatResult, Gate: &gates[86], Params: params267, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200},
	}},
	{"shadow2DArray", []Signature{
		{Op: Sample, Flags: SplatResult, Gate: &gates[95], Params: params238, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2000},
	}},
	{"shadow2DEXT", []Signature{
		{Op: Sample, Gate: &gates[99], Params: params266, result: Param{base: types.F32}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200},
	}},
	{"shadow2DGradARB", []Signature{
		{Op: Sample, Options: WithGrad, Flags: SplatResult, Gate: &gates[98], Params: params268, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200},
	}},
	{"shadow2DLod", []Signature{
		{Op: Sample, Options: WithLod, Flags: SplatResult, Gate: &gates[87], Params: params267, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200},
		{Op: Sample, Options: WithLod, Flags: SplatResult, Gate: &gates[88], Params: params267, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200},
	}},
	{"shadow2DProj", []Signature{
		{Op: Sample, Options: Projective, Flags: SplatResult, Gate: &gates[85], Params: params238, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200},
		{Op: Sample, Options: WithBias | Projective, Flags: SplatResult, Gate: &gates[86], Params: params224, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200},
	}},
	{"shadow2DProjEXT", []Signature{
		{Op: Sample, Options: Projective, Gate: &gates[99], Params: params238, result: Param{base: types.F32}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200},
	}},
	{"shadow2DProjGradARB", []Signature{
		{Op: Sample, Options: WithGrad | Projective, Flags: SplatResult, Gate: &gates[98], Params: params242, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200},
	}},
	{"shadow2DProjLod", []Signature{
		{Op: Sample, Options: WithLod | Projective, Flags: SplatResult, Gate: &gates[87], Params: params224, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200},
		{Op: Sample, Options: WithLod | Projective, Flags: SplatResult, Gate: &gates[88], Params: params224, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200},
	}},
	{"shadow2DRect", []Signature{
		{Op: Sample, Flags: SplatResult, Gate: &gates[85], Params: params266, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200000000},
	}},
	{"shadow2DRectGradARB", []Signature{
		{Op: Sample, Options: WithGrad, Flags: SplatResult, Gate: &gates[98], Params: params268, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200000000},
	}},
	{"shadow2DRectProj", []Signature{
		{Op: Sample, Options: Projective, Flags: SplatResult, Gate: &gates[85], Params: params238, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200000000},
	}},
	{"shadow2DRectProjGradARB", []Signature{
		{Op: Sample, Options: WithGrad | Projective, Flags: SplatResult, Gate: &gates[98], Params: params242, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200000000},
	}},
	{"sign", []Signature{
		{Op: Sign, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
		{Op: Sign, Gate: &gates[1], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x55, sizes: 0x1e, columns: 0x2},
	}},
	{"sin", []Signature{
		{Op: Sin, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
	}},
	{"sinh", []Signature{
		{Op: Sinh, Gate: &gates[1], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
	}},
	{"smoothstep", []Signature{
		{Op: Smoothstep, Gate: &gates[0], Params: params175, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
		{Op: Smoothstep, Gate: &gates[0], Params: params185, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1c, columns: 0x2},
	}},
	{"sparseImageLoadARB", []Signature{
		{Op: ImageLoad, Options: WithSparse, Gate: &gates[81], Params: params276, result: Param{base: types.I32}, scalars: 0x2f0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x111011100},
		{Op: ImageLoad, Options: WithSample | WithSparse, Gate: &gates[81], Params: params272, result: Param{base: types.I32}, scalars: 0x2f0, sizes: 0x2, columns: 0x2, class: types.StorageImage, images: 0x4400},
	}},
	{"sparseTexelFetchARB", []Signature{
		{Op: Fetch, Options: WithLod | WithSparse, Gate: &gates[81], Params: params272, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x11100},
		{Op: Fetch, Options: WithSample | WithSparse, Gate: &gates[81], Params: params272, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x4400},
		{Op: Fetch, Options: WithLod | WithSparse, Gate: &gates[81], Params: params272, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Texture, images: 0x11100},
		{Op: Fetch, Options: WithSample | WithSparse, Gate: &gates[81], Params: params272, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Texture, images: 0x4400},
		{Op: Fetch, Options: WithSparse, Gate: &gates[81], Params: params276, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100000000},
	}},
	{"sparseTexelFetchOffsetARB", []Signature{
		{Op: Fetch, Options: WithLod | WithOffset | WithSparse, Gate: &gates[81], Params: params273, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x11100},
		{Op: Fetch, Options: WithLod | WithOffset | WithSparse, Gate: &gates[81], Params: params273, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Texture, images: 0x11100},
		{Op: Fetch, Options: WithOffset | WithSparse, Gate: &gates[81], Params: params277, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100000000},
	}},
	{"sparseTexelsResidentARB", []Signature{
		{Op: SparseTexelsResident, Gate: &gates[114], Params: params44, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"sparseTextureARB", []Signature{
		{Op: Sample, Options: WithSparse, Gate: &gates[81], Params: params244, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x13011300},
		{Op: Sample, Options: WithSparse | WithBias, Gate: &gates[82], Params: params245, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x13011300},
		{Op: Sample, Options: WithSparse, Gate: &gates[81], Params: params244, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x300002000},
		{Op: Sample, Options: WithCompare | WithSparse, Gate: &gates[81], Params: params246, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x20000000},
	}},
	{"sparseTextureClampARB", []Signature{
		{Op: Sample, Options: WithMinLod | WithSparse, Gate: &gates[83], Params: params247, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x13011300},
		{Op: Sample, Options: WithMinLod | WithSparse | WithBias, Gate: &gates[83], Params: params257, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x13011300},
		{Op: Sample, Options: WithMinLod | WithSparse, Gate: &gates[83], Params: params247, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2000},
		{Op: Sample, Options: WithCompare | WithMinLod | WithSparse, Gate: &gates[83], Params: params258, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x20000000},
	}},
	{"sparseTextureGatherARB", []Signature{
		{Op: Gather, Options: WithSparse, Gate: &gates[81], Params: params291, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x111001100},
		{Op: Gather, Options: WithSparse | WithComponent, Gate: &gates[81], Params: params292, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x111001100},
		{Op: Gather, Options: WithCompare | WithSparse, Gate: &gates[81], Params: params293, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x222002200},
	}},
	{"sparseTextureGatherOffsetARB", []Signature{
		{Op: Gather, Options: WithOffset | WithSparse, Gate: &gates[81], Params: params294, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100001100},
		{Op: Gather, Options: WithOffset | WithSparse | WithComponent, Gate: &gates[81], Params: params295, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100001100},
		{Op: Gather, Options: WithCompare | WithOffset | WithSparse, Gate: &gates[81], Params: params296, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200002200},
	}},
	{"sparseTextureGatherOffsetsARB", []Signature{
		{Op: Gather, Options: WithOffsets | WithSparse, Gate: &gates[81], Params: params297, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100001100},
		{Op: Gather, Options: WithOffsets | WithSparse | WithComponent, Gate: &gates[81], Params: params298, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100001100},
		{Op: Gather, Options: WithCompare | WithOffsets | WithSparse, Gate: &gates[81], Params: params299, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200002200},
	}},
	{"sparseTextureGradARB", []Signature{
		{Op: Sample, Options: WithGrad | WithSparse, Gate: &gates[81], Params: params251, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x313013300},
	}},
	{"sparseTextureGradClampARB", []Signature{
		{Op: Sample, Options: WithGrad | WithMinLod | WithSparse, Gate: &gates[84], Params: params261, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x13013300},
	}},
	{"sparseTextureGradOffsetARB", []Signature{
		{Op: Sample, Options: WithGrad | WithOffset | WithSparse, Gate: &gates[81], Params: params252, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x300013300},
	}},
	{"sparseTextureGradOffsetClampARB", []Signature{
		{Op: Sample, Options: WithGrad | WithOffset | WithMinLod | WithSparse, Gate: &gates[84], Params: params262, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x13300},
	}},
	{"sparseTextureLodARB", []Signature{
		{Op: Sample, Options: WithLod | WithSparse, Gate: &gates[81], Params: params247, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x11011300},
	}},
	{"sparseTextureLodOffsetARB", []Signature{
		{Op: Sample, Options: WithLod | WithOffset | WithSparse, Gate: &gates[81], Params: params250, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x11300},
	}},
	{"sparseTextureOffsetARB", []Signature{
		{Op: Sample, Options: WithOffset | WithSparse, Gate: &gates[81], Params: params248, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x11300},
		{Op: Sample, Options: WithOffset | WithSparse | WithBias, Gate: &gates[82], Params: params249, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x11300},
		{Op: Sample, Options: WithOffset | WithSparse, Gate: &gates[81], Params: params248, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x300002000},
	}},
	{"sparseTextureOffsetClampARB", []Signature{
		{Op: Sample, Options: WithOffset | WithMinLod | WithSparse, Gate: &gates[83], Params: params259, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x11300},
		{Op: Sample, Options: WithOffset | WithMinLod | WithSparse | WithBias, Gate: &gates[83], Params: params260, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x11300},
		{Op: Sample, Options: WithOffset | WithMinLod | WithSparse, Gate: &gates[83], Params: params259, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2000},
	}},
	{"sqrt", []Signature{
		{Op: Sqrt, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
	}},
	{"stencilAttachmentReadEXT", []Signature{
		{Op: StencilAttachmentRead, Precision: types.Highp, Gate: &gates[61], result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
		{Op: StencilAttachmentRead, Precision: types.Highp, Gate: &gates[61], Params: params44, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"step", []Signature{
		{Op: Step, Gate: &gates[0], Params: params2, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
		{Op: Step, Gate: &gates[0], Params: params184, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1c, columns: 0x2},
	}},
	{"subgroupAdd", []Signature{
		{Op: SubgroupAdd, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupAll", []Signature{
		{Op: SubgroupAll, Gate: &gates[64], Params: params3, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"subgroupAllEqual", []Signature{
		{Op: SubgroupAllEqual, Flags: SubgroupTypes, Gate: &gates[64], Params: params65, result: Param{base: types.Bool}, scalars: 0xfff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupAnd", []Signature{
		{Op: SubgroupAnd, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupAny", []Signature{
		{Op: SubgroupAny, Gate: &gates[64], Params: params3, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"subgroupBallot", []Signature{
		{Op: SubgroupBallot, Precision: types.Highp, Gate: &gates[66], Params: params3, result: Param{base: types.U32, rows: 4}, sizes: 0x2, columns: 0x2},
	}},
	{"subgroupBallotBitCount", []Signature{
		{Op: SubgroupBallotBitCount, Gate: &gates[66], Params: params217, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"subgroupBallotBitExtract", []Signature{
		{Op: SubgroupBallotBitExtract, Gate: &gates[66], Params: params218, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"subgroupBallotExclusiveBitCount", []Signature{
		{Op: SubgroupBallotExclusiveBitCount, Gate: &gates[66], Params: params217, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"subgroupBallotFindLSB", []Signature{
		{Op: SubgroupBallotFindLSB, Gate: &gates[66], Params: params217, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"subgroupBallotFindMSB", []Signature{
		{Op: SubgroupBallotFindMSB, Gate: &gates[66], Params: params217, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"subgroupBallotInclusiveBitCount", []Signature{
		{Op: SubgroupBallotInclusiveBitCount, Gate: &gates[66], Params: params217, result: Param{base: types.U32}, sizes: 0x2, columns: 0x2},
	}},
	{"subgroupBarrier", []Signature{
		{Op: SubgroupBarrier, Gate: &gates[62], result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"subgroupBroadcast", []Signature{
		{Op: SubgroupBroadcast, Flags: SubgroupTypes, Gate: &gates[66], Params: params216, result: Param{base: baseScalar, rows: extentN}, scalars: 0xfff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupBroadcastFirst", []Signature{
		{Op: SubgroupBroadcastFirst, Flags: SubgroupTypes, Gate: &gates[66], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0xfff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupClusteredAdd", []Signature{
		{Op: SubgroupClusteredAdd, Flags: SubgroupTypes, Gate: &gates[72], Params: params221, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupClusteredAnd", []Signature{
		{Op: SubgroupClusteredAnd, Flags: SubgroupTypes, Gate: &gates[72], Params: params221, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupClusteredMax", []Signature{
		{Op: SubgroupClusteredMax, Flags: SubgroupTypes, Gate: &gates[72], Params: params221, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupClusteredMin", []Signature{
		{Op: SubgroupClusteredMin, Flags: SubgroupTypes, Gate: &gates[72], Params: params221, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupClusteredMul", []Signature{
		{Op: SubgroupClusteredMul, Flags: SubgroupTypes, Gate: &gates[72], Params: params221, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupClusteredOr", []Signature{
		{Op: SubgroupClusteredOr, Flags: SubgroupTypes, Gate: &gates[72], Params: params221, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupClusteredRotate", []Signature{
		{Op: SubgroupClusteredRotate, Flags: SubgroupTypes, Gate: &gates[69], Params: params219, result: Param{base: baseScalar, rows: extentN}, scalars: 0xfff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupClusteredXor", []Signature{
		{Op: SubgroupClusteredXor, Flags: SubgroupTypes, Gate: &gates[72], Params: params221, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupElect", []Signature{
		{Op: SubgroupElect, Gate: &gates[62], result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"subgroupExclusiveAdd", []Signature{
		{Op: SubgroupExclusiveAdd, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupExclusiveAnd", []Signature{
		{Op: SubgroupExclusiveAnd, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupExclusiveMax", []Signature{
		{Op: SubgroupExclusiveMax, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupExclusiveMin", []Signature{
		{Op: SubgroupExclusiveMin, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupExclusiveMul", []Signature{
		{Op: SubgroupExclusiveMul, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupExclusiveOr", []Signature{
		{Op: SubgroupExclusiveOr, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupExclusiveXor", []Signature{
		{Op: SubgroupExclusiveXor, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupInclusiveAdd", []Signature{
		{Op: SubgroupInclusiveAdd, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupInclusiveAnd", []Signature{
		{Op: SubgroupInclusiveAnd, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupInclusiveMax", []Signature{
		{Op: SubgroupInclusiveMax, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupInclusiveMin", []Signature{
		{Op: SubgroupInclusiveMin, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupInclusiveMul", []Signature{
		{Op: SubgroupInclusiveMul, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupInclusiveOr", []Signature{
		{Op: SubgroupInclusiveOr, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupInclusiveXor", []Signature{
		{Op: SubgroupInclusiveXor, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupInverseBallot", []Signature{
		{Op: SubgroupInverseBallot, Gate: &gates[66], Params: params217, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"subgroupMax", []Signature{
		{Op: SubgroupMax, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupMemoryBarrier", []Signature{
		{Op: SubgroupMemoryBarrier, Gate: &gates[62], result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"subgroupMemoryBarrierBuffer", []Signature{
		{Op: SubgroupMemoryBarrierBuffer, Gate: &gates[62], result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"subgroupMemoryBarrierImage", []Signature{
		{Op: SubgroupMemoryBarrierImage, Gate: &gates[62], result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"subgroupMemoryBarrierShared", []Signature{
		{Op: SubgroupMemoryBarrierShared, Gate: &gates[63], result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"subgroupMin", []Signature{
		{Op: SubgroupMin, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupMul", []Signature{
		{Op: SubgroupMul, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupOr", []Signature{
		{Op: SubgroupOr, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionNV", []Signature{
		{Op: SubgroupPartition, Flags: SubgroupTypes, Gate: &gates[71], Params: params65, result: Param{base: types.U32, rows: 4}, scalars: 0xfff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedAddNV", []Signature{
		{Op: SubgroupPartitionedAdd, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedAndNV", []Signature{
		{Op: SubgroupPartitionedAnd, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedExclusiveAddNV", []Signature{
		{Op: SubgroupPartitionedExclusiveAdd, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedExclusiveAndNV", []Signature{
		{Op: SubgroupPartitionedExclusiveAnd, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedExclusiveMaxNV", []Signature{
		{Op: SubgroupPartitionedExclusiveMax, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedExclusiveMinNV", []Signature{
		{Op: SubgroupPartitionedExclusiveMin, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedExclusiveMulNV", []Signature{
		{Op: SubgroupPartitionedExclusiveMul, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedExclusiveOrNV", []Signature{
		{Op: SubgroupPartitionedExclusiveOr, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedExclusiveXorNV", []Signature{
		{Op: SubgroupPartitionedExclusiveXor, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedInclusiveAddNV", []Signature{
		{Op: SubgroupPartitionedInclusiveAdd, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedInclusiveAndNV", []Signature{
		{Op: SubgroupPartitionedInclusiveAnd, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedInclusiveMaxNV", []Signature{
		{Op: SubgroupPartitionedInclusiveMax, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedInclusiveMinNV", []Signature{
		{Op: SubgroupPartitionedInclusiveMin, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedInclusiveMulNV", []Signature{
		{Op: SubgroupPartitionedInclusiveMul, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedInclusiveOrNV", []Signature{
		{Op: SubgroupPartitionedInclusiveOr, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedInclusiveXorNV", []Signature{
		{Op: SubgroupPartitionedInclusiveXor, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedMaxNV", []Signature{
		{Op: SubgroupPartitionedMax, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedMinNV", []Signature{
		{Op: SubgroupPartitionedMin, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedMulNV", []Signature{
		{Op: SubgroupPartitionedMul, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x7ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedOrNV", []Signature{
		{Op: SubgroupPartitionedOr, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupPartitionedXorNV", []Signature{
		{Op: SubgroupPartitionedXor, Flags: SubgroupTypes, Gate: &gates[71], Params: params220, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupQuadAll", []Signature{
		{Op: SubgroupQuadAll, Gate: &gates[65], Params: params3, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"subgroupQuadAny", []Signature{
		{Op: SubgroupQuadAny, Gate: &gates[65], Params: params3, result: Param{base: types.Bool}, sizes: 0x2, columns: 0x2},
	}},
	{"subgroupQuadBroadcast", []Signature{
		{Op: SubgroupQuadBroadcast, Flags: SubgroupTypes, Gate: &gates[73], Params: params216, result: Param{base: baseScalar, rows: extentN}, scalars: 0xfff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupQuadSwapDiagonal", []Signature{
		{Op: SubgroupQuadSwapDiagonal, Flags: SubgroupTypes, Gate: &gates[73], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0xfff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupQuadSwapHorizontal", []Signature{
		{Op: SubgroupQuadSwapHorizontal, Flags: SubgroupTypes, Gate: &gates[73], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0xfff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupQuadSwapVertical", []Signature{
		{Op: SubgroupQuadSwapVertical, Flags: SubgroupTypes, Gate: &gates[73], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0xfff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupRotate", []Signature{
		{Op: SubgroupRotate, Flags: SubgroupTypes, Gate: &gates[69], Params: params216, result: Param{base: baseScalar, rows: extentN}, scalars: 0xfff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupShuffle", []Signature{
		{Op: SubgroupShuffle, Flags: SubgroupTypes, Gate: &gates[67], Params: params216, result: Param{base: baseScalar, rows: extentN}, scalars: 0xfff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupShuffleDown", []Signature{
		{Op: SubgroupShuffleDown, Flags: SubgroupTypes, Gate: &gates[68], Params: params216, result: Param{base: baseScalar, rows: extentN}, scalars: 0xfff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupShuffleUp", []Signature{
		{Op: SubgroupShuffleUp, Flags: SubgroupTypes, Gate: &gates[68], Params: params216, result: Param{base: baseScalar, rows: extentN}, scalars: 0xfff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupShuffleXor", []Signature{
		{Op: SubgroupShuffleXor, Flags: SubgroupTypes, Gate: &gates[67], Params: params216, result: Param{base: baseScalar, rows: extentN}, scalars: 0xfff, sizes: 0x1e, columns: 0x2},
	}},
	{"subgroupXor", []Signature{
		{Op: SubgroupXor, Flags: SubgroupTypes, Gate: &gates[70], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x8ff, sizes: 0x1e, columns: 0x2},
	}},
	{"subpassLoad", []Signature{
		{Op: SubpassLoad, Gate: &gates[117], Params: params300, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Subpass, images: 0x100},
		{Op: SubpassLoad, Gate: &gates[117], Params: params270, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Subpass, images: 0x400},
	}},
	{"tan", []Signature{
		{Op: Tan, Gate: &gates[0], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
	}},
	{"tanh", []Signature{
		{Op: Tanh, Gate: &gates[1], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x300, sizes: 0x1e, columns: 0x2},
	}},
	{"texelFetch", []Signature{
		{Op: Fetch, Options: WithLod, Gate: &gates[1], Params: params269, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x11111},
		{Op: Fetch, Gate: &gates[1], Params: params270, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10000000000},
		{Op: Fetch, Options: WithSample, Gate: &gates[1], Params: params269, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x4400},
		{Op: Fetch, Options: WithLod, Gate: &gates[102], Params: params269, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Texture, images: 0x11111},
		{Op: Fetch, Gate: &gates[1], Params: params270, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Texture, images: 0x10000000000},
		{Op: Fetch, Options: WithSample, Gate: &gates[102], Params: params269, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Texture, images: 0x4400},
		{Op: Fetch, Gate: &gates[103], Params: params274, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100000000},
		{Op: Fetch, Options: WithLod, Gate: &gates[104], Params: params278, result: Param{base: types.F32, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000000000000},
	}},
	{"texelFetchOffset", []Signature{
		{Op: Fetch, Options: WithLod | WithOffset, Gate: &gates[1], Params: params271, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x11111},
		{Op: Fetch, Options: WithLod | WithOffset, Gate: &gates[102], Params: params271, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Texture, images: 0x11111},
		{Op: Fetch, Options: WithOffset, Gate: &gates[103], Params: params275, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100000000},
	}},
	{"texture", []Signature{
		{Op: Sample, Gate: &gates[1], Params: params222, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000013011333},
		{Op: Sample, Options: WithBias, Gate: &gates[77], Params: params223, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000013011333},
		{Op: Sample, Gate: &gates[1], Params: params222, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x300002000},
		{Op: Sample, Options: WithBias, Gate: &gates[78], Params: params223, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2000},
		{Op: Sample, Options: WithCompare, Gate: &gates[1], Params: params224, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x20000000},
		{Op: Sample, Options: WithCompare | WithBias, Gate: &gates[78], Params: params225, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x20000000},
	}},
	{"texture1D", []Signature{
		{Op: Sample, Gate: &gates[85], Params: params222, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1},
		{Op: Sample, Options: WithBias, Gate: &gates[86], Params: params223, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1},
	}},
	{"texture1DArray", []Signature{
		{Op: Sample, Gate: &gates[95], Params: params222, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10},
		{Op: Sample, Options: WithBias, Gate: &gates[96], Params: params223, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10},
	}},
	{"texture1DArrayLod", []Signature{
		{Op: Sample, Options: WithLod, Gate: &gates[97], Params: params223, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10},
		{Op: Sample, Options: WithLod, Gate: &gates[88], Params: params223, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10},
	}},
	{"texture1DGradARB", []Signature{
		{Op: Sample, Options: WithGrad, Gate: &gates[98], Params: params229, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1},
	}},
	{"texture1DLod", []Signature{
		{Op: Sample, Options: WithLod, Gate: &gates[87], Params: params223, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1},
		{Op: Sample, Options: WithLod, Gate: &gates[88], Params: params223, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1},
	}},
	{"texture1DProj", []Signature{
		{Op: Sample, Options: Projective, Gate: &gates[85], Params: params263, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1},
		{Op: Sample, Options: WithBias | Projective, Gate: &gates[86], Params: params264, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1},
		{Op: Sample, Options: Projective, Gate: &gates[85], Params: params238, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1},
		{Op: Sample, Options: WithBias | Projective, Gate: &gates[86], Params: params224, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1},
	}},
	{"texture1DProjGradARB", []Signature{
		{Op: Sample, Options: WithGrad | Projective, Gate: &gates[98], Params: params265, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1},
		{Op: Sample, Options: WithGrad | Projective, Gate: &gates[98], Params: params242, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1},
	}},
	{"texture1DProjLod", []Signature{
		{Op: Sample, Options: WithLod | Projective, Gate: &gates[87], Params: params264, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1},
		{Op: Sample, Options: WithLod | Projective, Gate: &gates[88], Params: params264, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1},
		{Op: Sample, Options: WithLod | Projective, Gate: &gates[87], Params: params224, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1},
		{Op: Sample, Options: WithLod | Projective, Gate: &gates[88], Params: params224, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1},
	}},
	{"texture2D", []Signature{
		{Op: Sample, Gate: &gates[89], Params: params222, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
		{Op: Sample, Options: WithBias, Gate: &gates[90], Params: params223, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
		{Op: Sample, Gate: &gates[100], Params: params263, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000000000000},
	}},
	{"texture2DArray", []Signature{
		{Op: Sample, Gate: &gates[95], Params: params222, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000},
		{Op: Sample, Options: WithBias, Gate: &gates[96], Params: params223, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000},
	}},
	{"texture2DArrayLod", []Signature{
		{Op: Sample, Options: WithLod, Gate: &gates[97], Params: params223, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000},
		{Op: Sample, Options: WithLod, Gate: &gates[88], Params: params223, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000},
	}},
	{"texture2DGradARB", []Signature{
		{Op: Sample, Options: WithGrad, Gate: &gates[98], Params: params229, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
	}},
	{"texture2DGradEXT", []Signature{
		{Op: Sample, Options: WithGrad, Gate: &gates[101], Params: params265, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
	}},
	{"texture2DLod", []Signature{
		{Op: Sample, Options: WithLod, Gate: &gates[91], Params: params223, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
		{Op: Sample, Options: WithLod, Gate: &gates[88], Params: params223, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
	}},
	{"texture2DLodEXT", []Signature{
		{Op: Sample, Options: WithLod, Gate: &gates[101], Params: params264, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
	}},
	{"texture2DProj", []Signature{
		{Op: Sample, Options: Projective, Gate: &gates[89], Params: params266, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
		{Op: Sample, Options: WithBias | Projective, Gate: &gates[90], Params: params267, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
		{Op: Sample, Options: Projective, Gate: &gates[89], Params: params238, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
		{Op: Sample, Options: WithBias | Projective, Gate: &gates[90], Params: params224, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
		{Op: Sample, Options: Projective, Gate: &gates[100], Params: params266, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000000000000},
		{Op: Sample, Options: Projective, Gate: &gates[100], Params: params238, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000000000000},
	}},
	{"texture2DProjGradARB", []Signature{
		{Op: Sample, Options: WithGrad | Projective, Gate: &gates[98], Params: params268, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
		{Op: Sample, Options: WithGrad | Projective, Gate: &gates[98], Params: params242, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
	}},
	{"texture2DProjGradEXT", []Signature{
		{Op: Sample, Options: WithGrad | Projective, Gate: &gates[101], Params: params268, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
		{Op: Sample, Options: WithGrad | Projective, Gate: &gates[101], Params: params242, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
	}},
	{"texture2DProjLod", []Signature{
		{Op: Sample, Options: WithLod | Projective, Gate: &gates[91], Params: params267, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
		{Op: Sample, Options: WithLod | Projective, Gate: &gates[88], Params: params267, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
		{Op: Sample, Options: WithLod | Projective, Gate: &gates[91], Params: params224, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
		{Op: Sample, Options: WithLod | Projective, Gate: &gates[88], Params: params224, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
	}},
	{"texture2DProjLodEXT", []Signature{
		{Op: Sample, Options: WithLod | Projective, Gate: &gates[101], Params: params267, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
		{Op: Sample, Options: WithLod | Projective, Gate: &gates[101], Params: params224, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100},
	}},
	{"texture2DRect", []Signature{
		{Op: Sample, Gate: &gates[85], Params: params263, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100000000},
	}},
	{"texture2DRectGradARB", []Signature{
		{Op: Sample, Options: WithGrad, Gate: &gates[98], Params: params229, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100000000},
	}},
	{"texture2DRectProj", []Signature{
		{Op: Sample, Options: Projective, Gate: &gates[85], Params: params266, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100000000},
		{Op: Sample, Options: Projective, Gate: &gates[85], Params: params238, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100000000},
	}},
	{"texture2DRectProjGradARB", []Signature{
		{Op: Sample, Options: WithGrad | Projective, Gate: &gates[98], Params: params268, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100000000},
		{Op: Sample, Options: WithGrad | Projective, Gate: &gates[98], Params: params242, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100000000},
	}},
	{"texture3D", []Signature{
		{Op: Sample, Gate: &gates[92], Params: params222, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10000},
		{Op: Sample, Options: WithBias, Gate: &gates[93], Params: params223, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10000},
	}},
	{"texture3DGradARB", []Signature{
		{Op: Sample, Options: WithGrad, Gate: &gates[98], Params: params229, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10000},
	}},
	{"texture3DLod", []Signature{
		{Op: Sample, Options: WithLod, Gate: &gates[94], Params: params223, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10000},
		{Op: Sample, Options: WithLod, Gate: &gates[88], Params: params223, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10000},
	}},
	{"texture3DProj", []Signature{
		{Op: Sample, Options: Projective, Gate: &gates[92], Params: params238, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10000},
		{Op: Sample, Options: WithBias | Projective, Gate: &gates[93], Params: params224, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10000},
	}},
	{"texture3DProjGradARB", []Signature{
		{Op: Sample, Options: WithGrad | Projective, Gate: &gates[98], Params: params242, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10000},
	}},
	{"texture3DProjLod", []Signature{
		{Op: Sample, Options: WithLod | Projective, Gate: &gates[94], Params: params224, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10000},
		{Op: Sample, Options: WithLod | Projective, Gate: &gates[88], Params: params224, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10000},
	}},
	{"textureClampARB", []Signature{
		{Op: Sample, Options: WithMinLod, Gate: &gates[83], Params: params223, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x13011333},
		{Op: Sample, Options: WithMinLod | WithBias, Gate: &gates[83], Params: params253, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x13011333},
		{Op: Sample, Options: WithMinLod, Gate: &gates[83], Params: params223, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2000},
		{Op: Sample, Options: WithCompare | WithMinLod, Gate: &gates[83], Params: params225, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x20000000},
	}},
	{"textureCube", []Signature{
		{Op: Sample, Gate: &gates[89], Params: params222, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000000},
		{Op: Sample, Options: WithBias, Gate: &gates[90], Params: params223, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000000},
	}},
	{"textureCubeGradARB", []Signature{
		{Op: Sample, Options: WithGrad, Gate: &gates[98], Params: params229, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000000},
	}},
	{"textureCubeGradEXT", []Signature{
		{Op: Sample, Options: WithGrad, Gate: &gates[101], Params: params268, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000000},
	}},
	{"textureCubeLod", []Signature{
		{Op: Sample, Options: WithLod, Gate: &gates[91], Params: params223, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000000},
		{Op: Sample, Options: WithLod, Gate: &gates[88], Params: params223, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000000},
	}},
	{"textureCubeLodEXT", []Signature{
		{Op: Sample, Options: WithLod, Gate: &gates[101], Params: params267, result: Param{base: types.F32, rows: 4}, scalars: 0x200, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000000},
	}},
	{"textureGather", []Signature{
		{Op: Gather, Gate: &gates[105], Params: params279, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x11001100},
		{Op: Gather, Gate: &gates[106], Params: params279, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100000000},
		{Op: Gather, Options: WithComponent, Gate: &gates[106], Params: params280, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x111001100},
		{Op: Gather, Options: WithCompare, Gate: &gates[106], Params: params281, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x222002200},
	}},
	{"textureGatherOffset", []Signature{
		{Op: Gather, Options: WithOffset, Gate: &gates[41], Params: params282, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100001100},
		{Op: Gather, Options: WithOffset | WithComponent, Gate: &gates[41], Params: params283, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100001100},
		{Op: Gather, Options: WithCompare | WithOffset, Gate: &gates[41], Params: params284, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200002200},
		{Op: Gather, Options: WithOffset, Gate: &gates[107], Params: params285, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1100},
		{Op: Gather, Options: WithOffset | WithComponent, Gate: &gates[108], Params: params286, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1100},
		{Op: Gather, Options: WithCompare | WithOffset, Gate: &gates[108], Params: params287, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2200},
	}},
	{"textureGatherOffsets", []Signature{
		{Op: Gather, Options: WithOffsets, Gate: &gates[41], Params: params288, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100001100},
		{Op: Gather, Options: WithOffsets | WithComponent, Gate: &gates[41], Params: params289, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100001100},
		{Op: Gather, Options: WithCompare | WithOffsets, Gate: &gates[41], Params: params290, result: Param{base: baseScalar, rows: 4}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x200002200},
	}},
	{"textureGrad", []Signature{
		{Op: Sample, Options: WithGrad, Gate: &gates[1], Params: params229, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x313013333},
	}},
	{"textureGradClampARB", []Signature{
		{Op: Sample, Options: WithGrad | WithMinLod, Gate: &gates[84], Params: params255, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x13013333},
	}},
	{"textureGradOffset", []Signature{
		{Op: Sample, Options: WithGrad | WithOffset, Gate: &gates[1], Params: params230, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x300013333},
	}},
	{"textureGradOffsetClampARB", []Signature{
		{Op: Sample, Options: WithGrad | WithOffset | WithMinLod, Gate: &gates[84], Params: params256, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x13333},
	}},
	{"textureLod", []Signature{
		{Op: Sample, Options: WithLod, Gate: &gates[1], Params: params223, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x11011333},
		{Op: Sample, Options: WithLod, Gate: &gates[79], Params: params223, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2002000},
		{Op: Sample, Options: WithCompare | WithLod, Gate: &gates[79], Params: params225, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x20000000},
	}},
	{"textureLodOffset", []Signature{
		{Op: Sample, Options: WithLod | WithOffset, Gate: &gates[1], Params: params228, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x11333},
		{Op: Sample, Options: WithLod | WithOffset, Gate: &gates[79], Params: params228, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2000},
	}},
	{"textureOffset", []Signature{
		{Op: Sample, Options: WithOffset, Gate: &gates[1], Params: params226, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x11333},
		{Op: Sample, Options: WithOffset | WithBias, Gate: &gates[77], Params: params227, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x11333},
		{Op: Sample, Options: WithOffset, Gate: &gates[1], Params: params226, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x300000000},
		{Op: Sample, Options: WithOffset, Gate: &gates[80], Params: params226, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2000},
		{Op: Sample, Options: WithOffset | WithBias, Gate: &gates[78], Params: params227, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2000},
	}},
	{"textureOffsetClampARB", []Signature{
		{Op: Sample, Options: WithOffset | WithMinLod, Gate: &gates[83], Params: params227, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x11333},
		{Op: Sample, Options: WithOffset | WithMinLod | WithBias, Gate: &gates[83], Params: params254, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x11333},
		{Op: Sample, Options: WithOffset | WithMinLod, Gate: &gates[83], Params: params227, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x2000},
	}},
	{"textureProj", []Signature{
		{Op: Sample, Options: Projective, Gate: &gates[1], Params: params231, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000000000101},
		{Op: Sample, Options: WithBias | Projective, Gate: &gates[77], Params: params232, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000000000101},
		{Op: Sample, Options: Projective, Gate: &gates[1], Params: params231, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100000000},
		{Op: Sample, Options: Projective, Gate: &gates[1], Params: params238, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000000010303},
		{Op: Sample, Options: WithBias | Projective, Gate: &gates[77], Params: params224, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000000010303},
		{Op: Sample, Options: Projective, Gate: &gates[1], Params: params238, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x300000000},
	}},
	{"textureProjGrad", []Signature{
		{Op: Sample, Options: WithGrad | Projective, Gate: &gates[1], Params: params236, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100000101},
		{Op: Sample, Options: WithGrad | Projective, Gate: &gates[1], Params: params242, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x300010303},
	}},
	{"textureProjGradOffset", []Signature{
		{Op: Sample, Options: WithGrad | WithOffset | Projective, Gate: &gates[1], Params: params237, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100000101},
		{Op: Sample, Options: WithGrad | WithOffset | Projective, Gate: &gates[1], Params: params243, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x300010303},
	}},
	{"textureProjLod", []Signature{
		{Op: Sample, Options: WithLod | Projective, Gate: &gates[1], Params: params232, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x101},
		{Op: Sample, Options: WithLod | Projective, Gate: &gates[1], Params: params224, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10303},
	}},
	{"textureProjLodOffset", []Signature{
		{Op: Sample, Options: WithLod | WithOffset | Projective, Gate: &gates[1], Params: params235, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x101},
		{Op: Sample, Options: WithLod | WithOffset | Projective, Gate: &gates[1], Params: params241, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10303},
	}},
	{"textureProjOffset", []Signature{
		{Op: Sample, Options: WithOffset | Projective, Gate: &gates[1], Params: params233, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x101},
		{Op: Sample, Options: WithOffset | WithBias | Projective, Gate: &gates[77], Params: params234, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x101},
		{Op: Sample, Options: WithOffset | Projective, Gate: &gates[1], Params: params233, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x100000000},
		{Op: Sample, Options: WithOffset | Projective, Gate: &gates[1], Params: params239, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10303},
		{Op: Sample, Options: WithOffset | WithBias | Projective, Gate: &gates[77], Params: params240, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10303},
		{Op: Sample, Options: WithOffset | Projective, Gate: &gates[1], Params: params239, result: Param{base: baseScalar, rows: extentTexel}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x300000000},
	}},
	{"textureQueryLOD", []Signature{
		{Op: TextureQueryLod, Gate: &gates[112], Params: params301, result: Param{base: types.F32, rows: 2}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x33013333},
		{Op: TextureQueryLod, Gate: &gates[113], Params: params301, result: Param{base: types.F32, rows: 2}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x33013333},
	}},
	{"textureQueryLevels", []Signature{
		{Op: TextureQueryLevels, Gate: &gates[109], Params: params300, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x33013333},
		{Op: TextureQueryLevels, Gate: &gates[102], Params: params300, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Texture, images: 0x11011111},
	}},
	{"textureQueryLod", []Signature{
		{Op: TextureQueryLod, Gate: &gates[111], Params: params301, result: Param{base: types.F32, rows: 2}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x33013333},
	}},
	{"textureSamples", []Signature{
		{Op: TextureSamples, Gate: &gates[110], Params: params300, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x4400},
		{Op: TextureSamples, Gate: &gates[102], Params: params300, result: Param{base: types.I32}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Texture, images: 0x4400},
	}},
	{"textureSize", []Signature{
		{Op: TextureSize, Precision: types.Highp, Gate: &gates[1], Params: params270, result: Param{base: types.I32, rows: extentSize}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x1000033013333},
		{Op: TextureSize, Precision: types.Highp, Gate: &gates[1], Params: params300, result: Param{base: types.I32, rows: extentSize}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Combined, images: 0x10300004400},
		{Op: TextureSize, Precision: types.Highp, Gate: &gates[102], Params: params270, result: Param{base: types.I32, rows: extentSize}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Texture, images: 0x11011111},
		{Op: TextureSize, Precision: types.Highp, Gate: &gates[102], Params: params300, result: Param{base: types.I32, rows: extentSize}, scalars: 0x230, sizes: 0x2, columns: 0x2, class: types.Texture, images: 0x10000004400},
	}},
	{"traceRayEXT", []Signature{
		{Op: TraceRay, Gate: &gates[43], Params: params188, result: Param{base: types.Void}, sizes: 0x2, columns: 0x2},
	}},
	{"transpose", []Signature{
		{Op: Transpose, Gate: &gates[36], Params: params178, result: Param{base: baseScalar, rows: extentC, columns: extentN}, scalars: 0x700, sizes: 0x1c, columns: 0x1c},
	}},
	{"trunc", []Signature{
		{Op: Trunc, Gate: &gates[1], Params: params65, result: Param{base: baseScalar, rows: extentN}, scalars: 0x700, sizes: 0x1e, columns: 0x2},
	}},
	{"uaddCarry", []Signature{
		{Op: UaddCarry, Precision: types.Highp, Gate: &gates[33], Params: params66, result: Param{base: types.U32, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"uint16BitsToFloat16", []Signature{
		{Op: Bitcast, Gate: &gates[24], Params: params33, result: Param{base: types.F16, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"uint16BitsToHalf", []Signature{
		{Op: Bitcast, Gate: &gates[24], Params: params33, result: Param{base: types.F16, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"uint64BitsToDouble", []Signature{
		{Op: Bitcast, Gate: &gates[23], Params: params32, result: Param{base: types.F64, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"uintBitsToBFloat16EXT", []Signature{
		{Op: Bitcast, Gate: &gates[25], Params: params33, result: Param{base: types.BF16, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"uintBitsToFloat", []Signature{
		{Op: Bitcast, Precision: types.Highp, Gate: &gates[22], Params: params27, result: Param{base: types.F32, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"uintBitsToFloate4m3EXT", []Signature{
		{Op: Bitcast, Gate: &gates[26], Params: params38, result: Param{base: types.E4M3, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"uintBitsToFloate5m2EXT", []Signature{
		{Op: Bitcast, Gate: &gates[27], Params: params38, result: Param{base: types.E5M2, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
	{"umulExtended", []Signature{
		{Op: UmulExtended, Gate: &gates[33], Params: params67, result: Param{base: types.Void}, sizes: 0x1e, columns: 0x2},
	}},
	{"unpack16", []Signature{
		{Op: Repack, Gate: &gates[28], Params: params44, result: Param{base: types.I16, rows: 2}, sizes: 0x2, columns: 0x2},
		{Op: Repack, Gate: &gates[28], Params: params42, result: Param{base: types.I16, rows: 4}, sizes: 0x2, columns: 0x2},
		{Op: Repack, Gate: &gates[28], Params: params52, result: Param{base: types.U16, rows: 2}, sizes: 0x2, columns: 0x2},
		{Op: Repack, Gate: &gates[28], Params: params50, result: Param{base: types.U16, rows: 4}, sizes: 0x2, columns: 0x2},
	}},
	{"unpack32", []Signature{
		{Op: Repack, Gate: &gates[28], Params: params42, result: Param{base: types.I32, rows: 2}, sizes: 0x2, columns: 0x2},
		{Op: Repack, Gate: &gates[28], Params: params50, result: Param{base: types.U32, rows: 2}, sizes: 0x2, columns: 0x2},
	}},
	{"unpack8", []Signature{
		{Op: Repack, Gate: &gates[28], Params: params48, result: Param{base: types.I8, rows: 2}, sizes: 0x2, columns: 0x2},
		{Op: Repack, Gate: &gates[28], Params: params44, result: Param{base: types.I8, rows: 4}, sizes: 0x2, columns: 0x2},
		{Op: Repack, Gate: &gates[28], Params: params56, result: Param{base: types.U8, rows: 2}, sizes: 0x2, columns: 0x2},
		{Op: Repack, Gate: &gates[28], Params: params52, result: Param{base: types.U8, rows: 4}, sizes: 0x2, columns: 0x2},
	}},
	{"unpackDouble2x32", []Signature{
		{Op: UnpackDouble2x32, Gate: &gates[32], Params: params60, result: Param{base: types.U32, rows: 2}, sizes: 0x2, columns: 0x2},
	}},
	{"unpackFloat2x16", []Signature{
		{Op: Repack, Gate: &gates[24], Params: params52, result: Param{base: types.F16, rows: 2}, sizes: 0x2, columns: 0x2},
	}},
	{"unpackHalf2x16", []Signature{
		{Op: UnpackHalf2x16, Precision: types.Mediump, Gate: &gates[30], Params: params52, result: Param{base: types.F32, rows: 2}, sizes: 0x2, columns: 0x2},
	}},
	{"unpackInt2x16", []Signature{
		{Op: Repack, Gate: &gates[24], Params: params44, result: Param{base: types.I16, rows: 2}, sizes: 0x2, columns: 0x2},
	}},
	{"unpackInt2x32", []Signature{
		{Op: Repack, Gate: &gates[23], Params: params42, result: Param{base: types.I32, rows: 2}, sizes: 0x2, columns: 0x2},
	}},
	{"unpackInt4x16", []Signature{
		{Op: Repack, Gate: &gates[24], Params: params42, result: Param{base: types.I16, rows: 4}, sizes: 0x2, columns: 0x2},
	}},
	{"unpackSnorm2x16", []Signature{
		{Op: UnpackSnorm2x16, Precision: types.Highp, Gate: &gates[30], Params: params52, result: Param{base: types.F32, rows: 2}, sizes: 0x2, columns: 0x2},
	}},
	{"unpackSnorm4x8", []Signature{
		{Op: UnpackSnorm4x8, Precision: types.Mediump, Gate: &gates[31], Params: params52, result: Param{base: types.F32, rows: 4}, sizes: 0x2, columns: 0x2},
	}},
	{"unpackUint2x16", []Signature{
		{Op: Repack, Gate: &gates[24], Params: params52, result: Param{base: types.U16, rows: 2}, sizes: 0x2, columns: 0x2},
	}},
	{"unpackUint2x32", []Signature{
		{Op: Repack, Gate: &gates[23], Params: params50, result: Param{base: types.U32, rows: 2}, sizes: 0x2, columns: 0x2},
	}},
	{"unpackUint4x16", []Signature{
		{Op: Repack, Gate: &gates[24], Params: params50, result: Param{base: types.U16, rows: 4}, sizes: 0x2, columns: 0x2},
	}},
	{"unpackUnorm2x16", []Signature{
		{Op: UnpackUnorm2x16, Precision: types.Highp, Gate: &gates[29], Params: params52, result: Param{base: types.F32, rows: 2}, sizes: 0x2, columns: 0x2},
	}},
	{"unpackUnorm4x8", []Signature{
		{Op: UnpackUnorm4x8, Precision: types.Mediump, Gate: &gates[31], Params: params52, result: Param{base: types.F32, rows: 4}, sizes: 0x2, columns: 0x2},
	}},
	{"usubBorrow", []Signature{
		{Op: UsubBorrow, Precision: types.Highp, Gate: &gates[33], Params: params66, result: Param{base: types.U32, rows: extentN}, sizes: 0x1e, columns: 0x2},
	}},
}

var (
	params0   = []Param{{base: baseScalar, rows: extentN, columns: extentC}, {base: baseScalar, rows: extentN, columns: extentC}}
	params1   = []Param{{base: types.Bool, rows: extentN}}
	params2   = []Param{{base: baseScalar, rows: extentN}, {base: baseScalar, rows: extentN}}
	params3   = []Param{{base: types.Bool}}
	params4   = []Param{{base: types.String}}
	params5   = []Param{{Mode: Memory, base: baseScalar}, {base: baseScalar}}
	params6   = []Param{{Mode: Memory, base: baseScalar}, {base: baseScalar}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}}
	params7   = []Param{{Mode: Memory, base: baseScalar}, {base: baseScalar}, {base: baseScalar}}
	params8   = []Param{{Mode: Memory, base: baseScalar}, {base: baseScalar}, {base: baseScalar}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}}
	params9   = []Param{{Mode: Memory, base: baseScalar}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}}
	params10  = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}, {base: baseScalar}}
	params11  = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}, {base: types.I32}, {base: baseScalar}}
	params12  = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}, {base: baseScalar}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}}
	params13  = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}, {base: types.I32}, {base: baseScalar}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}}
	params14  = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}, {base: baseScalar}, {base: baseScalar}}
	params15  = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}, {base: types.I32}, {base: baseScalar}, {base: baseScalar}}
	params16  = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}, {base: baseScalar}, {base: baseScalar}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}}
	params17  = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}, {base: types.I32}, {base: baseScalar}, {base: baseScalar}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}}
	params18  = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}}
	params19  = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}, {base: types.I32}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}}
	params20  = []Param{{Mode: Memory, base: types.AtomicCounter}}
	params21  = []Param{{Mode: Memory, base: types.AtomicCounter}, {base: types.U32}}
	params22  = []Param{{Mode: Memory, base: types.AtomicCounter}, {base: types.U32}, {base: types.U32}}
	params23  = []Param{{Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}}
	params24  = []Param{{Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}, {Mode: Const, base: types.I32}}
	params25  = []Param{{base: types.F32, rows: extentN}}
	params26  = []Param{{base: types.I32, rows: extentN}}
	params27  = []Param{{base: types.U32, rows: extentN}}
	params28  = []Param{{base: types.F64, rows: extentN}}
	params29  = []Param{{base: types.I64, rows: extentN}}
	params30  = []Param{{base: types.F16, rows: extentN}}
	params31  = []Param{{base: types.I16, rows: extentN}}
	params32  = []Param{{base: types.U64, rows: extentN}}
	params33  = []Param{{base: types.U16, rows: extentN}}
	params34  = []Param{{base: types.BF16, rows: extentN}}
	params35  = []Param{{base: types.E4M3, rows: extentN}}
	params36  = []Param{{base: types.I8, rows: extentN}}
	params37  = []Param{{base: types.E5M2, rows: extentN}}
	params38  = []Param{{base: types.U8, rows: extentN}}
	params39  = []Param{{Mode: Out, base: types.E4M3, rows: extentN}, {base: baseScalar, rows: extentN}}
	params40  = []Param{{Mode: Out, base: types.E5M2, rows: extentN}, {base: baseScalar, rows: extentN}}
	params41  = []Param{{base: types.I32, rows: 2}}
	params42  = []Param{{base: types.I64}}
	params43  = []Param{{base: types.I16, rows: 2}}
	params44  = []Param{{base: types.I32}}
	params45  = []Param{{base: types.I16, rows: 4}}
	params46  = []Param{{base: types.I8, rows: 2}}
	params47  = []Param{{base: types.I8, rows: 4}}
	params48  = []Param{{base: types.I16}}
	params49  = []Param{{base: types.U32, rows: 2}}
	params50  = []Param{{base: types.U64}}
	params51  = []Param{{base: types.U16, rows: 2}}
	params52  = []Param{{base: types.U32}}
	params53  = []Param{{base: types.U16, rows: 4}}
	params54  = []Param{{base: types.U8, rows: 2}}
	params55  = []Param{{base: types.U8, rows: 4}}
	params56  = []Param{{base: types.U16}}
	params57  = []Param{{base: types.F16, rows: 2}}
	params58  = []Param{{base: types.F32, rows: 2}}
	params59  = []Param{{base: types.F32, rows: 4}}
	params60  = []Param{{base: types.F64}}
	params61  = []Param{{base: baseScalar, rows: extentN}, {base: types.I32}, {base: types.I32}}
	params62  = []Param{{base: baseScalar, rows: extentN}, {base: baseSigned}, {base: baseSigned}}
	params63  = []Param{{base: baseScalar, rows: extentN}, {base: baseScalar, rows: extentN}, {base: types.I32}, {base: types.I32}}
	params64  = []Param{{base: baseScalar, rows: extentN}, {base: baseScalar, rows: extentN}, {base: baseSigned}, {base: baseSigned}}
	params65  = []Param{{base: baseScalar, rows: extentN}}
	params66  = []Param{{base: types.U32, rows: extentN}, {base: types.U32, rows: extentN}, {Mode: Out, base: types.U32, rows: extentN}}
	params67  = []Param{{base: types.U32, rows: extentN}, {base: types.U32, rows: extentN}, {Mode: Out, base: types.U32, rows: extentN}, {Mode: Out, base: types.U32, rows: extentN}}
	params68  = []Param{{base: types.I32, rows: extentN}, {base: types.I32, rows: extentN}, {Mode: Out, base: types.I32, rows: extentN}, {Mode: Out, base: types.I32, rows: extentN}}
	params69  = []Param{{base: types.I32, rows: 2}, {base: types.I32, rows: 2}}
	params70  = []Param{{base: types.I32, rows: 3}, {base: types.I32, rows: 3}}
	params71  = []Param{{base: types.I32, rows: 4}, {base: types.I32, rows: 4}}
	params72  = []Param{{base: types.I8, rows: 2}, {base: types.I8, rows: 2}}
	params73  = []Param{{base: types.I8, rows: 3}, {base: types.I8, rows: 3}}
	params74  = []Param{{base: types.I8, rows: 4}, {base: types.I8, rows: 4}}
	params75  = []Param{{base: types.I16, rows: 2}, {base: types.I16, rows: 2}}
	params76  = []Param{{base: types.I16, rows: 3}, {base: types.I16, rows: 3}}
	params77  = []Param{{base: types.I16, rows: 4}, {base: types.I16, rows: 4}}
	params78  = []Param{{base: types.I64, rows: 2}, {base: types.I64, rows: 2}}
	params79  = []Param{{base: types.I64, rows: 3}, {base: types.I64, rows: 3}}
	params80  = []Param{{base: types.I64, rows: 4}, {base: types.I64, rows: 4}}
	params81  = []Param{{base: types.I32, rows: 2}, {base: types.I32, rows: 2}, {base: types.I32}}
	params82  = []Param{{base: types.I32, rows: 3}, {base: types.I32, rows: 3}, {base: types.I32}}
	params83  = []Param{{base: types.I32, rows: 4}, {base: types.I32, rows: 4}, {base: types.I32}}
	params84  = []Param{{base: types.I8, rows: 2}, {base: types.I8, rows: 2}, {base: types.I32}}
	params85  = []Param{{base: types.I8, rows: 3}, {base: types.I8, rows: 3}, {base: types.I32}}
	params86  = []Param{{base: types.I8, rows: 4}, {base: types.I8, rows: 4}, {base: types.I32}}
	params87  = []Param{{base: types.I16, rows: 2}, {base: types.I16, rows: 2}, {base: types.I32}}
	params88  = []Param{{base: types.I16, rows: 3}, {base: types.I16, rows: 3}, {base: types.I32}}
	params89  = []Param{{base: types.I16, rows: 4}, {base: types.I16, rows: 4}, {base: types.I32}}
	params90  = []Param{{base: types.I64, rows: 2}, {base: types.I64, rows: 2}, {base: types.I64}}
	params91  = []Param{{base: types.I64, rows: 3}, {base: types.I64, rows: 3}, {base: types.I64}}
	params92  = []Param{{base: types.I64, rows: 4}, {base: types.I64, rows: 4}, {base: types.I64}}
	params93  = []Param{{base: types.U32, rows: 2}, {base: types.U32, rows: 2}}
	params94  = []Param{{base: types.U32, rows: 3}, {base: types.U32, rows: 3}}
	params95  = []Param{{base: types.U32, rows: 4}, {base: types.U32, rows: 4}}
	params96  = []Param{{base: types.U8, rows: 2}, {base: types.U8, rows: 2}}
	params97  = []Param{{base: types.U8, rows: 3}, {base: types.U8, rows: 3}}
	params98  = []Param{{base: types.U8, rows: 4}, {base: types.U8, rows: 4}}
	params99  = []Param{{base: types.U16, rows: 2}, {base: types.U16, rows: 2}}
	params100 = []Param{{base: types.U16, rows: 3}, {base: types.U16, rows: 3}}
	params101 = []Param{{base: types.U16, rows: 4}, {base: types.U16, rows: 4}}
	params102 = []Param{{base: types.U64, rows: 2}, {base: types.U64, rows: 2}}
	params103 = []Param{{base: types.U64, rows: 3}, {base: types.U64, rows: 3}}
	params104 = []Param{{base: types.U64, rows: 4}, {base: types.U64, rows: 4}}
	params105 = []Param{{base: types.U32, rows: 2}, {base: types.U32, rows: 2}, {base: types.U32}}
	params106 = []Param{{base: types.U32, rows: 3}, {base: types.U32, rows: 3}, {base: types.U32}}
	params107 = []Param{{base: types.U32, rows: 4}, {base: types.U32, rows: 4}, {base: types.U32}}
	params108 = []Param{{base: types.U8, rows: 2}, {base: types.U8, rows: 2}, {base: types.U32}}
	params109 = []Param{{base: types.U8, rows: 3}, {base: types.U8, rows: 3}, {base: types.U32}}
	params110 = []Param{{base: types.U8, rows: 4}, {base: types.U8, rows: 4}, {base: types.U32}}
	params111 = []Param{{base: types.U16, rows: 2}, {base: types.U16, rows: 2}, {base: types.U32}}
	params112 = []Param{{base: types.U16, rows: 3}, {base: types.U16, rows: 3}, {base: types.U32}}
	params113 = []Param{{base: types.U16, rows: 4}, {base: types.U16, rows: 4}, {base: types.U32}}
	params114 = []Param{{base: types.U64, rows: 2}, {base: types.U64, rows: 2}, {base: types.U64}}
	params115 = []Param{{base: types.U64, rows: 3}, {base: types.U64, rows: 3}, {base: types.U64}}
	params116 = []Param{{base: types.U64, rows: 4}, {base: types.U64, rows: 4}, {base: types.U64}}
	params117 = []Param{{base: types.I32, rows: 2}, {base: types.U32, rows: 2}}
	params118 = []Param{{base: types.I32, rows: 3}, {base: types.U32, rows: 3}}
	params119 = []Param{{base: types.I32, rows: 4}, {base: types.U32, rows: 4}}
	params120 = []Param{{base: types.I8, rows: 2}, {base: types.U8, rows: 2}}
	params121 = []Param{{base: types.I8, rows: 3}, {base: types.U8, rows: 3}}
	params122 = []Param{{base: types.I8, rows: 4}, {base: types.U8, rows: 4}}
	params123 = []Param{{base: types.I16, rows: 2}, {base: types.U16, rows: 2}}
	params124 = []Param{{base: types.I16, rows: 3}, {base: types.U16, rows: 3}}
	params125 = []Param{{base: types.I16, rows: 4}, {base: types.U16, rows: 4}}
	params126 = []Param{{base: types.I64, rows: 2}, {base: types.U64, rows: 2}}
	params127 = []Param{{base: types.I64, rows: 3}, {base: types.U64, rows: 3}}
	params128 = []Param{{base: types.I64, rows: 4}, {base: types.U64, rows: 4}}
	params129 = []Param{{base: types.I32, rows: 2}, {base: types.U32, rows: 2}, {base: types.I32}}
	params130 = []Param{{base: types.I32, rows: 3}, {base: types.U32, rows: 3}, {base: types.I32}}
	params131 = []Param{{base: types.I32, rows: 4}, {base: types.U32, rows: 4}, {base: types.I32}}
	params132 = []Param{{base: types.I8, rows: 2}, {base: types.U8, rows: 2}, {base: types.I32}}
	params133 = []Param{{base: types.I8, rows: 3}, {base: types.U8, rows: 3}, {base: types.I32}}
	params134 = []Param{{base: types.I8, rows: 4}, {base: types.U8, rows: 4}, {base: types.I32}}
	params135 = []Param{{base: types.I16, rows: 2}, {base: types.U16, rows: 2}, {base: types.I32}}
	params136 = []Param{{base: types.I16, rows: 3}, {base: types.U16, rows: 3}, {base: types.I32}}
	params137 = []Param{{base: types.I16, rows: 4}, {base: types.U16, rows: 4}, {base: types.I32}}
	params138 = []Param{{base: types.I64, rows: 2}, {base: types.U64, rows: 2}, {base: types.I64}}
	params139 = []Param{{base: types.I64, rows: 3}, {base: types.U64, rows: 3}, {base: types.I64}}
	params140 = []Param{{base: types.I64, rows: 4}, {base: types.U64, rows: 4}, {base: types.I64}}
	params141 = []Param{{base: types.U32, rows: 2}, {base: types.I32, rows: 2}}
	params142 = []Param{{base: types.U32, rows: 3}, {base: types.I32, rows: 3}}
	params143 = []Param{{base: types.U32, rows: 4}, {base: types.I32, rows: 4}}
	params144 = []Param{{base: types.U8, rows: 2}, {base: types.I8, rows: 2}}
	params145 = []Param{{base: types.U8, rows: 3}, {base: types.I8, rows: 3}}
	params146 = []Param{{base: types.U8, rows: 4}, {base: types.I8, rows: 4}}
	params147 = []Param{{base: types.U16, rows: 2}, {base: types.I16, rows: 2}}
	params148 = []Param{{base: types.U16, rows: 3}, {base: types.I16, rows: 3}}
	params149 = []Param{{base: types.U16, rows: 4}, {base: types.I16, rows: 4}}
	params150 = []Param{{base: types.U64, rows: 2}, {base: types.I64, rows: 2}}
	params151 = []Param{{base: types.U64, rows: 3}, {base: types.I64, rows: 3}}
	params152 = []Param{{base: types.U64, rows: 4}, {base: types.I64, rows: 4}}
	params153 = []Param{{base: types.U32, rows: 2}, {base: types.I32, rows: 2}, {base: types.I32}}
	params154 = []Param{{base: types.U32, rows: 3}, {base: types.I32, rows: 3}, {base: types.I32}}
	params155 = []Param{{base: types.U32, rows: 4}, {base: types.I32, rows: 4}, {base: types.I32}}
	params156 = []Param{{base: types.U8, rows: 2}, {base: types.I8, rows: 2}, {base: types.I32}}
	params157 = []Param{{base: types.U8, rows: 3}, {base: types.I8, rows: 3}, {base: types.I32}}
	params158 = []Param{{base: types.U8, rows: 4}, {base: types.I8, rows: 4}, {base: types.I32}}
	params159 = []Param{{base: types.U16, rows: 2}, {base: types.I16, rows: 2}, {base: types.I32}}
	params160 = []Param{{base: types.U16, rows: 3}, {base: types.I16, rows: 3}, {base: types.I32}}
	params161 = []Param{{base: types.U16, rows: 4}, {base: types.I16, rows: 4}, {base: types.I32}}
	params162 = []Param{{base: types.U64, rows: 2}, {base: types.I64, rows: 2}, {base: types.I64}}
	params163 = []Param{{base: types.U64, rows: 3}, {base: types.I64, rows: 3}, {base: types.I64}}
	params164 = []Param{{base: types.U64, rows: 4}, {base: types.I64, rows: 4}, {base: types.I64}}
	params165 = []Param{{base: types.I32}, {base: types.I32}}
	params166 = []Param{{base: types.I32}, {base: types.I32}, {base: types.I32}}
	params167 = []Param{{base: types.U32}, {base: types.U32}}
	params168 = []Param{{base: types.U32}, {base: types.U32}, {base: types.U32}}
	params169 = []Param{{base: types.I32}, {base: types.U32}}
	params170 = []Param{{base: types.I32}, {base: types.U32}, {base: types.I32}}
	params171 = []Param{{base: types.U32}, {base: types.I32}}
	params172 = []Param{{base: types.U32}, {base: types.I32}, {base: types.I32}}
	params173 = []Param{{base: types.BF16, rows: extentN}, {base: types.BF16, rows: extentN}}
	params174 = []Param{{base: baseScalar, rows: 3}, {base: baseScalar, rows: 3}}
	params175 = []Param{{base: baseScalar, rows: extentN}, {base: baseScalar, rows: extentN}, {base: baseScalar, rows: extentN}}
	params176 = []Param{{base: baseScalar, rows: extentN}, {base: baseScalar, rows: extentN}, {base: baseScalar}}
	params177 = []Param{{base: baseScalar, rows: extentN}, {base: baseScalar, rows: extentC}}
	params178 = []Param{{base: baseScalar, rows: extentN, columns: extentC}}
	params179 = []Param{{base: baseScalar, rows: extentN, columns: extentN}}
	params180 = []Param{{base: baseScalar, rows: extentN}, {base: baseScalar}}
	params181 = []Param{{base: baseScalar, rows: extentN}, {Mode: Out, base: baseScalar, rows: extentN}}
	params182 = []Param{{base: baseScalar, rows: extentN}, {base: baseScalar}, {base: baseScalar}}
	params183 = []Param{{base: baseScalar, rows: extentN}, {base: baseScalar, rows: extentN}, {base: types.Bool, rows: extentN}}
	params184 = []Param{{base: baseScalar}, {base: baseScalar, rows: extentN}}
	params185 = []Param{{base: baseScalar}, {base: baseScalar}, {base: baseScalar, rows: extentN}}
	params186 = []Param{{base: baseScalar, rows: extentN}, {base: types.I32, rows: extentN}}
	params187 = []Param{{base: baseScalar, rows: extentN}, {Mode: Out, base: types.I32, rows: extentN}}
	params188 = []Param{{base: types.AccelerationStructure}, {base: types.U32}, {base: types.U32}, {base: types.U32}, {base: types.U32}, {base: types.U32}, {base: types.F32, rows: 3}, {base: types.F32}, {base: types.F32, rows: 3}, {base: types.F32}, {Mode: Const, base: types.I32}}
	params189 = []Param{{base: types.U32}, {Mode: Const, base: types.I32}}
	params190 = []Param{{base: types.F32}, {base: types.U32}}
	params191 = []Param{{Mode: Memory, base: types.RayQuery}, {base: types.AccelerationStructure}, {base: types.U32}, {base: types.U32}, {base: types.F32, rows: 3}, {base: types.F32}, {base: types.F32, rows: 3}, {base: types.F32}}
	params192 = []Param{{Mode: Memory, base: types.RayQuery}, {base: types.F32}}
	params193 = []Param{{Mode: Memory, base: types.RayQuery}}
	params194 = []Param{{Mode: Memory, base: types.RayQuery}, {Mode: Const, base: types.Bool}}
	params195 = []Param{{Mode: Memory, base: types.RayQuery}, {Mode: Const, base: types.Bool}, {Mode: Out, base: types.F32, rows: 3, length: 3}}
	params196 = []Param{{Mode: Memory, base: types.HitObject}, {base: types.AccelerationStructure}, {base: types.U32}, {base: types.U32}, {base: types.U32}, {base: types.U32}, {base: types.U32}, {base: types.F32, rows: 3}, {base: types.F32}, {base: types.F32, rows: 3}, {base: types.F32}, {Mode: Const, base: types.I32}}
	params197 = []Param{{Mode: Memory, base: types.HitObject}, {Mode: Const, base: types.I32}}
	params198 = []Param{{Mode: Memory, base: types.HitObject}, {base: types.U32}, {base: types.U32}, {Mode: Const, base: types.I32}}
	params199 = []Param{{Mode: Memory, base: types.HitObject}, {base: types.AccelerationStructure}, {base: types.U32}, {base: types.U32}, {base: types.U32}, {base: types.U32}, {base: types.U32}, {base: types.F32, rows: 3}, {base: types.F32}, {base: types.F32, rows: 3}, {base: types.F32}, {base: types.U32}, {base: types.U32}, {Mode: Const, base: types.I32}}
	params200 = []Param{{Mode: Memory, base: types.HitObject}, {Mode: Memory, base: types.RayQuery}, {base: types.U32}, {Mode: Const, base: types.I32}}
	params201 = []Param{{Mode: Memory, base: types.HitObject}, {base: types.U32}, {base: types.U32}, {base: types.F32, rows: 3}, {base: types.F32}, {base: types.F32, rows: 3}, {base: types.F32}}
	params202 = []Param{{Mode: Memory, base: types.HitObject}}
	params203 = []Param{{Mode: Memory, base: types.HitObject}, {base: types.U32}}
	params204 = []Param{{Mode: Memory, base: types.HitObject}, {Mode: Out, base: types.F32, rows: 3, length: 3}}
	params205 = []Param{{Mode: Memory, base: types.HitObject}, {base: types.U32}, {base: types.U32}}
	params206 = []Param{{Mode: Memory, base: types.F32, rows: extentN}}
	params207 = []Param{{Mode: Memory, base: types.F32, rows: extentN}, {base: types.I32}}
	params208 = []Param{{Mode: Memory, base: types.F32, rows: extentN}, {base: types.F32, rows: 2}}
	params209 = []Param{{Mode: Const, base: types.I32}}
	params210 = []Param{{base: types.Attachment}}
	params211 = []Param{{base: types.Attachment}, {base: types.I32}}
	params212 = []Param{{base: types.SignedAttachment}}
	params213 = []Param{{base: types.SignedAttachment}, {base: types.I32}}
	params214 = []Param{{base: types.UnsignedAttachment}}
	params215 = []Param{{base: types.UnsignedAttachment}, {base: types.I32}}
	params216 = []Param{{base: baseScalar, rows: extentN}, {base: types.U32}}
	params217 = []Param{{base: types.U32, rows: 4}}
	params218 = []Param{{base: types.U32, rows: 4}, {base: types.U32}}
	params219 = []Param{{base: baseScalar, rows: extentN}, {base: types.U32}, {Mode: Const, base: types.U32}}
	params220 = []Param{{base: baseScalar, rows: extentN}, {base: types.U32, rows: 4}}
	params221 = []Param{{base: baseScalar, rows: extentN}, {Mode: Const, base: types.U32}}
	params222 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}}
	params223 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {base: types.F32}}
	params224 = []Param{{base: baseImage}, {base: types.F32, rows: 4}, {base: types.F32}}
	params225 = []Param{{base: baseImage}, {base: types.F32, rows: 4}, {base: types.F32}, {base: types.F32}}
	params226 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {Mode: Const, base: types.I32, rows: extentAxes}}
	params227 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {Mode: Const, base: types.I32, rows: extentAxes}, {base: types.F32}}
	params228 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {base: types.F32}, {Mode: Const, base: types.I32, rows: extentAxes}}
	params229 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {base: types.F32, rows: extentAxes}, {base: types.F32, rows: extentAxes}}
	params230 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {base: types.F32, rows: extentAxes}, {base: types.F32, rows: extentAxes}, {Mode: Const, base: types.I32, rows: extentAxes}}
	params231 = []Param{{base: baseImage}, {base: types.F32, rows: extentProjective}}
	params232 = []Param{{base: baseImage}, {base: types.F32, rows: extentProjective}, {base: types.F32}}
	params233 = []Param{{base: baseImage}, {base: types.F32, rows: extentProjective}, {Mode: Const, base: types.I32, rows: extentAxes}}
	params234 = []Param{{base: baseImage}, {base: types.F32, rows: extentProjective}, {Mode: Const, base: types.I32, rows: extentAxes}, {base: types.F32}}
	params235 = []Param{{base: baseImage}, {base: types.F32, rows: extentProjective}, {base: types.F32}, {Mode: Const, base: types.I32, rows: extentAxes}}
	params236 = []Param{{base: baseImage}, {base: types.F32, rows: extentProjective}, {base: types.F32, rows: extentAxes}, {base: types.F32, rows: extentAxes}}
	params237 = []Param{{base: baseImage}, {base: types.F32, rows: extentProjective}, {base: types.F32, rows: extentAxes}, {base: types.F32, rows: extentAxes}, {Mode: Const, base: types.I32, rows: extentAxes}}
	params238 = []Param{{base: baseImage}, {base: types.F32, rows: 4}}
	params239 = []Param{{base: baseImage}, {base: types.F32, rows: 4}, {Mode: Const, base: types.I32, rows: extentAxes}}
	params240 = []Param{{base: baseImage}, {base: types.F32, rows: 4}, {Mode: Const, base: types.I32, rows: extentAxes}, {base: types.F32}}
	params241 = []Param{{base: baseImage}, {base: types.F32, rows: 4}, {base: types.F32}, {Mode: Const, base: types.I32, rows: extentAxes}}
	params242 = []Param{{base: baseImage}, {base: types.F32, rows: 4}, {base: types.F32, rows: extentAxes}, {base: types.F32, rows: extentAxes}}
	params243 = []Param{{base: baseImage}, {base: types.F32, rows: 4}, {base: types.F32, rows: extentAxes}, {base: types.F32, rows: extentAxes}, {Mode: Const, base: types.I32, rows: extentAxes}}
	params244 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {Mode: Out, base: baseScalar, rows: extentTexel}}
	params245 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {Mode: Out, base: baseScalar, rows: extentTexel}, {base: types.F32}}
	params246 = []Param{{base: baseImage}, {base: types.F32, rows: 4}, {base: types.F32}, {Mode: Out, base: baseScalar, rows: extentTexel}}
	params247 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {base: types.F32}, {Mode: Out, base: baseScalar, rows: extentTexel}}
	params248 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {Mode: Const, base: types.I32, rows: extentAxes}, {Mode: Out, base: baseScalar, rows: extentTexel}}
	params249 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {Mode: Const, base: types.I32, rows: extentAxes}, {Mode: Out, base: baseScalar, rows: extentTexel}, {base: types.F32}}
	params250 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {base: types.F32}, {Mode: Const, base: types.I32, rows: extentAxes}, {Mode: Out, base: baseScalar, rows: extentTexel}}
	params251 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {base: types.F32, rows: extentAxes}, {base: types.F32, rows: extentAxes}, {Mode: Out, base: baseScalar, rows: extentTexel}}
	params252 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {base: types.F32, rows: extentAxes}, {base: types.F32, rows: extentAxes}, {Mode: Const, base: types.I32, rows: extentAxes}, {Mode: Out, base: baseScalar, rows: extentTexel}}
	params253 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {base: types.F32}, {base: types.F32}}
	params254 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {Mode: Const, base: types.I32, rows: extentAxes}, {base: types.F32}, {base: types.F32}}
	params255 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {base: types.F32, rows: extentAxes}, {base: types.F32, rows: extentAxes}, {base: types.F32}}
	params256 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {base: types.F32, rows: extentAxes}, {base: types.F32, rows: extentAxes}, {Mode: Const, base: types.I32, rows: extentAxes}, {base: types.F32}}
	params257 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {base: types.F32}, {Mode: Out, base: baseScalar, rows: extentTexel}, {base: types.F32}}
	params258 = []Param{{base: baseImage}, {base: types.F32, rows: 4}, {base: types.F32}, {base: types.F32}, {Mode: Out, base: baseScalar, rows: extentTexel}}
	params259 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {Mode: Const, base: types.I32, rows: extentAxes}, {base: types.F32}, {Mode: Out, base: baseScalar, rows: extentTexel}}
	params260 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {Mode: Const, base: types.I32, rows: extentAxes}, {base: types.F32}, {Mode: Out, base: baseScalar, rows: extentTexel}, {base: types.F32}}
	params261 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {base: types.F32, rows: extentAxes}, {base: types.F32, rows: extentAxes}, {base: types.F32}, {Mode: Out, base: baseScalar, rows: extentTexel}}
	params262 = []Param{{base: baseImage}, {base: types.F32, rows: extentCoordinate}, {base: types.F32, rows: extentAxes}, {base: types.F32, rows: extentAxes}, {Mode: Const, base: types.I32, rows: extentAxes}, {base: types.F32}, {Mode: Out, base: baseScalar, rows: extentTexel}}
	params263 = []Param{{base: baseImage}, {base: types.F32, rows: 2}}
	params264 = []Param{{base: baseImage}, {base: types.F32, rows: 2}, {base: types.F32}}
	params265 = []Param{{base: baseImage}, {base: types.F32, rows: 2}, {base: types.F32, rows: extentAxes}, {base: types.F32, rows: extentAxes}}
	params266 = []Param{{base: baseImage}, {base: types.F32, rows: 3}}
	params267 = []Param{{base: baseImage}, {base: types.F32, rows: 3}, {base: types.F32}}
	params268 = []Param{{base: baseImage}, {base: types.F32, rows: 3}, {base: types.F32, rows: extentAxes}, {base: types.F32, rows: extentAxes}}
	params269 = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}, {base: types.I32}}
	params270 = []Param{{base: baseImage}, {base: types.I32}}
	params271 = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}, {base: types.I32}, {Mode: Const, base: types.I32, rows: extentAxes}}
	params272 = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}, {base: types.I32}, {Mode: Out, base: baseScalar, rows: extentTexel}}
	params273 = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}, {base: types.I32}, {Mode: Const, base: types.I32, rows: extentAxes}, {Mode: Out, base: baseScalar, rows: extentTexel}}
	params274 = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}}
	params275 = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}, {Mode: Const, base: types.I32, rows: extentAxes}}
	params276 = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}, {Mode: Out, base: baseScalar, rows: extentTexel}}
	params277 = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}, {Mode: Const, base: types.I32, rows: extentAxes}, {Mode: Out, base: baseScalar, rows: extentTexel}}
	params278 = []Param{{base: baseImage}, {base: types.I32, rows: 2}, {base: types.I32}}
	params279 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}}
	params280 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {Mode: Const, base: types.I32}}
	params281 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {base: types.F32}}
	params282 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {base: types.I32, rows: 2}}
	params283 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {base: types.I32, rows: 2}, {Mode: Const, base: types.I32}}
	params284 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {base: types.F32}, {base: types.I32, rows: 2}}
	params285 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {Mode: Const, base: types.I32, rows: extentAxes}}
	params286 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {Mode: Const, base: types.I32, rows: extentAxes}, {Mode: Const, base: types.I32}}
	params287 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {base: types.F32}, {Mode: Const, base: types.I32, rows: extentAxes}}
	params288 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {Mode: Const, base: types.I32, rows: 2, length: 4}}
	params289 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {Mode: Const, base: types.I32, rows: 2, length: 4}, {Mode: Const, base: types.I32}}
	params290 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {base: types.F32}, {Mode: Const, base: types.I32, rows: 2, length: 4}}
	params291 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {Mode: Out, base: baseScalar, rows: 4}}
	params292 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {Mode: Out, base: baseScalar, rows: 4}, {Mode: Const, base: types.I32}}
	params293 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {base: types.F32}, {Mode: Out, base: baseScalar, rows: 4}}
	params294 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {base: types.I32, rows: 2}, {Mode: Out, base: baseScalar, rows: 4}}
	params295 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {base: types.I32, rows: 2}, {Mode: Out, base: baseScalar, rows: 4}, {Mode: Const, base: types.I32}}
	params296 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {base: types.F32}, {base: types.I32, rows: 2}, {Mode: Out, base: baseScalar, rows: 4}}
	params297 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {Mode: Const, base: types.I32, rows: 2, length: 4}, {Mode: Out, base: baseScalar, rows: 4}}
	params298 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {Mode: Const, base: types.I32, rows: 2, length: 4}, {Mode: Out, base: baseScalar, rows: 4}, {Mode: Const, base: types.I32}}
	params299 = []Param{{base: baseImage}, {base: types.F32, rows: extentLayered}, {base: types.F32}, {Mode: Const, base: types.I32, rows: 2, length: 4}, {Mode: Out, base: baseScalar, rows: 4}}
	params300 = []Param{{base: baseImage}}
	params301 = []Param{{base: baseImage}, {base: types.F32, rows: extentAxes}}
	params302 = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}, {base: baseScalar, rows: 4}}
	params303 = []Param{{base: baseImage}, {base: types.I32, rows: extentLayered}, {base: types.I32}, {base: baseScalar, rows: 4}}
)
