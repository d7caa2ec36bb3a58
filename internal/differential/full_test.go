//go:build full

package differential

const defaultPrograms = 1000
