// Package limit states how large an input may be. Each limit is far above real
// use, and together they bound the compiler's time, memory and stack.
package limit

const (
	// SourceBytes bounds one file, and all the text that one compile includes.
	SourceBytes = 64 << 20
	// IncludeDepth bounds nested includes and modules.
	IncludeDepth = 200
	// Tokens bounds the tokens of one stage.
	Tokens = 1 << 22
	// MacroTokens bounds the tokens of directives, and those that macro expansion makes on the way.
	MacroTokens = 1 << 24
	// EffectTokens bounds the tokens of an effect's stages, counting a stage in each pass that has it.
	EffectTokens = 1 << 23
	// SegmentNames bounds the keys and list elements of one assembly.
	SegmentNames = 1 << 20
	// Nesting bounds brackets, blocks, prefix operators and macro calls inside one another.
	Nesting = 1000
	// ExpressionDepth bounds the depth of an expression tree, so also a flat chain such as a long sum.
	ExpressionDepth = 100_000
	// SyntaxNodes bounds the names, numbers and operations of a BuildLang or FDSSL
	// program, also after it is specialised or composed.
	SyntaxNodes = 1 << 22
	// PatternSteps bounds the work of proving that a match covers every value.
	PatternSteps = 1 << 24
	// CallDepth bounds a chain of calls.
	CallDepth = 10_000
	// TypeDepth bounds arrays and structs inside one another.
	TypeDepth = 64
	// TypeLanes bounds the scalars in one type.
	TypeLanes = 1 << 27
	// TypeMembers bounds the members of a struct, counting those of nested structs at each use.
	TypeMembers = 16_383
	// ConstantLanes bounds the scalars in one constant.
	ConstantLanes = 1 << 20
	// CopiedExpressions bounds the code that is copied where a target cannot pass or index resources.
	CopiedExpressions = 1 << 21
	// AllConstantLanes bounds the scalars in all the constants of one stage.
	AllConstantLanes = 1 << 24
	// Variants bounds the combinations of one build.
	Variants = 1 << 16
	// EvaluatorSteps is the default bound on loop iterations and calls in one evaluation.
	EvaluatorSteps = 1 << 28
	// EvaluatorBytes bounds the memory of one evaluation.
	EvaluatorBytes = 1 << 30
)
