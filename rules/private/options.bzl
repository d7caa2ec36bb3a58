"""Attributes that the rules share, and the compiler flags they become."""

load("//rules:providers.bzl", "ShaderLibraryInfo")
load(":paths.bzl", "package_path")
load(":settings.bzl", "SettingsInfo")

visibility("//rules/...")

SOURCE_ATTRS = {
    "deps": attr.label_list(
        doc = "Libraries whose files the sources include or import.",
        providers = [ShaderLibraryInfo],
    ),
    "defines": attr.string_list(doc = "Macros, as `NAME` or `NAME=VALUE`. A library's apply to all that depends on it."),
    "includes": attr.string_list(doc = "Folders to search for includes, relative to the package. A library's apply to all that depends on it."),
}

OPTION_ATTRS = {
    "copts": attr.string_list(doc = "More `shadec` flags, one an element. They come after those of the build settings."),
    "stage": attr.string(doc = "The stage (`vert`, `frag`, `comp`, ...), for a source whose name does not give it."),
    "std": attr.string(doc = "The GLSL version and profile, as for `-std=`: `450core`, `310es`."),
    "target_env": attr.string(doc = "The source's dialect and the default SPIR-V version: `vulkan1.0` to `vulkan1.4`, or `opengl`."),
    "_settings": attr.label(default = "//rules:settings"),
}

_LEVELS = ("-O0", "-O", "-Os")

def collect_sources(ctx, files, libraries = []):
    """Merges a rule's own files and SOURCE_ATTRS with those of its dependencies.

    Args:
      ctx: the rule's context.
      files: the rule's own files.
      libraries: ShaderLibraryInfos to merge besides those of `deps`.

    Returns:
      A ShaderLibraryInfo, in which the rule's own folders come first and its own macros last.
    """
    libraries = libraries + [dep[ShaderLibraryInfo] for dep in ctx.attr.deps]
    return ShaderLibraryInfo(
        srcs = depset(files, transitive = [library.srcs for library in libraries]),
        includes = depset(
            [package_path(ctx.label, folder) for folder in ctx.attr.includes],
            transitive = [library.includes for library in libraries],
            order = "preorder",
        ),
        defines = depset(
            ctx.attr.defines,
            transitive = [library.defines for library in libraries],
            order = "postorder",
        ),
    )

def collect_options(ctx, front_end = []):
    """Sorts a rule's OPTION_ATTRS by the actions they concern, so that a change reruns no others.

    Args:
      ctx: the rule's context.
      front_end: more flags that say how to read the sources.

    Returns:
      A struct: `common` flags for every action, `front_end` flags for all but emit, and the
      spirv-opt `level`, or None.
    """
    copts = ctx.attr._settings[SettingsInfo].copts + ctx.attr.copts
    levels = [copt for copt in copts if copt in _LEVELS]
    return struct(
        common = flag("--target-env=", ctx.attr.target_env) + [copt for copt in copts if copt not in _LEVELS],
        front_end = flag("-std=", ctx.attr.std) + flag("-fshader-stage=", ctx.attr.stage) + front_end,
        level = levels[-1] if levels and levels[-1] != "-O0" else None,
    )

def flag(prefix, value):
    """Returns a list of one flag, or of none if the value is empty."""
    return [prefix + value] if value else []
