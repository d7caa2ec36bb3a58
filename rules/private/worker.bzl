"""Runs the compiler's worker, whose arguments are described in //tools/worker."""

load(":paths.bzl", "source_name")

visibility("//rules/...")

COMPILER = Label("//toolchains:compiler_type")

# Every action shares one process. Each also runs as a plain process, as remote execution needs.
_REQUIREMENTS = {
    "supports-multiplex-sandboxing": "1",
    "supports-multiplex-workers": "1",
    "supports-path-mapping": "1",
    "supports-worker-cancellation": "1",
    "supports-workers": "1",
    "worker-key-mnemonic": "Shader",
}

def worker_args(ctx, verb):
    """Returns the Args of one request.

    Args:
      ctx: the rule's context.
      verb: what the worker is to do.

    Returns:
      Args that hold the verb.
    """
    args = ctx.actions.args()
    args.use_param_file("@%s", use_always = True)
    args.set_param_file_format("multiline")
    args.add(verb)
    return args

def run_worker(ctx, args, mnemonic, message, inputs, outputs):
    """Registers one action, for Args that came from worker_args."""
    ctx.actions.run(
        executable = ctx.toolchains[COMPILER].worker,
        arguments = [args],
        inputs = inputs,
        outputs = outputs,
        mnemonic = mnemonic,
        progress_message = message,
        execution_requirements = _REQUIREMENTS,
        toolchain = COMPILER,
    )

def _declare(file, path):
    name = source_name(file)
    return "--file=" + (name if name == path else name + ":" + path)

def _declare_input(file):
    return _declare(file, file.path)

def _declare_runfile(file):
    return _declare(file, file.short_path)

def add_sources(ctx, args, sources, roots, options, in_runfiles = False):
    """Ends the arguments of a request that reads sources.

    Args:
      ctx: the rule's context.
      args: from worker_args.
      sources: the ShaderLibraryInfo of all that may be read.
      roots: the Files to start from.
      options: from collect_options.
      in_runfiles: whether the request runs in a runfiles tree, and not as an action.
    """
    args.add(ctx.label, format = "--label=%s")
    args.add_all(sources.srcs, map_each = _declare_runfile if in_runfiles else _declare_input)
    args.add_all(roots, map_each = source_name, format_each = "--source=%s")
    args.add("--")
    args.add_all(sources.includes, format_each = "-I%s")
    args.add_all(sources.defines, format_each = "-D%s")
    args.add_all(options.front_end)
    args.add_all(options.common)
