"""Repositories that hold downloaded tools, and the one that lists toolchains without fetching any."""

load("@bazel_tools//tools/build_defs/repo:utils.bzl", "get_auth")

visibility("//toolchains/...")

_TOOLS = """\
load("{defs}", "spirv_toolchain")

spirv_toolchain(
    name = "tools",
    data = glob({data}, allow_empty = True),
    spirv_opt = {spirv_opt},
    spirv_val = {spirv_val},
    visibility = ["//visibility:public"],
)
"""

def _tools_build_file(spirv_val, spirv_opt, data = []):
    return _TOOLS.format(defs = Label("//toolchains:defs.bzl"), data = repr(data), spirv_opt = repr(spirv_opt), spirv_val = repr(spirv_val))

ARCHIVE_ATTRS = {
    "data": attr.string_list(doc = "Glob patterns for the other files that the programs need.", default = ["bin/*.dll", "lib/*.dylib", "lib/*.so*"]),
    "sha256": attr.string(doc = "The archive's SHA-256 checksum.", mandatory = True),
    "spirv_opt": attr.string(doc = "The path of spirv-opt in the archive, which need not hold it.", default = "bin/spirv-opt"),
    "spirv_val": attr.string(doc = "The path of spirv-val in the archive.", default = "bin/spirv-val"),
    "strip_prefix": attr.string(doc = "A folder to strip from the archive's paths."),
    "urls": attr.string_list(doc = "Where to download the archive.", mandatory = True),
}

def _archive_impl(ctx):
    if not ctx.attr.sha256:
        fail("pin the archive with its sha256")
    ctx.download_and_extract(ctx.attr.urls, sha256 = ctx.attr.sha256, stripPrefix = ctx.attr.strip_prefix, auth = get_auth(ctx, ctx.attr.urls))
    if not ctx.path(ctx.attr.spirv_val).exists:
        fail("the archive has no {}; set spirv_val or strip_prefix".format(ctx.attr.spirv_val))
    spirv_opt = ctx.attr.spirv_opt if ctx.path(ctx.attr.spirv_opt).exists else None
    ctx.file("BUILD.bazel", _tools_build_file(ctx.attr.spirv_val, spirv_opt, ctx.attr.data))

spirv_tools_archive = repository_rule(implementation = _archive_impl, attrs = ARCHIVE_ATTRS)

def _generated_impl(ctx):
    ctx.file("BUILD.bazel", ctx.attr.content)

_generated = repository_rule(implementation = _generated_impl, attrs = {"content": attr.string()})

def spirv_tools_labels(name, spirv_val, spirv_opt):
    """Declares a repository whose target `tools` runs the programs that the labels name."""
    _generated(name = name, content = _tools_build_file(str(spirv_val), spirv_opt and str(spirv_opt)))

_TOOLCHAIN = """
toolchain(
    name = "{name}",
    exec_compatible_with = {constraints},
    toolchain = "@{name}//:tools",
    toolchain_type = "{type}",
)
"""

def toolchain_list(name, toolchain_type, repositories):
    """Declares a repository with a `toolchain` for the target `tools` of each of some others.

    Args:
      name: the repository's name.
      toolchain_type: the Label of the toolchains' type.
      repositories: a dict from repository names, whose sorted order is their priority, to the
        constraints of the execution platform, as Labels.
    """
    content = ""
    for repository, constraints in repositories.items():
        labels = [str(label) for label in constraints]
        content += _TOOLCHAIN.format(name = repository, constraints = labels, type = toolchain_type)
    _generated(name = name, content = content)
