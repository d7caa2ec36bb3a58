"""Registers the prebuilt workers of a release, so that a first build compiles no Go."""

load(":release.bzl", "WORKERS")
load(":repositories.bzl", "toolchain_list")

_CONSTRAINTS = {
    "amd64": Label("@platforms//cpu:x86_64"),
    "arm64": Label("@platforms//cpu:aarch64"),
    "darwin": Label("@platforms//os:macos"),
    "linux": Label("@platforms//os:linux"),
    "windows": Label("@platforms//os:windows"),
}

_BUILD = """\
load("{defs}", "shader_toolchain")

shader_toolchain(
    name = "tools",
    worker = "{worker}",
    visibility = ["//visibility:public"],
)
"""

def _worker_impl(ctx):
    worker = "worker.exe" if ctx.attr.url.endswith(".exe") else "worker"
    ctx.download(ctx.attr.url, worker, sha256 = ctx.attr.sha256, executable = True)
    ctx.file("BUILD.bazel", _BUILD.format(defs = Label("//toolchains:defs.bzl"), worker = worker))

_worker = repository_rule(implementation = _worker_impl, attrs = {"sha256": attr.string(), "url": attr.string()})

def _prebuilt_impl(ctx):
    repositories = {}
    for platform, (url, sha256) in WORKERS.items():
        _worker(name = "worker_" + platform, url = url, sha256 = sha256)
        repositories["worker_" + platform] = [_CONSTRAINTS[part] for part in platform.split("_")]
    toolchain_list("prebuilt_toolchains", Label("//toolchains:compiler_type"), repositories)
    return ctx.extension_metadata(reproducible = True)

prebuilt = module_extension(implementation = _prebuilt_impl)
