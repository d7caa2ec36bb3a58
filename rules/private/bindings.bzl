"""The shader_bindings rule."""

load("//rules:providers.bzl", "ShaderInfo")
load(":worker.bzl", "COMPILER", "run_worker", "worker_args")

visibility("//rules/...")

_EXTENSIONS = {"c": ".c", "cpp": ".cc", "go": ".go", "rust": ".rs", "typescript": ".ts"}

def _default_namespace(ctx):
    if ctx.attr.language == "go":
        return (ctx.label.package or ctx.label.name).rpartition("/")[2].replace("-", "_").replace(".", "_")

    # With its package in it, no two targets of a repository have the same prefix.
    return ctx.label.package + "/" + ctx.label.name

def _shader_bindings_impl(ctx):
    outputs = [ctx.actions.declare_file(ctx.label.name + _EXTENSIONS[ctx.attr.language])]
    args = worker_args(ctx, "bindings")
    args.add(outputs[0], format = "--output=%s")
    if ctx.attr.language in ("c", "cpp"):
        outputs.append(ctx.actions.declare_file(ctx.label.name + ".h"))
        args.add(outputs[1], format = "--output-header=%s")
    args.add_all("--", [ctx.attr.language, ctx.attr.namespace or _default_namespace(ctx)])

    inputs, owners = [], {}
    for shader in ctx.attr.shaders:
        if owners.setdefault(shader.label.name, shader.label) != shader.label:
            fail("{} and {} have one name; rename one, or give each its own bindings".format(owners[shader.label.name], shader.label), attr = "shaders")
        for output in shader[ShaderInfo].outputs:
            args.add_all([shader.label.name, output.stage or "", output.entry or "", output.reflection or "", output.file], expand_directories = False)
            inputs += [file for file in (output.file, output.reflection) if file]
    run_worker(ctx, args, "ShaderBindings", "Writing shader bindings %{label}", inputs, outputs)
    return [DefaultInfo(files = depset(outputs)), OutputGroupInfo(srcs = depset(outputs[:1]), hdrs = depset(outputs[1:]))]

shader_bindings = rule(
    doc = "Writes host code that embeds shaders, with constants for their slots and structs for their blocks. See [Host bindings](bindings.md).",
    implementation = _shader_bindings_impl,
    attrs = {
        "language": attr.string(doc = "`go`, `c`, `cpp`, `rust` or `typescript`.", mandatory = True, values = _EXTENSIONS.keys()),
        "namespace": attr.string(doc = "The Go package, by default the folder's name; or the prefix of C names, by default the target's package and name."),
        "shaders": attr.label_list(doc = "The shaders, with all their targets.", allow_empty = False, mandatory = True, providers = [ShaderInfo]),
    },
    toolchains = [COMPILER],
)
