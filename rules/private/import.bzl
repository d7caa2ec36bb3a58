"""The shader_import rule."""

load("//rules:providers.bzl", "ShaderInfo", "ShaderOutputInfo")
load(":program.bzl", "shader_providers")
load(":stages.bzl", "stage_of_name")
load(":validation.bzl", "TOOLCHAINS", "validate_spirv")

visibility("//rules/...")

def _shader_import_impl(ctx):
    if not ctx.files.srcs:
        fail("there are no files", attr = "srcs")
    environment = "opengl4.5" if ctx.attr.target_env == "opengl" else ctx.attr.target_env
    stamp = validate_spirv(ctx, "spirv", ctx.files.srcs, flags = ["--target-env=" + environment] + ctx.attr.validator_flags)
    outputs = [
        ShaderOutputInfo(
            file = file,
            target = "spirv",
            stage = ctx.attr.stage or stage_of_name(file.basename.removesuffix(".spv")),
            entry = ctx.attr.entry,
            reflection = None,
        )
        for file in ctx.files.srcs
    ]
    return shader_providers(ctx, outputs, spirv = depset(ctx.files.srcs), _validation = depset([stamp]))

shader_import = rule(
    doc = "Brings in SPIR-V from another compiler, such as DXC or Slang, to be validated and used like the rest.",
    implementation = _shader_import_impl,
    attrs = {
        "entry": attr.string(doc = "The entry point's name.", default = "main"),
        "srcs": attr.label_list(doc = "The SPIR-V modules.", allow_files = True, allow_empty = False, mandatory = True),
        "stage": attr.string(doc = "The stage, for files that are not named like `sky.frag.spv`."),
        "target_env": attr.string(doc = "The environment to validate for.", default = "vulkan1.0"),
        "validator_flags": attr.string_list(doc = "More spirv-val flags, such as `--scalar-block-layout`."),
    },
    provides = [ShaderInfo],
    toolchains = TOOLCHAINS,
)
