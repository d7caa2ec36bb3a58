"""The actions that build one program: preprocess, check, and for each target emit and validate."""

load("//rules:providers.bzl", "ShaderInfo", "ShaderOutputInfo")
load(":options.bzl", "OPTION_ATTRS", "SOURCE_ATTRS", "collect_options")
load(":outputs.bzl", "declare_outputs", "parse_targets")
load(":paths.bzl", "declare_intermediate", "source_name")
load(":validation.bzl", "add_optimizer", "validate_metal", "validate_spirv")
load(":worker.bzl", "add_sources", "run_worker", "worker_args")

visibility("//rules/...")

PROGRAM_ATTRS = SOURCE_ATTRS | OPTION_ATTRS | {
    "exclude_variants": attr.string_list(doc = "Combinations not to build. `\"A=1,B=0\"` leaves out every one with both values."),
    "targets": attr.string_list(
        doc = "What to build: `spirv`, `glsl`, `essl`, `hlsl`, `wgsl`, `msl`, `c` or `reshade`, each with an optional version, as in `essl:300`.",
        default = ["spirv"],
    ),
    "variants": attr.string_list_dict(doc = "Macros and their values. Every combination is built."),
}

def _variant_flags(ctx):
    for key, values in ctx.attr.variants.items():
        if not values or "," in "".join(values):
            fail("{} needs at least one value, and none with a comma".format(key), attr = "variants")
    return (["--variant={}={}".format(key, ",".join(values)) for key, values in ctx.attr.variants.items()] +
            ["--exclude=" + excluded for excluded in ctx.attr.exclude_variants])

def _preprocess(ctx, sources, roots, headers, options):
    tokens = declare_intermediate(ctx, "tokens")
    args = worker_args(ctx, "preprocess")
    args.add(tokens, format = "--tokens=%s")
    args.add_all(headers, map_each = source_name, format_each = "--header=%s")
    add_sources(ctx, args, sources, roots, options)
    run_worker(ctx, args, "ShaderPreprocess", "Preprocessing shader %{label}", sources.srcs, [tokens])
    return tokens

def _processor(target):
    """C is checked apart, since its IR may hold functions that no shader calls."""
    return "cpu" if target.language == "c" else "gpu"

def _check(ctx, tokens, processor, targets, options):
    ir = declare_intermediate(ctx, processor + ".ir")
    args = worker_args(ctx, "check")
    args.add(tokens, format = "--tokens=%s")
    args.add(ir, format = "--ir=%s")
    args.add_all("--", [target.text for target in targets if _processor(target) == processor], format_each = "--target=%s")
    args.add_all(options.front_end)
    args.add_all(options.common)
    run_worker(ctx, args, "ShaderCheck", "Checking shader %{label}", [tokens], [ir])
    return ir

def _emit(ctx, ir, target, shaders, options):
    """Returns the target's reflection File and a list of its validation stamps."""
    reflection = ctx.actions.declare_file("{}/{}.json".format(ctx.label.name, target.name))
    tools = []
    args = worker_args(ctx, "emit")
    args.add(ir, format = "--ir=%s")
    args.add(reflection, format = "--reflection=%s")
    args.add_all(shaders, format_each = "--directory=%s" if shaders[0].is_directory else "--shader=%s", expand_directories = False)

    stamps = []
    if target.language == "spirv":
        if options.level:
            args.add(options.level, format = "--optimize=%s")
            tools.append(add_optimizer(ctx, args))
        stamps = [validate_spirv(ctx, target.name, shaders, reflection = reflection)]
    elif target.language == "msl":
        stamps = validate_metal(ctx, target.name, shaders)

    args.add_all("--", ["--target=" + target.text] + options.common)
    run_worker(ctx, args, "ShaderEmit", "Emitting shader %{label} as " + target.text, depset([ir], transitive = tools), shaders + [reflection])
    return reflection, stamps

def build_program(ctx, sources, roots, *, flags, stages = [], headers = [], outs = [], entry = "main"):
    """Registers the actions of a rule that has PROGRAM_ATTRS.

    Args:
      ctx: the rule's context.
      sources: the ShaderLibraryInfo of all that may be read.
      roots: the Files to compile.
      flags: flags that say how to read them.
      stages: a struct of `stem` and `stage` for each output, where those are known beforehand.
      headers: Files of `srcs` that are taken for headers.
      outs: the output Files, if the user named them.
      entry: the entry function.

    Returns:
      The rule's providers.
    """
    targets = parse_targets(ctx.attr.targets)
    stages = [] if ctx.attr.variants else stages
    options = collect_options(ctx, flags + _variant_flags(ctx))
    tokens = _preprocess(ctx, sources, roots, headers, options)
    processors = {_processor(target): None for target in targets}
    irs = {processor: _check(ctx, tokens, processor, targets, options) for processor in processors}

    outputs, reflections, stamps, groups = [], [], [], {}
    for target, shaders in zip(targets, declare_outputs(ctx, targets, stages, outs)):
        reflection, target_stamps = _emit(ctx, irs[_processor(target)], target, shaders, options)
        reflections.append(reflection)
        stamps += target_stamps
        groups |= {name: depset(shaders) for name in (target.text, target.name)}
        for i, shader in enumerate(shaders):
            outputs.append(ShaderOutputInfo(
                file = shader,
                target = target.text,
                stage = stages[i].stage if stages else None,
                entry = entry if stages else None,
                reflection = reflection,
            ))
    return shader_providers(ctx, outputs, reflection = depset(reflections), _validation = depset(stamps), **groups)

def shader_providers(ctx, outputs, **groups):
    """Returns the providers of a rule that built these ShaderOutputInfos and output groups."""
    files = [output.file for output in outputs]
    return [
        DefaultInfo(files = depset(files), runfiles = ctx.runfiles(files)),
        OutputGroupInfo(**groups),
        ShaderInfo(outputs = outputs),
    ]
