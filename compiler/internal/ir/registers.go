package ir

// RegisterClass is a kind of Direct3D register.
type RegisterClass uint8

// The classes. The last two are constant buffers that GLSL gives no binding.
const (
	ConstantRegister RegisterClass = iota
	TextureRegister
	SamplerRegister
	UnorderedRegister
	PushRegister
	ParameterRegister
)

// Letter returns the prefix of such a register in HLSL.
func (c RegisterClass) Letter() string { return "btsubb"[c : c+1] }

// Preferred returns the number of a PushRegister or a ParameterRegister that has not moved.
func (c RegisterClass) Preferred() int { return 13 - int(c-PushRegister) }

// RegisterUser names a resource, or one half of a combined sampler, alike in all stages.
type RegisterUser struct {
	Class        RegisterClass
	Set, Binding int
	// Alias counts the stage's earlier declarations of that class, set and binding.
	Alias int
}

// A RegisterMove gives a resource another register than that of its binding.
type RegisterMove struct {
	RegisterUser
	// Span is how many bindings move together: 1, but for a struct that holds handles.
	Span int
	// Flat says that the move is for shader model 5.0, which has no spaces, and NoRoom that it ran out of registers.
	Flat, NoRoom bool
	Space, First int
}
