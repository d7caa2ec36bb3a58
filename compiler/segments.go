package compiler

type segmentsLanguage struct{ glslLanguage }
