"use strict";
// The shapes, cameras and clocks that a shader is shown with, chosen by its names.

/**
 * @typedef {{seconds: number, delta: number, frame: number, width: number, height: number,
 *   pointer: number[], seed: number, turn: number[], isCube: boolean}} Moment
 * @typedef {{source: string, value: (now: Moment, size: number) => number[]}} Supply
 * @typedef {Record<string, number[]>} Mesh  four numbers a vertex, for each kind of attribute
 */

/** @type {(a: number[], b: number[]) => number[]} */
const multiply = (a, b) =>
  a.map((_, i) => [0, 1, 2, 3].reduce((sum, k) => sum + a[k * 4 + (i % 4)] * b[i - (i % 4) + k], 0));

const identity = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** Turns axis a towards axis b. @type {(a: number, b: number, angle: number) => number[]} */
function rotation(a, b, angle) {
  const m = [...identity];
  m[a * 5] = m[b * 5] = Math.cos(angle);
  m[a * 4 + b] = Math.sin(angle);
  m[b * 4 + a] = -Math.sin(angle);
  return m;
}

/** FDSSL's clock gains 0.005 a frame, at sixty frames a second. @type {(now: Moment) => number} */
const fdsslClock = (now) => now.seconds * 0.3;

/** The quad fills the picture, so only the cube has a camera. @type {Record<string, (now: Moment) => number[]>} */
const camera = {
  model: (now) => now.isCube
    ? multiply(multiply(rotation(2, 0, now.turn[0]), rotation(1, 2, now.turn[1] - 1)), rotation(0, 1, fdsslClock(now)))
    : identity,
  view: (now) => now.isCube ? [...identity.slice(0, 12), 0, 0, -6, 1] : identity,
  projection(now) {
    const focus = 1 / Math.tan(Math.PI / 8), near = 0.1, far = 100;
    return now.isCube
      ? [focus * now.height / now.width, 0, 0, 0, 0, focus, 0, 0, 0, 0, (far + near) / (near - far), -1, 0, 0, 2 * far * near / (near - far), 0]
      : identity;
  },
};

/** @type {(name: string) => Supply | undefined} */
function matrixSupply(name) {
  const all = /mvp|wvp|clip|transform/.test(name);
  const parts = [
    (all || /proj|^u?_?v?p$/.test(name)) && "projection",
    (all || /view|camera|^u?_?(mv|vp?)$/.test(name)) && "view",
    (all || /model|world|normal|^u?_?mv?$/.test(name)) && "model",
  ].filter((part) => part !== false);
  if (parts.length === 0 || /inv/.test(name)) return undefined;
  return {
    source: parts.join(" × "),
    value(now, size) {
      const m = parts.map((part) => camera[part](now)).reduce(multiply), n = Math.sqrt(size);
      return m.filter((_, i) => i % 4 < n && i < 4 * n);
    },
  };
}

/** @type {[RegExp, string, Supply["value"]][]} */
const supplies = [
  [/^uTime$/, "FDSSL clock", (now) => [2.5 * fdsslClock(now)]],
  [/^uSlowTime$/, "FDSSL clock", (now) => [5 * fdsslClock(now)]],
  [/^uSeed$/, "random", (now) => [now.seed]],
  [/^iChannelResolution\[/, "image size", () => [256, 256, 1]],
  [/^([iug]_?)?(time|globaltime|seconds)$|^iChannelTime\[/i, "seconds", (now) => [now.seconds]],
  [/^([iug]_?)?(timedelta|delta_?time)$/i, "frame time", (now) => [now.delta]],
  [/^iFrameRate$/, "frame rate", (now) => [now.delta > 0 ? 1 / now.delta : 60]],
  [/^([iug]_?)?frame$/i, "frame count", (now) => [now.frame]],
  [/^([iug]_?)?(resolution|screen_?size)$/i, "picture size", (now) => [now.width, now.height, 1]],
  [/^([iug]_?)?(mouse|pointer)$/i, "pointer", (now) => now.pointer],
  [/^iDate$/, "date", () => {
    const d = new Date();
    return [d.getFullYear(), d.getMonth(), d.getDate(), (d.getTime() - new Date(d).setHours(0, 0, 0, 0)) / 1000];
  }],
];

/** Returns what feeds a uniform, unless a control must. @type {(name: string, columns: number, rows: number) => Supply | undefined} */
function supplyFor(name, columns, rows) {
  const last = name.slice(name.lastIndexOf(".") + 1);
  if (columns > 1) return columns === rows && rows > 2 ? matrixSupply(last.toLowerCase()) : undefined;
  const found = supplies.find(([pattern]) => pattern.test(last));
  return found && { source: found[1], value: found[2] };
}

/** Returns the kind of attribute that a name asks for. @type {(name: string, rows: number, isFirst: boolean) => string} */
function attributeKind(name, rows, isFirst) {
  if (/norm/i.test(name)) return "normal";
  if (/tang/i.test(name)) return "tangent";
  if (/colou?r|tint/i.test(name)) return "color";
  if (/uv|tex|^st$/i.test(name)) return "uv";
  if (isFirst || /pos|vert|corner/i.test(name)) return "position";
  return rows === 2 ? "uv" : "color";
}

/** @type {(shape: string) => Mesh} */
function makeMesh(shape) {
  /** @type {Mesh} */
  const mesh = { position: [], uv: [], normal: [], tangent: [], color: [] };
  const corners = shape === "triangle" ? [[-1, -1], [1, -1], [0, 1]] : [[-1, -1], [1, -1], [-1, 1], [-1, 1], [1, -1], [1, 1]];
  const faces = shape === "cube" ? [[2, 1], [2, -1], [0, 1], [0, -1], [1, 1], [1, -1]] : [[2, 1]];
  for (const [axis, side] of faces) {
    /** @type {(u: number, v: number, w: number) => number[]} */
    const along = (u, v, w) => [0, 1, 2].map((i) => [w * side, u * side, v][(i - axis + 3) % 3]);
    for (const [u, v] of corners) {
      const position = along(u, v, shape === "cube" ? 1 : 0);
      mesh.position.push(...position, 1);
      mesh.uv.push((u + 1) / 2, (v + 1) / 2, 0, 1);
      mesh.normal.push(...along(0, 0, 1), 0);
      mesh.tangent.push(...along(1, 0, 0), 1);
      mesh.color.push(...position.map((c) => (c + 1) / 2), 1);
    }
  }
  return mesh;
}

/** Returns the image that a sampler has until the user picks one. @type {() => HTMLCanvasElement} */
function testCard() {
  const card = document.createElement("canvas");
  card.width = card.height = 256;
  const pen = /** @type {CanvasRenderingContext2D} */ (card.getContext("2d"));
  for (let i = 0; i < 64; i++) {
    const x = i % 8, y = i >> 3;
    pen.fillStyle = `hsl(${200 + 14 * (x + y)} 65% ${(x + y) % 2 ? 42 : 68}%)`;
    pen.fillRect(32 * x, 32 * y, 32, 32);
  }
  return card;
}
