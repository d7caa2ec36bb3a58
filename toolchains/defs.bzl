"""Rules that define toolchains. Register each with Bazel's `toolchain`; see docs/toolchains.md."""

def _shader_toolchain_impl(ctx):
    return [platform_common.ToolchainInfo(worker = ctx.attr.worker[DefaultInfo].files_to_run)]

shader_toolchain = rule(
    doc = "The compiler, for `@rules_shader//toolchains:compiler_type`.",
    implementation = _shader_toolchain_impl,
    attrs = {
        "worker": attr.label(
            doc = "A build of `@rules_shader//tools/worker` from the same release as the rules.",
            allow_files = True,
            cfg = "exec",
            executable = True,
            mandatory = True,
        ),
    },
)

def _tool(target, files = [], library = None, loader = None):
    """Describes a program that the worker starts. Its files are plain inputs, so one worker serves all."""
    if not target:
        return None
    info = target[DefaultInfo]
    executable = info.files_to_run.executable
    return struct(
        executable = executable,
        files = depset([executable] + files, transitive = [info.default_runfiles.files]),
        library = library,
        loader = loader,
    )

def _program(doc, mandatory = False):
    return attr.label(doc = doc, allow_files = True, cfg = "exec", executable = True, mandatory = mandatory)

_DATA = attr.label_list(doc = "Other files that the programs need, and find by themselves.", allow_files = True, cfg = "exec")

def _spirv_toolchain_impl(ctx):
    libraries = ctx.files.libraries
    if len({library.dirname: None for library in libraries}) > 1 or ctx.file.loader and not libraries:
        fail("the libraries must be in one folder, and a loader needs them", attr = "libraries")
    files = ctx.files.data + libraries + ctx.files.loader
    library = libraries[0] if libraries else None
    return [platform_common.ToolchainInfo(
        spirv_val = _tool(ctx.attr.spirv_val, files, library, ctx.file.loader),
        spirv_opt = _tool(ctx.attr.spirv_opt, files, library, ctx.file.loader),
    )]

spirv_toolchain = rule(
    doc = "Khronos's SPIRV-Tools, for `@rules_shader//toolchains:validator_type`.",
    implementation = _spirv_toolchain_impl,
    attrs = {
        "data": _DATA,
        "libraries": attr.label_list(doc = "Shared libraries, all in one folder, to load in place of the system's.", allow_files = True, cfg = "exec"),
        "loader": attr.label(doc = "The ELF dynamic loader that goes with `libraries`, if they include the C library.", allow_single_file = True, cfg = "exec"),
        "spirv_opt": _program("spirv-opt. Without it, optimised builds stop."),
        "spirv_val": _program("spirv-val. Without it, SPIR-V builds stop."),
    },
)

def _metal_toolchain_impl(ctx):
    return [platform_common.ToolchainInfo(compiler = _tool(ctx.attr.compiler, ctx.files.data), flags = ctx.attr.flags)]

metal_toolchain = rule(
    doc = "A compiler that judges `msl` outputs, for `@rules_shader//toolchains:metal_validator_type`.",
    implementation = _metal_toolchain_impl,
    attrs = {
        "compiler": _program("Apple's `metal`, or a program that calls it. It is run once a file, and must exit with 0.", mandatory = True),
        "data": _DATA,
        "flags": attr.string_list(doc = "Its arguments, before `-x metal FILE`.", default = ["-fsyntax-only"]),
    },
)
