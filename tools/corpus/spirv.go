package main

import (
	"encoding/binary"
	"fmt"
	"strings"

	"github.com/rules-shader/rules_shader/internal/judge"
)

var (
	_ = register("spirv", judgeSPIRV)
	_ = register("size", judgeSize)
)

// judgeSPIRV counts the shaders that compile to SPIR-V which spirv-val accepts.
func judgeSPIRV(r *report, shaders []shader) {
	byFlags := map[string]map[string][]byte{}
	accepted := 0
	for i := range shaders {
		file, err := shaders[i].compile("spirv")
		if err != nil {
			r.fault(&shaders[i], err.Error())
			continue
		}
		accepted++
		flags := strings.Join(file.ToolFlags, " ")
		if byFlags[flags] == nil {
			byFlags[flags] = map[string][]byte{}
		}
		byFlags[flags][shaders[i].Path] = file.Code
	}
	valid := accepted
	for flags, modules := range byFlags {
		refusals := must(judge.SPIRVRefusals(strings.Fields(flags), modules))
		valid -= len(refusals)
		for i := range shaders {
			if refusal := refusals[shaders[i].Path]; refusal != "" {
				r.fault(&shaders[i], "spirv-val: "+refusal)
			}
		}
	}
	r.figure("%d accepted, %d valid (%.1f%%)", accepted, valid, percent(valid, len(shaders)))
}

// judgeSize compares bytes with glslc's, and instructions after the same spirv-opt -O. It lists the outliers.
func judgeSize(r *report, shaders []shader) {
	var bytes, peerBytes, count, peerCount int
	for i := range shaders {
		s := &shaders[i]
		file, err := s.compile("spirv")
		if err != nil {
			continue
		}
		bytes, peerBytes = bytes+len(file.Code), peerBytes+len(s.Peer)
		if len(file.Code) > len(s.Peer) {
			r.fault(s, fmt.Sprintf("%d bytes against glslc's %d", len(file.Code), len(s.Peer)))
		}
		args := append([]string{"-O", "--strip-debug", "--skip-validation", "-", "-o", "-"}, file.ToolFlags...)
		ours, theirs := filter(file.Code, "spirv-opt", args...), filter(s.Peer, "spirv-opt", args...)
		if theirs.Failure != "" {
			continue
		}
		if ours.Failure != "" {
			r.fault(s, "spirv-opt: "+ours.Failure)
			continue
		}
		n, peerN := instructions(ours.Output), instructions(theirs.Output)
		if count, peerCount = count+n, peerCount+peerN; n > peerN+peerN/10+4 {
			r.fault(s, fmt.Sprintf("%d optimised instructions against glslc's %d", n, peerN))
		}
	}
	r.figure("%d bytes, %.1f%% of glslc's", bytes, percent(bytes, peerBytes))
	r.figure("%d instructions after spirv-opt -O, %.1f%% of glslc's", count, percent(count, peerCount))
}

func instructions(module []byte) (n int) {
	const headerBytes = 20
	for at := headerBytes; at < len(module); n++ {
		at += 4 * max(int(binary.LittleEndian.Uint16(module[at+2:])), 1)
	}
	return n
}
