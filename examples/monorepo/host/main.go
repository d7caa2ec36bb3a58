// Host is a program that uses generated bindings.
package main

import (
	"fmt"
	"unsafe"
)

func main() {
	fragment := Lookup("shader=lit,target=spirv,stage=frag,TOON=1,BANDS=4")
	sun := LitSun{Direction: [3]float32{0, 1, 0}, Strength: 3, Albedo: [3]float32{1, 0.5, 0.25}}
	fmt.Printf("%s has %d words; Sun has %d bytes, at binding %d\n", fragment.Name, len(fragment.Words()), unsafe.Sizeof(sun), LitSunBinding)
}
