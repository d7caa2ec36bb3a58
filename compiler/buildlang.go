package compiler

type buildLanguage struct{ glslLanguage }
