// Code generated from intrinsic/defs by go generate. DO NOT EDIT.

package intrinsic

var cSpellings = [OpCount][]Spelling{}

var cBuiltins = [BuiltinCount]string{}
