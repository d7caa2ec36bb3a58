// Runs jobs on Dawn, through the npm package webgpu.
//
//   node dawn.mjs PACKAGE_DIR results.json < jobs.json
//
// A job is {Modules: [WGSL...], Run, Count, Width, Height, Resources, Specialization, Attributes, ...}, as in wgsl.go.
// A result is {Error, Data}: what Dawn refused, and the first storage buffer or the picture, in base64.
import fs from 'node:fs';
import {pathToFileURL} from 'node:url';

const {create, globals} = await import(pathToFileURL(process.argv[2] + '/index.js'));
Object.assign(globalThis, globals);
const gpu = create([]);
const adapter = await gpu.requestAdapter();
if (!adapter) throw new Error('Dawn finds no Vulkan device that it can use');
const device = await adapter.requestDevice({requiredFeatures: [...adapter.features]});

const Kind = {sampler: 0, texture: 2, storageImage: 3, uniform: 6, storage: 7};
const format = 'rgba8unorm', depthFormat = 'depth16unorm';
const shapes = ['2d', '3d', 'cube', '2d-array', 'cube-array'];

function newTexture({Width, Height, Shape = 0, Layers, Levels, Depth}) {
  const u = GPUTextureUsage;
  return device.createTexture({size: [Width, Height, Layers || 1], mipLevelCount: Levels || 1,
    format: Depth ? depthFormat : format, dimension: shapes[Shape] === '3d' ? '3d' : '2d',
    usage: u.TEXTURE_BINDING | (Depth ? 0 : u.STORAGE_BINDING) | u.RENDER_ATTACHMENT | u.COPY_SRC | u.COPY_DST});
}

function filledTexture(r, data) {
  const texture = newTexture(r);
  for (let mipLevel = 0, offset = 0; mipLevel < texture.mipLevelCount; mipLevel++) {
    const size = [r.Width, r.Height, r.Layers].map((n, axis) => (axis < 2 || texture.dimension === '3d' ? n >> mipLevel : n) || 1);
    const bytesPerRow = (r.Depth ? 2 : 4) * size[0];
    device.queue.writeTexture({texture, mipLevel}, new Uint8Array(data), {offset, bytesPerRow, rowsPerImage: size[1]}, size);
    offset += bytesPerRow * size[1] * size[2];
  }
  return texture.createView({dimension: shapes[r.Shape]});
}

function newResource(r) {
  const data = Buffer.from(r.Data ?? '', 'base64');
  if (r.Kind === Kind.sampler)
    return device.createSampler({addressModeU: 'repeat', addressModeV: 'repeat', addressModeW: 'repeat', ...r.Depth && {compare: 'less-equal'}});
  if (r.Width) return filledTexture(r, data);
  const u = GPUBufferUsage;
  const buffer = device.createBuffer({size: data.length, usage: u.VERTEX | u.UNIFORM | u.STORAGE | u.COPY_SRC | u.COPY_DST});
  device.queue.writeBuffer(buffer, 0, new Uint8Array(data));
  return {buffer};
}

// Binds what the code declares, which is what an automatic layout holds. Returns the first storage buffer.
function bind(job, pipeline, pass) {
  const groups = [];
  let storage;
  for (const r of job.Resources ?? []) {
    const resource = newResource(r);
    if (r.Kind === Kind.storage) storage ??= resource.buffer;
    if (job.Modules.some(code => code.includes(`@group(${r.Set}) @binding(${r.Binding})`)))
      (groups[r.Set] ??= []).push({binding: r.Binding, resource});
  }
  pass.setPipeline(pipeline);
  groups.forEach((entries, i) => pass.setBindGroup(i, device.createBindGroup({layout: pipeline.getBindGroupLayout(i), entries})));
  return storage;
}

async function read(encoder, size, copy) {
  const buffer = device.createBuffer({size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST});
  copy(buffer);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  return Buffer.from(new Uint8Array(buffer.getMappedRange()));
}

function compute(job, [module]) {
  const encoder = device.createCommandEncoder(), pass = encoder.beginComputePass();
  const constants = job.Specialization ?? {};
  const storage = bind(job, device.createComputePipeline({layout: 'auto', compute: {module, constants}}), pass);
  pass.dispatchWorkgroups(job.Count);
  pass.end();
  return read(encoder, storage.size, buffer => encoder.copyBufferToBuffer(storage, 0, buffer, 0, storage.size));
}

async function draw(job, [vertex, fragment]) {
  const texture = newTexture(job), encoder = device.createCommandEncoder();
  const pass = encoder.beginRenderPass({colorAttachments: [{view: texture.createView(), loadOp: 'clear', storeOp: 'store'}],
    depthStencilAttachment: {view: newTexture({...job, Depth: true}).createView(), depthClearValue: 1, depthLoadOp: 'clear', depthStoreOp: 'store'}});
  const buffers = (job.Attributes ?? []).map((Data, shaderLocation) => {
    pass.setVertexBuffer(shaderLocation, newResource({Data}).buffer);
    return {arrayStride: 16, attributes: [{shaderLocation, offset: 0, format: 'float32x4'}]};
  });
  bind(job, device.createRenderPipeline({layout: 'auto', vertex: {module: vertex, buffers}, fragment: {module: fragment, targets: [{format}]},
    depthStencil: {format: depthFormat, depthWriteEnabled: job.DepthTest, depthCompare: job.DepthTest ? 'less' : 'always'}}), pass);
  pass.draw(job.Count, job.Instances || 1, job.FirstVertex, job.FirstInstance);
  pass.end();
  const row = 4 * job.Width, bytesPerRow = Math.ceil(row / 256) * 256;
  const padded = await read(encoder, bytesPerRow * job.Height,
    buffer => encoder.copyTextureToBuffer({texture}, {buffer, bytesPerRow}, [job.Width, job.Height]));
  return Buffer.concat(Array.from({length: job.Height}, (_, y) => padded.subarray(y * bytesPerRow, y * bytesPerRow + row)));
}

const results = [];
for (const job of JSON.parse(fs.readFileSync(0, 'utf8'))) {
  device.pushErrorScope('validation');
  const modules = job.Modules.map(code => device.createShaderModule({code}));
  let error = await device.popErrorScope(), data;
  if (!error && job.Run) {
    device.pushErrorScope('validation');
    data = await (modules.length === 1 ? compute : draw)(job, modules);
    error = await device.popErrorScope();
  }
  results.push({Error: error?.message, Data: data?.toString('base64')});
}
fs.writeFileSync(process.argv[3], JSON.stringify(results));
process.exit(0);  // the device would keep the process alive
