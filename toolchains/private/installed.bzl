"""Copies the machine's SPIRV-Tools into a repository, so that actions read only declared files."""

visibility("//toolchains/...")

_BUILD = """\
load("{defs}", "spirv_toolchain")

spirv_toolchain(
    name = "tools",
    data = glob(["bin/*.dll"], allow_empty = True),
    libraries = glob(["lib/*"], allow_empty = True),
    loader = {loader},
    spirv_opt = {spirv_opt},
    spirv_val = {spirv_val},
    visibility = ["//visibility:public"],
)
"""

def _is_windows(ctx):
    return ctx.os.name.startswith("windows")

def _find(ctx, program):
    """Searches PATH and the Vulkan SDK, watching each place so that a later install is noticed."""
    folders = ctx.getenv("PATH", "").split(";" if _is_windows(ctx) else ":")
    if ctx.getenv("VULKAN_SDK"):
        folders.append(ctx.getenv("VULKAN_SDK") + "/bin")
    for folder in folders:
        if folder.startswith("/") or folder[1:2] == ":":
            path = ctx.path(folder).get_child(program + (".exe" if _is_windows(ctx) else ""))
            ctx.watch(path)
            if path.exists:
                return path.realpath
    return None

def _elf_libraries(ctx, program):
    """Returns a dict from file names to paths, and the loader's name. ldd lists none for a static program."""
    listing = ctx.execute(["ldd", program])
    libraries, loader = {}, None
    for line in listing.stdout.splitlines():
        name, arrow, path = line.strip().rpartition(" (")[0].partition(" => ")
        if "not found" in line:
            fail("{} cannot run: {}".format(program, line.strip()))
        if name.startswith("/"):
            loader = name.rpartition("/")[2]
            libraries[loader] = ctx.path(name)
        elif arrow:
            libraries[name] = ctx.path(path)

    # Only glibc's loader takes the flags that the worker gives it.
    is_glibc = loader and loader.startswith("ld-linux")
    return (libraries, loader if is_glibc else None)

def _mach_o_libraries(ctx, program):
    """Returns a dict from file names to paths, for all but the system's libraries."""
    libraries = {}
    for line in ctx.execute(["otool", "-L", program]).stdout.splitlines()[1:]:
        path = line.strip().rpartition(" (")[0]
        name = path.rpartition("/")[2]
        if path.startswith("@"):
            libraries[name] = program.dirname.dirname.get_child("lib", name)
        elif not path.startswith(("/usr/lib/", "/System/")):
            libraries[name] = ctx.path(path)
    return libraries

def _installed_impl(ctx):
    copies, labels = {}, dict(loader = None, spirv_opt = None, spirv_val = None)
    for name in ("spirv-opt", "spirv-val"):
        program = _find(ctx, name)
        if not program:
            continue
        copy = "bin/" + name + (".exe" if _is_windows(ctx) else "")
        copies[copy] = program
        labels[name.replace("-", "_")] = copy
        if _is_windows(ctx):
            copies |= {"bin/" + dll.basename: dll for dll in program.dirname.readdir() if dll.basename.startswith("SPIRV-Tools") and dll.basename.endswith(".dll")}
        elif ctx.os.name.startswith("mac"):
            copies |= {"lib/" + library: path for library, path in _mach_o_libraries(ctx, program).items()}
        else:
            libraries, loader = _elf_libraries(ctx, program)
            copies |= {"lib/" + library: path for library, path in libraries.items()}

            # spirv-val comes last and decides: a static program or a script cannot use a loader.
            labels["loader"] = loader and "lib/" + loader

    for copy, original in copies.items():
        ctx.file(copy, ctx.read(original, watch = "yes"), executable = True, legacy_utf8 = False)
    ctx.file("BUILD.bazel", _BUILD.format(defs = Label("//toolchains:defs.bzl"), **{key: repr(value) for key, value in labels.items()}))

installed_spirv_tools = repository_rule(implementation = _installed_impl, configure = True)
