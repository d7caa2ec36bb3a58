"""The shader_test rule."""

load("//rules:providers.bzl", "ShaderLibraryInfo")
load(":options.bzl", "OPTION_ATTRS", "SOURCE_ATTRS", "collect_options", "collect_sources")
load(":paths.bzl", "declare_intermediate")
load(":worker.bzl", "COMPILER", "add_sources", "worker_args")

visibility("//rules/...")

def _shader_test_impl(ctx):
    sources = collect_sources(ctx, ctx.files.srcs + ctx.files.hdrs, [ctx.attr._assert[ShaderLibraryInfo]])
    args = worker_args(ctx, "test")
    options = collect_options(ctx, ["--gpu-precision"] if ctx.attr.gpu_precision else [])
    add_sources(ctx, args, sources, ctx.files.srcs, options, in_runfiles = True)
    request = declare_intermediate(ctx, "request")
    ctx.actions.write(request, args)

    # The test is the worker itself, so it needs no shell.
    worker = ctx.toolchains[COMPILER].worker.executable
    executable = ctx.actions.declare_file(ctx.label.name + (".exe" if worker.extension == "exe" else ""))
    ctx.actions.symlink(output = executable, target_file = worker, is_executable = True)
    return [
        DefaultInfo(executable = executable, runfiles = ctx.runfiles([request], sources.srcs)),
        RunEnvironmentInfo({"RULES_SHADER_REQUEST": request.short_path}),
    ]

shader_test = rule(
    doc = """Runs BuildLang's `#[test]` functions and GLSL's `test_*` functions on the CPU. It honours `--test_filter` and writes
the XML report. Finding no tests is a failure.""",
    implementation = _shader_test_impl,
    attrs = SOURCE_ATTRS | OPTION_ATTRS | {
        "gpu_precision": attr.bool(doc = "Whether BuildLang's `f64` has 32 bits, as on the GPU."),
        "hdrs": attr.label_list(doc = "Files that are only included.", allow_files = True),
        "srcs": attr.label_list(doc = "The files that hold tests.", allow_files = True, allow_empty = False, mandatory = True),
        "_assert": attr.label(default = "//rules:assert"),
    },
    test = True,
    toolchains = [COMPILER],
)
