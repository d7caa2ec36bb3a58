package compiler

type glfxLanguage struct{ glslLanguage }
