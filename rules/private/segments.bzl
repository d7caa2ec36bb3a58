"""The rules that compose a program from segments: shader_segment and shader_assembly."""

load(":options.bzl", "SOURCE_ATTRS", "collect_sources")
load(":paths.bzl", "relative_name")

visibility("//rules/...")

_SegmentInfo = provider(doc = "A template.", fields = ["src", "keys", "sources"])

AssemblyInfo = provider(
    doc = "What shader_binary needs besides an assembly's wiring file.",
    fields = {"sources": "ShaderLibraryInfo", "stages": "a struct of `stem` and `stage` for each stage"},
)

_STAGES = {"vertex": "vert", "fragment": "frag", "compute": "comp"}

def _shader_segment_impl(ctx):
    sources = collect_sources(ctx, [ctx.file.src])
    return [DefaultInfo(files = depset([ctx.file.src])), _SegmentInfo(src = ctx.file.src, keys = ctx.attr.keys, sources = sources)]

shader_segment = rule(
    doc = "Names a template for `shader_assembly`: GLSL text, and the identifiers that each instance renames.",
    implementation = _shader_segment_impl,
    attrs = SOURCE_ATTRS | {
        "keys": attr.string_list(doc = "The identifiers to rename, and the names of `$insert` markers."),
        "src": attr.label(doc = "The template's text.", allow_single_file = True, mandatory = True),
    },
)

def _shader_assembly_impl(ctx):
    file = ctx.actions.declare_file(ctx.label.name + ".segments.json")
    templates = {name: target[_SegmentInfo] for target, names in ctx.attr.templates.items() for name in json.decode(names)}
    stages = {stage: getattr(ctx.attr, stage) for stage in _STAGES if getattr(ctx.attr, stage)}
    if not stages:
        fail("give segments for at least one of " + ", ".join(_STAGES))
    wiring = dict(
        stages,
        templates = {name: dict(src = relative_name(t.src, file), keys = t.keys) for name, t in templates.items()},
        segments = ctx.attr.segments,
        repeat = {key: int(count) for key, count in ctx.attr.repeat.items()},
        bind = ctx.attr.bind,
        insert = ctx.attr.insert,
    )
    if ctx.attr.version:
        wiring["version"] = ctx.attr.version
    ctx.actions.write(file, json.encode_indent(wiring, indent = "  ") + "\n")
    stem = ctx.label.name.rpartition("/")[2]
    return [DefaultInfo(files = depset([file])), AssemblyInfo(
        sources = collect_sources(ctx, [file], [template.sources for template in templates.values()]),
        stages = [struct(stem = stem, stage = _STAGES[stage]) for stage in stages],
    )]

_shader_assembly = rule(
    doc = "Wires segments into a program, for the `srcs` of a `shader_binary`. Its fields are those of a `*.segments.json` file.",
    implementation = _shader_assembly_impl,
    attrs = SOURCE_ATTRS | {
        "bind": attr.string_dict(doc = "Gives a key the name of another: `{\"m.weigh[0]\": \"g0.weigh\"}`."),
        "compute": attr.string_list(doc = "The segments of the compute stage, in order."),
        "fragment": attr.string_list(doc = "The segments of the fragment stage, in order."),
        "insert": attr.string_list_dict(doc = "Puts segments at a marker: `{\"m.Helpers\": [\"g0\", \"g1\"]}`."),
        "repeat": attr.string_dict(doc = "Makes a key a list of fresh names: `{\"m.on\": 2}`."),
        "segments": attr.string_dict(doc = "The instances, each with its template's name: `{\"g0\": \"gain\"}`.", mandatory = True),
        "templates": attr.label_keyed_string_dict(
            doc = """`shader_segment` targets: a list, in which each goes by its target's name, or a dict from names to
labels. Without it, the values of `segments` are labels.""",
            providers = [_SegmentInfo],
        ),
        "version": attr.string(doc = "The GLSL version, such as `410` or `\"300 es\"`, for templates without `#version`."),
        "vertex": attr.string_list(doc = "The segments of the vertex stage, in order."),
    },
)

def shader_assembly(name, segments, templates = None, repeat = {}, version = None, **kwargs):
    """Declares a _shader_assembly, from values of types that attributes cannot have.

    Args:
      name: the target's name.
      segments: see the rule.
      templates: see the rule.
      repeat: see the rule.
      version: see the rule.
      **kwargs: the rule's other attributes.
    """
    if templates == None:
        templates = {str(label): label for label in segments.values()}
        segments = {segment: str(label) for segment, label in segments.items()}
    elif type(templates) == "list":
        templates = {native.package_relative_label(label).name: label for label in templates}
    names = {}
    for template, label in templates.items():
        names.setdefault(native.package_relative_label(label), []).append(template)
    _shader_assembly(
        name = name,
        segments = segments,
        templates = {label: json.encode(aliases) for label, aliases in names.items()},
        repeat = {key: str(count) for key, count in repeat.items()} if type(repeat) == "dict" else repeat,
        version = str(version) if type(version) == "int" else version,
        **kwargs
    )
