"use strict";
// Draws one program with WebGL.

/**
 * @typedef {{name: string, default?: (number | boolean)[], members?: Member[]}} Member
 * @typedef {{name: string, spelling: string}} Slot
 * @typedef {{code: string, slots?: Slot[], uniforms?: {block: {members: Member[]}}}} Stage
 * @typedef {{name: string, vertex: Stage | null, fragment: Stage, listings: {target: string, text: string}[]}} Program
 * @typedef {{bytes: DataView, buffer: WebGLBuffer}} UniformBlock
 * @typedef {object} Uniform  one scalar, vector, matrix or sampler; an array has one for each element
 * @property {string} name  as the author wrote it
 * @property {string} scalar  f, i, ui, bool, or the target of a sampler
 * @property {number} columns
 * @property {number} rows
 * @property {number[]} [initial]
 * @property {WebGLUniformLocation | null} location
 * @property {{block: UniformBlock, offset: number, stride: number, rowMajor: boolean}} [place]
 */

/** Describes one of WebGL's type constants by its name. @type {(type: number) => Pick<Uniform, "scalar" | "columns" | "rows">} */
function describeType(type) {
  const constants = /** @type {Record<string, unknown>} */ (/** @type {unknown} */ (WebGL2RenderingContext));
  const name = Object.keys(constants).find((key) => constants[key] === type) ?? "";
  const sampler = /SAMPLER_(CUBE|3D|2D_ARRAY|2D)/.exec(name);
  if (sampler) return { scalar: "TEXTURE_" + sampler[1].replace("CUBE", "CUBE_MAP") + (/INT|SHADOW/.test(name) ? " special" : ""), columns: 1, rows: 1 };
  const [, matrix, first, second] = /(?:(MAT)|VEC)(\d)(?:x(\d))?$/.exec(name) ?? ["", "", "1"];
  const scalar = name.startsWith("FLOAT") ? "f" : name.startsWith("INT") ? "i" : name.startsWith("BOOL") ? "bool" : "ui";
  return { scalar, columns: matrix ? Number(first) : 1, rows: Number(second ?? first) };
}

/** Writes a vertex shader that supplies whatever a lone fragment shader reads. @type {(fragment: string) => string} */
function standInVertex(fragment) {
  const modern = fragment.startsWith("#version 300");
  let declarations = "", body = "";
  const inputs = /^((?:flat |smooth |centroid )*)(?:in|varying) (?:\w+p )?(\w+) (\w+);/gm;
  for (const [, qualifiers, type, name] of fragment.matchAll(inputs)) {
    const kind = attributeKind(name, Number(type.slice(-1)), false);
    declarations += `${qualifiers}${modern ? "out" : "varying"} ${type} ${name};\n`;
    body += `${name} = ${type}(${type.includes("mat") ? "1.0" : "preview_" + kind});\n`;
  }
  const attributes = Object.keys(makeMesh("quad")).map((kind) => `${modern ? "in" : "attribute"} vec4 preview_${kind};\n`).join("");
  return `${modern ? "#version 300 es\n" : ""}${attributes}${declarations}uniform mat4 preview_mvp;
void main() {\n${body}gl_Position = preview_mvp * preview_position;\n}`;
}

class Renderer {
  /** @param {HTMLCanvasElement} canvas @param {number} version */
  constructor(canvas, version) {
    const context = canvas.getContext(version === 1 ? "webgl" : "webgl2", { alpha: false, preserveDrawingBuffer: true });
    if (!context) throw new Error(`this browser has no WebGL ${version}`);
    this.gl = /** @type {WebGL2RenderingContext} */ (context);
    this.version = version;
    for (const name of ["OES_standard_derivatives", "EXT_shader_texture_lod", "EXT_frag_depth", "WEBGL_draw_buffers"]) this.gl.getExtension(name);
    /** @type {WebGLProgram | null} */ this.program = null;
    /** @type {Uniform[]} */ this.uniforms = [];
    /** @type {UniformBlock[]} */ this.blocks = [];
    /** @type {WebGLBuffer[]} */ this.attributes = [];
    /** @type {Map<number, WebGLTexture>} */ this.textures = new Map();
    this.vertices = 0;
  }

  /** Switches to a program, or throws the browser's log and keeps the last one. @param {Program} source */
  load(source) {
    const gl = this.gl, program = gl.createProgram();
    let log = "";
    [source.vertex?.code ?? standInVertex(source.fragment.code), source.fragment.code].forEach((code, i) => {
      const shader = /** @type {WebGLShader} */ (gl.createShader(i === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER));
      gl.shaderSource(shader, code);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      log += gl.getShaderInfoLog(shader);
      gl.deleteShader(shader);
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      log += gl.getProgramInfoLog(program);
      gl.deleteProgram(program);
      throw new Error("WebGL refused the program: " + log);
    }
    gl.deleteProgram(this.program);
    gl.useProgram(this.program = program);
    this.makeBlocks(program);
    this.findUniforms(program, source.vertex ? [source.vertex, source.fragment] : [source.fragment]);
  }

  /** @param {WebGLProgram} program */
  makeBlocks(program) {
    const gl = this.gl;
    for (const block of this.blocks) gl.deleteBuffer(block.buffer);
    const length = this.version === 1 ? 0 : gl.getProgramParameter(program, gl.ACTIVE_UNIFORM_BLOCKS);
    this.blocks = Array.from({ length }, (_, i) => {
      const size = gl.getActiveUniformBlockParameter(program, i, gl.UNIFORM_BLOCK_DATA_SIZE), buffer = gl.createBuffer();
      gl.uniformBlockBinding(program, i, i);
      gl.bindBufferBase(gl.UNIFORM_BUFFER, i, buffer);
      return { bytes: new DataView(new ArrayBuffer(size)), buffer };
    });
  }

  /** WebGL says where each uniform is; reflection gives its name in the source, and its default. @param {WebGLProgram} program @param {Stage[]} stages */
  findUniforms(program, stages) {
    const gl = this.gl;
    const slots = stages.flatMap((stage) => stage.slots ?? []), loose = stages.flatMap((stage) => stage.uniforms?.block.members ?? []);
    this.uniforms = [];
    for (let i = 0; i < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); i++) {
      const active = /** @type {WebGLActiveInfo} */ (gl.getActiveUniform(program, i)), type = describeType(active.type);
      const ask = (/** @type {number} */ property) => gl.getActiveUniforms(program, [i], property)[0];
      const block = this.blocks.length > 0 ? this.blocks[ask(gl.UNIFORM_BLOCK_INDEX)] : undefined, size = type.columns * type.rows;
      for (let element = 0; element < active.size; element++) {
        const spelling = active.name.replace(/\[0\]$/, `[${element}]`);
        const name = spelling.replace(/^\w+/, (head) => slots.find((slot) => slot.spelling === head)?.name || head);
        const initial = loose.find((member) => member.name === name.replace(/\[\d+\]$/, ""))?.default?.slice(element * size, (element + 1) * size).map(Number);
        const place = block && {
          block, offset: ask(gl.UNIFORM_OFFSET) + element * ask(gl.UNIFORM_ARRAY_STRIDE),
          stride: ask(gl.UNIFORM_MATRIX_STRIDE), rowMajor: ask(gl.UNIFORM_IS_ROW_MAJOR),
        };
        this.uniforms.push({ ...type, name, initial, place, location: gl.getUniformLocation(program, spelling) });
      }
    }
  }

  /** @returns {WebGLActiveInfo[]} */
  inputs() {
    const gl = this.gl, program = /** @type {WebGLProgram} */ (this.program), length = gl.getProgramParameter(program, gl.ACTIVE_ATTRIBUTES);
    return Array.from({ length }, (_, i) => /** @type {WebGLActiveInfo} */ (gl.getActiveAttrib(program, i))).filter((input) => !input.name.startsWith("gl_"));
  }

  /** @param {string} shape */
  setMesh(shape) {
    const gl = this.gl, mesh = makeMesh(shape);
    for (let i = 0; i < gl.getParameter(gl.MAX_VERTEX_ATTRIBS); i++) gl.disableVertexAttribArray(i);
    for (const buffer of this.attributes) gl.deleteBuffer(buffer);
    this.attributes = this.inputs().map((input, _, all) => {
      const at = gl.getAttribLocation(/** @type {WebGLProgram} */ (this.program), input.name), type = describeType(input.type), buffer = gl.createBuffer();
      const kind = attributeKind(input.name, type.rows, at === 0 && !all.some((other) => /pos/i.test(other.name)));
      gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
      gl.bufferData(gl.ARRAY_BUFFER, Float32Array.from(mesh[kind], (value) => type.scalar === "f" ? value : 0), gl.STATIC_DRAW);
      if (type.columns > 1) {
        for (let column = 0; column < type.columns; column++) gl.vertexAttrib4fv(at + column, identity.slice(4 * column, 4 * column + 4));
        return buffer;
      }
      gl.enableVertexAttribArray(at);
      if (type.scalar === "f") gl.vertexAttribPointer(at, 4, gl.FLOAT, false, 0, 0);
      else gl.vertexAttribIPointer(at, 4, type.scalar === "i" ? gl.INT : gl.UNSIGNED_INT, 0, 0);
      return buffer;
    });
    this.vertices = mesh.position.length / 4;
  }

  /** @param {Uniform} uniform @param {number[]} given */
  set(uniform, given) {
    const { scalar, columns, rows, place } = uniform, values = Array.from({ length: columns * rows }, (_, i) => given[i] ?? 0);
    if (place) {
      values.forEach((value, i) => {
        const column = Math.floor(i / rows), row = i % rows;
        const at = place.offset + (place.rowMajor ? row * place.stride + 4 * column : column * place.stride + 4 * row);
        if (scalar === "f") place.block.bytes.setFloat32(at, value, true);
        else place.block.bytes.setInt32(at, value, true);
      });
      return;
    }
    const setters = /** @type {Record<string, Function>} */ (/** @type {unknown} */ (this.gl));
    if (columns > 1) setters[`uniformMatrix${columns}${rows === columns ? "" : "x" + rows}fv`](uniform.location, false, values);
    else setters[`uniform${rows}${scalar === "bool" ? "i" : scalar}v`](uniform.location, values);
  }

  /** Binds an image; an integer or shadow sampler gets none. @param {Uniform} sampler @param {number} unit @param {HTMLCanvasElement} image */
  setImage(sampler, unit, image) {
    const gl = this.gl, target = /** @type {Record<string, number>} */ (/** @type {unknown} */ (gl))[sampler.scalar];
    gl.uniform1i(sampler.location, unit);
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.deleteTexture(this.textures.get(unit) ?? null);
    if (target === undefined) return;
    const texture = gl.createTexture();
    this.textures.set(unit, texture);
    gl.bindTexture(target, texture);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, target === gl.TEXTURE_2D);
    if (target === gl.TEXTURE_2D) {
      gl.texImage2D(target, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
    } else if (target === gl.TEXTURE_CUBE_MAP) {
      for (let face = 0; face < 6; face++) gl.texImage2D(gl.TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
    } else {
      gl.texImage3D(target, 0, gl.RGBA, image.width, image.height, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, image);
    }
    gl.generateMipmap(target);
  }

  draw() {
    const gl = this.gl;
    for (const block of this.blocks) {
      gl.bindBuffer(gl.UNIFORM_BUFFER, block.buffer);
      gl.bufferData(gl.UNIFORM_BUFFER, block.bytes, gl.DYNAMIC_DRAW);
    }
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    gl.clearColor(17 / 255, 19 / 255, 24 / 255, 1);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.drawArrays(gl.TRIANGLES, 0, this.vertices);
  }
}
