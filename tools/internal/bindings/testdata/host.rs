// Prints what the test needs to run the probe.
pub mod bindings;
use bindings::*;

fn dump<T: ?Sized>(value: &T) {
    let bytes = unsafe { std::slice::from_raw_parts((value as *const T).cast::<u8>(), std::mem::size_of_val(value)) };
    println!("{}", bytes.iter().map(|b| format!("{b:02x}")).collect::<String>());
}

#[repr(C)]
#[derive(Default)]
struct Particles(ProbeParticles, [ProbeParticlesItems; 2]);

fn main() {
    let mut scene = ProbeSceneWide0 { first: 1.0, tint: [0.0, 0.0, 2.0], enabled: 1, type_: 9, new: 10, ..Default::default() };
    scene.normals[2][1] = 4.0;
    scene.rows[2][1] = 5.0;
    scene.weights[4].value = 6.0;
    scene.lights[1].cone[1] = 7.0;
    scene.grid[1][2].value[1] = 8;
    let mut particles = Particles::default();
    particles.0.mass = 11.0;
    particles.1[1].range = 12.0;

    assert!(lookup("target=spirv").is_none() && lookup("WIDE=0,target=spir").is_none());
    for file in [lookup("WIDE=0,target=spirv").unwrap(), &NOTE_FRAG_HLSL] {
        match file.code {
            Code::Spirv(words) => dump(words),
            Code::Text(text) => dump(text),
        }
    }
    dump(&scene);
    dump(&particles);
    println!("{PROBE_SCENE_BINDING} {PROBE_PARTICLES_SET} {PROBE_PARTICLES_BINDING} {PROBE_OFFSET_ID}");
}
