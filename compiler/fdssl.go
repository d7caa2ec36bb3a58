package compiler

type fdsslLanguage struct{ glslLanguage }
