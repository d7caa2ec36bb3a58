"use strict";
// The page round the picture. Shader text and file names only ever become text nodes.

/**
 * @typedef {{path?: string, line?: number, column?: number, severity: string, text: string,
 *   source?: string, caret?: number, notes?: Diagnostic[]}} Diagnostic
 * @typedef {{title: string, webgl: number, programs: Program[], diagnostics: Diagnostic[]}} Snapshot
 */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (byId("picture"));
const programPicker = /** @type {HTMLSelectElement} */ (byId("program"));
const meshPicker = /** @type {HTMLSelectElement} */ (byId("mesh"));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, unknown>} properties @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

const state = {
  /** @type {Snapshot} */ snapshot: JSON.parse(byId("snapshot").textContent ?? ""),
  /** @type {Renderer | undefined} */ renderer: undefined,
  /** What the user set, by uniform. It outlasts reloads until the default changes. @type {Map<string, number[]>} */ values: new Map(),
  /** @type {Map<string, HTMLCanvasElement>} */ images: new Map(),
  /** @type {[Uniform, Supply][]} */ supplied: [],
  /** @type {Moment} */
  now: { seconds: 0, delta: 0, frame: 0, width: 1, height: 1, pointer: [0, 0, 0, 0], seed: Math.random() * 10000, turn: [0, 0], isCube: false },
  paused: false, meshChosen: false, needsDraw: true, listing: 0,
};

const currentProgram = () => state.snapshot.programs[programPicker.selectedIndex];

/** @type {(d: Diagnostic) => HTMLElement} */
function diagnosticView(d) {
  const view = element("div", { className: d.severity }, element("small", {}, [d.path, d.line, d.column].filter(Boolean).join(":")), d.text);
  if (d.source) {
    const before = new TextDecoder().decode(new TextEncoder().encode(d.source).slice(0, d.caret ?? 0));
    const rest = d.source.slice(before.length), word = /^(\w+|.?)/u.exec(rest)?.[0] ?? "";
    view.append(element("pre", {}, before, element("mark", {}, word), rest.slice(word.length)));
  }
  view.append(...(d.notes ?? []).map(diagnosticView));
  return view;
}

/** @param {Diagnostic[]} diagnostics */
function showDiagnostics(diagnostics) {
  byId("errors").replaceChildren(...diagnostics.map(diagnosticView));
  byId("errors").hidden = diagnostics.length === 0;
  byId("status").classList.toggle("broken", diagnostics.some((d) => d.severity === "error"));
}

const syntax = new RegExp([
  /(?<comment>\/\/.*|^#.*)/,
  /\b(?<keyword>if|else|for|while|do|loop|switch|case|default|break|continue|return|discard|struct|const|static|uniform|attribute|varying|in|out|inout|layout|precision|highp|mediump|lowp|flat|fn|let|var|cbuffer|register|constant|device|using|namespace)\b/,
  /\b(?<type>void|(?:bool|u?int|float|half|[biu]?vec|mat)[1-4x]*[fiu]?|[fiu]32|[iu]?sampler\w*|[tT]exture_?(?:\d[dD]|[cC]ube)\w*(?!\())\b/,
  /\b(?<number>\d[\w.]*)/,
].map((part) => part.source).join("|"), "gm");

function showListing() {
  const listings = currentProgram()?.listings ?? [], text = listings[state.listing]?.text ?? "";
  byId("targets").replaceChildren(...listings.map(({ target }, i) =>
    element("button", { ariaPressed: String(i === state.listing), onclick: () => { state.listing = i; showListing(); } }, target)));
  const code = document.createDocumentFragment();
  let end = 0;
  for (const match of text.matchAll(syntax)) {
    const className = Object.keys(match.groups ?? {}).find((name) => match.groups?.[name]);
    code.append(text.slice(end, match.index), element("span", { className }, match[0]));
    end = match.index + match[0].length;
  }
  byId("code").replaceChildren(code, text.slice(end));
}

/** @type {(uniform: Uniform) => number[]} */
function startingValue({ name, initial, scalar, columns, rows }) {
  if (initial) return initial;
  if (name === "LightX") return [10];
  const plain = scalar !== "f" ? 0 : /colou?r|tint|albedo/i.test(name) ? 1 : 0.5;
  return Array.from({ length: columns * rows }, (_, i) => columns > 1 ? Number(i % (rows + 1) === 0) : plain);
}

/** @type {(renderer: Renderer, uniform: Uniform) => HTMLElement[]} */
function numberControls(renderer, uniform) {
  const { name, scalar, columns, rows } = uniform, start = startingValue(uniform), key = `${name} ${scalar} ${start}`;
  const values = state.values.get(key) ?? [...start], step = scalar === "f" ? "any" : "1";
  /** @type {(() => void)[]} */
  const refreshers = [];
  /** @type {(changes: number[], first: number) => void} */
  function change(changes, first) {
    values.splice(first, changes.length, ...changes);
    state.values.set(key, values);
    renderer.set(uniform, values);
    state.needsDraw = true;
    for (const refresh of refreshers) refresh();
  }
  /** @type {(i: number, properties: Record<string, string>) => HTMLInputElement} */
  function input(i, properties) {
    const made = element("input", { ariaLabel: values.length > 1 ? `${name} ${i}` : name, ...properties });
    made.oninput = () => change([made.type === "checkbox" ? Number(made.checked) : Number(Number(made.value).toPrecision(made.type === "range" ? 4 : 9))], i);
    refreshers.push(() => {
      made.checked = values[i] !== 0;
      if (made !== document.activeElement) made.value = String(values[i]);
    });
    return made;
  }
  const lines = Array.from({ length: rows }, (_, row) => {
    if (columns > 1) return element("div", {}, ...Array.from({ length: columns }, (_, column) => input(column * rows + row, { type: "number", step })));
    if (scalar === "bool") return element("div", {}, input(row, { type: "checkbox" }));
    const reach = Math.max(scalar === "f" ? 1 : 16, Math.abs(start[row]) > 1 ? 2 * Math.abs(start[row]) : 0);
    const min = start[row] < 0 || /dir|pos|offset/i.test(name) ? -reach : 0;
    return element("div", {}, input(row, { type: "range", step, min: String(min), max: String(reach) }), input(row, { type: "number", step }));
  });
  if (scalar === "f" && columns === 1 && rows >= 3 && /colou?r|tint|albedo/i.test(name)) {
    const picker = element("input", { type: "color", ariaLabel: name });
    picker.oninput = () => change([1, 3, 5].map((at) => Number((parseInt(picker.value.slice(at, at + 2), 16) / 255).toFixed(3))), 0);
    refreshers.push(() => picker.value = "#" + values.slice(0, 3).map((v) => Math.round(255 * Math.min(Math.max(v, 0), 1)).toString(16).padStart(2, "0")).join(""));
    lines.splice(0, 3, element("div", {}, picker));
  }
  change([], 0);
  return lines;
}

/** @type {(renderer: Renderer, sampler: Uniform, unit: number) => HTMLElement} */
function imageControl(renderer, sampler, unit) {
  const image = state.images.get(sampler.name) ?? testCard();
  state.images.set(sampler.name, image);
  renderer.setImage(sampler, unit, image);
  const picker = element("input", { type: "file", accept: "image/*", ariaLabel: sampler.name });
  picker.onchange = async () => {
    if (!picker.files?.[0]) return;
    const chosen = await createImageBitmap(picker.files[0]);
    // Cube faces are square, and WebGL 1 repeats only powers of two.
    const square = renderer.version === 1 || sampler.scalar === "TEXTURE_CUBE_MAP";
    image.width = square ? 1024 : chosen.width;
    image.height = square ? 1024 : chosen.height;
    image.getContext("2d")?.drawImage(chosen, 0, 0, image.width, image.height);
    renderer.setImage(sampler, unit, image);
    state.needsDraw = true;
  };
  return element("div", {}, image, picker);
}

/** @param {Renderer} renderer */
function showControls(renderer) {
  let unit = 0;
  state.supplied = [];
  byId("controls").replaceChildren(...renderer.uniforms.flatMap((uniform) => {
    const row = element("div", { className: "control" }, element("span", { title: uniform.name }, uniform.name));
    const supply = supplyFor(uniform.name, uniform.columns, uniform.rows);
    if (uniform.scalar.startsWith("TEXTURE")) {
      row.append(imageControl(renderer, uniform, unit++));
    } else if (supply) {
      state.supplied.push([uniform, supply]);
      row.append(element("div", {}, supply.source));
    } else {
      row.append(...numberControls(renderer, uniform));
    }
    return uniform.name === "preview_mvp" ? [] : [row];
  }));
}

function useMesh() {
  state.now.isCube = meshPicker.value === "cube";
  if (state.renderer?.program) state.renderer.setMesh(meshPicker.value);
  state.needsDraw = true;
}

function showProgram() {
  const program = currentProgram(), diagnostics = [...state.snapshot.diagnostics];
  try {
    if (program) {
      const renderer = state.renderer ??= new Renderer(canvas, state.snapshot.webgl);
      renderer.load(program);
      showControls(renderer);
      const hasCamera = program.vertex && state.supplied.some(([, supply]) => supply.source.includes("projection"));
      if (!state.meshChosen) meshPicker.value = renderer.inputs().length === 0 ? "triangle" : hasCamera ? "cube" : "quad";
      useMesh();
    }
  } catch (error) {
    diagnostics.push({ severity: "error", text: error instanceof Error ? error.message : String(error) });
  }
  showDiagnostics(diagnostics);
  showListing();
}

/** @param {Snapshot} snapshot */
function show(snapshot) {
  const chosen = programPicker.value;
  state.snapshot = snapshot;
  document.title = byId("title").textContent = snapshot.title;
  programPicker.replaceChildren(...snapshot.programs.map(({ name }) => element("option", { value: name, selected: name === chosen }, name)));
  programPicker.hidden = snapshot.programs.length < 2;
  showProgram();
}

let lastTick = performance.now(), frameRate = 60;

/** @param {number} tick */
function animate(tick) {
  const { now, renderer } = state;
  const width = Math.max(Math.round(canvas.clientWidth * devicePixelRatio), 1), height = Math.max(Math.round(canvas.clientHeight * devicePixelRatio), 1);
  if (width !== now.width || height !== now.height) {
    canvas.width = now.width = width;
    canvas.height = now.height = height;
    state.needsDraw = true;
  }
  now.delta = Math.min(Math.max(tick - lastTick, 1) / 1000, 0.25);
  lastTick = tick;
  frameRate += (1 / now.delta - frameRate) / 20;
  if (!state.paused) {
    now.seconds += now.delta;
    now.frame++;
  }
  // A picture that nothing moves is not drawn again, which spares the battery.
  const moves = !state.paused && state.supplied.some(([uniform, supply]) => uniform.columns > 1 ? now.isCube : /clock|seconds|frame|date/.test(supply.source));
  if (renderer?.program && (moves || state.needsDraw)) {
    for (const [uniform, supply] of state.supplied) renderer.set(uniform, supply.value(now, uniform.columns * uniform.rows));
    renderer.draw();
    state.needsDraw = false;
  }
  byId("clock").textContent = `${now.seconds.toFixed(1)} s   ${width}×${height}   ${moves ? frameRate.toFixed(0).padStart(3) + " fps" : "  still"}`;
  requestAnimationFrame(animate);
}

/** As on Shadertoy: where the pointer was last dragged, then where it went down, negated once it is up. @param {PointerEvent} event */
function trackPointer(event) {
  const { pointer, turn } = state.now, x = event.offsetX * devicePixelRatio, y = canvas.height - event.offsetY * devicePixelRatio;
  if (event.type === "pointerdown") {
    canvas.setPointerCapture(event.pointerId);
    pointer.splice(0, 4, x, y, x, y);
  } else if (event.type === "pointerup") {
    pointer.splice(2, 2, -Math.abs(pointer[2]), -Math.abs(pointer[3]));
  } else if (event.buttons) {
    pointer.splice(0, 2, x, y);
    turn.splice(0, 2, turn[0] + event.movementX / 150, turn[1] + event.movementY / 150);
  }
  state.needsDraw = true;
}

canvas.onpointerdown = canvas.onpointermove = canvas.onpointerup = trackPointer;
canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
canvas.addEventListener("webglcontextrestored", () => { state.renderer = undefined; showProgram(); });
programPicker.onchange = showProgram;
meshPicker.onchange = () => { state.meshChosen = true; useMesh(); };
byId("pause").onclick = () => { byId("pause").textContent = (state.paused = !state.paused) ? "Play" : "Pause"; };
byId("restart").onclick = () => { state.now.seconds = state.now.frame = 0; state.needsDraw = true; };
byId("flip").onclick = () => { byId("flip").ariaPressed = String(canvas.classList.toggle("flipped")); };
byId("save").onclick = () => element("a", { href: canvas.toDataURL(), download: state.snapshot.title + ".png" }).click();
document.onkeydown = (event) => {
  if (event.target !== document.body || event.ctrlKey || event.metaKey) return;
  if (event.key === " ") byId("pause").click();
  if (event.key === "r") byId("restart").click();
};

show(state.snapshot);
requestAnimationFrame(animate);
if (document.documentElement.dataset.mode === "live") {
  const events = new EventSource("/events");
  events.onmessage = (event) => show(JSON.parse(event.data));
  events.onopen = events.onerror = (event) => byId("status").classList.toggle("live", event.type === "open");
}
