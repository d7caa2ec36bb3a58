// Prints what the test needs to run the probe.
package main

import (
	"encoding/binary"
	"fmt"
	"unsafe"
)

func dump[T any](value *T) {
	fmt.Printf("%x\n", unsafe.Slice((*byte)(unsafe.Pointer(value)), unsafe.Sizeof(*value)))
}

func main() {
	scene := ProbeSceneWide0{First: 1, Tint: [3]float32{2: 2}, Enabled: 1, Type: 9, New: 10}
	scene.Normals[2][1] = 4
	scene.Rows[2][1] = 5
	scene.Weights[4].Value = 6
	scene.Lights[1].Cone[1] = 7
	scene.Grid[1][2].Value[1] = 8
	var particles struct {
		ProbeParticles
		items [2]ProbeParticlesItems
	}
	particles.Mass, particles.items[1].Range = 11, 12

	if Lookup("target=spirv") != nil || Lookup("WIDE=0,target=spir") != nil {
		panic("a wrong query found a file")
	}
	code, _ := binary.Append(nil, binary.LittleEndian, Lookup("WIDE=0,target=spirv").Words())
	fmt.Printf("%x\n%x\n", code, NoteFragHlsl.Code)
	dump(&scene)
	dump(&particles)
	fmt.Println(ProbeSceneBinding, ProbeParticlesSet, ProbeParticlesBinding, ProbeOffsetId)
}
