"""Brings the tools of the validator toolchains into actions."""

load(":paths.bzl", "declare_intermediate")
load(":worker.bzl", "COMPILER", "run_worker", "worker_args")

visibility("//rules/...")

_SPIRV = Label("//toolchains:validator_type")
_METAL = Label("//toolchains:metal_validator_type")

# A build without SPIR-V needs no validator, and one with it gets a better message here.
TOOLCHAINS = [
    COMPILER,
    config_common.toolchain_type(_SPIRV, mandatory = False),
    config_common.toolchain_type(_METAL, mandatory = False),
]

_MISSING = """{label} needs {program} to {purpose}, and no toolchain for the execution platform has it.
Either install SPIRV-Tools (the package spirv-tools, or the Vulkan SDK) so that {program} is on PATH,
or name one in MODULE.bazel:

    spirv_tools = use_extension("@rules_shader//toolchains:extensions.bzl", "spirv_tools")
    spirv_tools.archive(urls = ["..."], sha256 = "...")

See docs/toolchains.md in rules_shader."""

def _add_spirv_tool(ctx, args, field, purpose):
    tool = getattr(ctx.toolchains[_SPIRV], field, None)
    if not tool:
        fail(_MISSING.format(label = ctx.label, program = field.replace("_", "-"), purpose = purpose))
    args.add(tool.executable, format = "--tool=%s")
    if tool.library:
        args.add(tool.library, format = "--tool-library=%s")
    if tool.loader:
        args.add(tool.loader, format = "--tool-loader=%s")
    return tool.files

def add_optimizer(ctx, args):
    """Names spirv-opt in a request, and returns the depset of its files."""
    return _add_spirv_tool(ctx, args, "spirv_opt", "optimise its SPIR-V (--@rules_shader//rules:optimize=none turns that off)")

def validate_spirv(ctx, name, modules, reflection = None, flags = []):
    """Registers the action that runs spirv-val.

    Args:
      ctx: the rule's context.
      name: tells this action's output from those of the rule's other targets.
      modules: the SPIR-V Files, or one directory of them.
      reflection: the File in which emit described each module, with its spirv-val flags.
      flags: the spirv-val flags for every module, if there is no such file.

    Returns:
      The stamp File, for the _validation output group.
    """
    stamp = declare_intermediate(ctx, name + ".valid")
    args = worker_args(ctx, "validate")
    tool = _add_spirv_tool(ctx, args, "spirv_val", "validate its SPIR-V")
    args.add(stamp, format = "--stamp=%s")
    args.add_all(modules, format_each = "--directory=%s" if modules[0].is_directory else "--shader=%s", expand_directories = False)
    if reflection:
        args.add(reflection, format = "--reflection=%s")
    args.add_all("--", flags)
    inputs = depset(modules + ([reflection] if reflection else []), transitive = [tool])
    run_worker(ctx, args, "ShaderValidate", "Validating shader %{label}", inputs, [stamp])
    return stamp

def validate_metal(ctx, name, shaders):
    """Registers an action that gives Metal sources to the registered Metal compiler, if there is one.

    Args:
      ctx: the rule's context.
      name: tells this action's output from those of the rule's other targets.
      shaders: the Metal Files, or one directory of them.

    Returns:
      A list of the stamp File, or an empty one.
    """
    toolchain = ctx.toolchains[_METAL]
    if not toolchain:
        return []
    stamp = declare_intermediate(ctx, name + ".valid")
    args = worker_args(ctx, "validate-metal")
    args.add(toolchain.compiler.executable, format = "--tool=%s")
    args.add(stamp, format = "--stamp=%s")
    args.add_all(shaders, format_each = "--shader=%s")
    args.add_all("--", toolchain.flags)
    inputs = depset(shaders, transitive = [toolchain.compiler.files])
    run_worker(ctx, args, "ShaderValidate", "Validating shader %{label}", inputs, [stamp])
    return [stamp]
