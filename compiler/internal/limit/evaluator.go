package limit

// EvaluatorInvocations bounds the size of a workgroup that runs on the CPU.
const EvaluatorInvocations = 1 << 14
