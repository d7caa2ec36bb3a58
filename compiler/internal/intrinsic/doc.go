// Package intrinsic describes everything that a shader can use without declaring
// it: operations, built-in functions, variables and constants, and extensions.
//
// All of it is written as rows in defs/*.def, whose format defs/README.md
// describes. The generator turns the rows into static arrays, so the package does
// no work at start-up however large they grow. An overload is stored as a pattern
// over a scalar type, a size and an image type, and is expanded only to resolve a call.
package intrinsic

//go:generate go run ./gen
