//go:build !full

package differential

const defaultPrograms = 20
