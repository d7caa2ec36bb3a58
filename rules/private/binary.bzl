"""The rules that compile a program: shader_binary and shader_technique."""

load("//rules:providers.bzl", "ShaderInfo")
load(":options.bzl", "collect_sources", "flag")
load(":program.bzl", "PROGRAM_ATTRS", "build_program")
load(":segments.bzl", "AssemblyInfo")
load(":stages.bzl", "choose_roots", "describe_stage", "is_program")
load(":validation.bzl", "TOOLCHAINS")

visibility("//rules/...")

PROGRAM_SOURCE_ATTRS = {
    "srcs": attr.label_list(
        doc = """The stages of one GLSL program, or one `.bld`, `.fdssl`, `.glfx` or `*.segments.json` file, or one
`shader_assembly`; and any files that they include.""",
        allow_files = True,
        allow_empty = False,
        mandatory = True,
    ),
    "hdrs": attr.label_list(doc = "Files that are only included, whatever their names.", allow_files = True),
}

def program_sources(ctx):
    """Reads PROGRAM_SOURCE_ATTRS.

    Args:
      ctx: the rule's context.

    Returns:
      The ShaderLibraryInfo of all that may be read, and the Files to compile.
    """
    if not ctx.files.srcs:
        fail("there are no files", attr = "srcs")
    assemblies = [src[AssemblyInfo].sources for src in ctx.attr.srcs if AssemblyInfo in src]
    sources = collect_sources(ctx, ctx.files.srcs + ctx.files.hdrs, assemblies)
    return sources, choose_roots(ctx)

def _shader_binary_impl(ctx):
    sources, roots = program_sources(ctx)
    assemblies = [src[AssemblyInfo] for src in ctx.attr.srcs if AssemblyInfo in src]
    if assemblies:
        stages = assemblies[0].stages
    else:
        stages = [describe_stage(root, ctx.attr.stage) for root in roots if not is_program(root)]
    return build_program(
        ctx,
        sources,
        roots,
        flags = flag("--entry=", ctx.attr.entry),
        stages = stages,
        headers = [file for file in ctx.files.srcs if file not in roots],
        outs = ctx.outputs.outs,
        entry = ctx.attr.entry or "main",
    )

shader_binary = rule(
    doc = "Compiles one program for each target. Its stages are linked and checked together, and SPIR-V is validated.",
    implementation = _shader_binary_impl,
    attrs = PROGRAM_SOURCE_ATTRS | PROGRAM_ATTRS | {
        "entry": attr.string(doc = "The entry function, where the source has several."),
        "outs": attr.output_list(doc = "Names for the outputs: one for each stage of each target."),
    },
    provides = [ShaderInfo],
    toolchains = TOOLCHAINS,
)

def _shader_technique_impl(ctx):
    sources = collect_sources(ctx, [ctx.file.src] + ctx.files.hdrs)
    return build_program(ctx, sources, [ctx.file.src], flags = ["-x", "glfx"] + flag("--technique=", ctx.attr.technique))

shader_technique = rule(
    doc = "Compiles the passes of a glfx effect file. Each target gets a directory with a manifest.",
    implementation = _shader_technique_impl,
    attrs = PROGRAM_ATTRS | {
        "hdrs": PROGRAM_SOURCE_ATTRS["hdrs"],
        "src": attr.label(doc = "The effect file, with any extension.", allow_single_file = True, mandatory = True),
        "technique": attr.string(doc = "The technique or program to build. Without it, all are built."),
    },
    provides = [ShaderInfo],
    toolchains = TOOLCHAINS,
)
