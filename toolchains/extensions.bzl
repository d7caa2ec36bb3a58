"""The module extension that chooses spirv-val and spirv-opt; see docs/toolchains.md."""

load("@platforms//host:constraints.bzl", "HOST_CONSTRAINTS")
load("//toolchains/private:installed.bzl", "installed_spirv_tools")
load("//toolchains/private:repositories.bzl", "ARCHIVE_ATTRS", "spirv_tools_archive", "spirv_tools_labels", "toolchain_list")

_PLATFORM_ATTRS = {
    "exec_compatible_with": attr.label_list(doc = "The execution platforms on which the programs run. By default, all."),
}

def _spirv_tools_impl(ctx):
    repositories = {}

    def add(constraints):
        name = "spirv_tools_{}".format(1000 + len(repositories))  # a fixed width keeps them in order
        repositories[name] = constraints
        return name

    # The root module comes first, and so do its toolchains.
    for module in ctx.modules:
        for tag in module.tags.labels:
            spirv_tools_labels(add(tag.exec_compatible_with), tag.spirv_val, tag.spirv_opt)
        for tag in module.tags.archive:
            spirv_tools_archive(name = add(tag.exec_compatible_with), **{key: getattr(tag, key) for key in ARCHIVE_ATTRS})

    installed_spirv_tools(name = "spirv_tools_installed")
    repositories["spirv_tools_installed"] = [Label(constraint) for constraint in HOST_CONSTRAINTS]
    toolchain_list("spirv_toolchains", Label("//toolchains:validator_type"), repositories)
    return ctx.extension_metadata(reproducible = True)

spirv_tools = module_extension(
    doc = "Registers the SPIRV-Tools that modules name, and after them those installed on the host.",
    implementation = _spirv_tools_impl,
    tag_classes = {
        "archive": tag_class(doc = "SPIRV-Tools in a pinned archive.", attrs = ARCHIVE_ATTRS | _PLATFORM_ATTRS),
        "labels": tag_class(
            doc = "SPIRV-Tools that are files or executable targets.",
            attrs = _PLATFORM_ATTRS | {
                "spirv_opt": attr.label(doc = "spirv-opt."),
                "spirv_val": attr.label(doc = "spirv-val.", mandatory = True),
            },
        ),
    },
)
