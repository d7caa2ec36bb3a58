"""The shader_preview rule."""

load(":binary.bzl", "PROGRAM_SOURCE_ATTRS", "program_sources")
load(":options.bzl", "OPTION_ATTRS", "SOURCE_ATTRS", "collect_options", "flag")
load(":worker.bzl", "COMPILER", "add_sources", "run_worker", "worker_args")

visibility("//rules/...")

def _shader_preview_impl(ctx):
    sources, roots = program_sources(ctx)
    page = ctx.actions.declare_file(ctx.label.name + ".html")
    args = worker_args(ctx, "preview")
    args.add(page, format = "--output=%s")
    flags = ["--target=" + ctx.attr.target] + flag("--entry=", ctx.attr.entry) + flag("--technique=", ctx.attr.technique)
    add_sources(ctx, args, sources, roots, collect_options(ctx, flags))
    run_worker(ctx, args, "ShaderPreview", "Writing shader preview %{label}", sources.srcs, [page])
    return [DefaultInfo(files = depset([page]), runfiles = ctx.runfiles([page]))]

shader_preview = rule(
    doc = "Writes `NAME.html`, a self-contained WebGL page that draws a program.",
    implementation = _shader_preview_impl,
    attrs = PROGRAM_SOURCE_ATTRS | SOURCE_ATTRS | OPTION_ATTRS | {
        "entry": attr.string(doc = "The entry function, where the source has several."),
        "target": attr.string(doc = "`essl:300` for WebGL 2, or `essl:100` for WebGL 1.", default = "essl:300", values = ["essl:100", "essl:300"]),
        "technique": attr.string(doc = "The one technique of an effect to show."),
    },
    toolchains = [COMPILER],
)
