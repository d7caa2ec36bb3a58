"""The shader_library rule."""

load("//rules:providers.bzl", "ShaderLibraryInfo")
load(":options.bzl", "OPTION_ATTRS", "SOURCE_ATTRS", "collect_options", "collect_sources")
load(":paths.bzl", "declare_intermediate")
load(":worker.bzl", "COMPILER", "add_sources", "run_worker", "worker_args")

visibility("//rules/...")

def _check_headers(ctx, sources):
    stamp = declare_intermediate(ctx, "checked")
    args = worker_args(ctx, "check-headers")
    args.add(stamp, format = "--stamp=%s")
    add_sources(ctx, args, sources, ctx.files.srcs, collect_options(ctx))
    run_worker(ctx, args, "ShaderCheck", "Checking shader library %{label}", sources.srcs, [stamp])
    return stamp

def _shader_library_impl(ctx):
    sources = collect_sources(ctx, ctx.files.srcs)
    stamps = [_check_headers(ctx, sources)] if ctx.attr.standalone else []
    return [DefaultInfo(files = depset(ctx.files.srcs)), OutputGroupInfo(_validation = depset(stamps)), sources]

shader_library = rule(
    doc = "Names files that shaders include or import, in any package or module. `copts`, `stage`, `std` and `target_env` apply only to its `standalone` check.",
    implementation = _shader_library_impl,
    attrs = SOURCE_ATTRS | OPTION_ATTRS | {
        "srcs": attr.label_list(doc = "The files, written or generated, with any extension.", allow_files = True),
        "standalone": attr.bool(doc = "Whether each file must compile on its own, checked in a validation action."),
    },
    provides = [ShaderLibraryInfo],
    toolchains = [COMPILER],
)
