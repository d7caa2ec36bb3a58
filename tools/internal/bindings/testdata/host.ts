// Prints what the test needs to run the probe.
import * as b from "./bindings";

function dump(view: ArrayBufferView) {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    console.log(Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
}

const zero = [0, 0, 0, 0] as const, cell = { value: [0, 0] } as const;
const light = { position: [0, 0, 0], range: 0, cone: [0, 0] } as const;
const scene = new DataView(new ArrayBuffer(b.PROBE_SCENE_WIDE_0_SIZE));
b.writeProbeSceneWide0(scene, 0, {
    first: 1,
    tint: [0, 0, 2],
    enabled: 1,
    normals: [zero, zero, [0, 4, 0, 0]],
    rows: [zero, zero, [0, 5, 0, 0]],
    weights: [0, 0, 0, 0, 6, 99].map((value) => ({ value })),
    lights: [light, { ...light, cone: [0, 7] }],
    grid: [[cell, cell, cell], [cell, cell, { value: [0, 8] }]],
    type: 9,
    new: 10,
});
const particles = new DataView(new ArrayBuffer(b.PROBE_PARTICLES_ITEMS_OFFSET + 2 * b.PROBE_PARTICLES_ITEMS_STRIDE));
b.writeProbeParticles(particles, 0, { mass: 11 });
b.writeProbeParticlesItems(particles, b.PROBE_PARTICLES_ITEMS_OFFSET + b.PROBE_PARTICLES_ITEMS_STRIDE, { ...light, range: 12 });

if (b.lookup("target=spirv") || b.lookup("WIDE=0,target=spir")) throw new Error("a wrong query found a file");
dump(b.lookup("WIDE=0,target=spirv")!.code as Uint32Array);
dump(new TextEncoder().encode(b.NOTE_FRAG_HLSL.code));
dump(scene);
dump(particles);
console.log([b.PROBE_SCENE_BINDING, b.PROBE_PARTICLES_SET, b.PROBE_PARTICLES_BINDING, b.PROBE_OFFSET_ID].join(" "));
