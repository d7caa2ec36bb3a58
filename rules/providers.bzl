"""Providers through which other rules use shaders."""

ShaderLibraryInfo = provider(
    doc = "Sources that shaders may include or import, with the options that come with them.",
    fields = {
        "srcs": "depset of File: the files of the target and of all it depends on.",
        "includes": "depset of str: folders to search, from the root of the main repository.",
        "defines": "depset of str: macros, as `NAME` or `NAME=VALUE`.",
    },
)

ShaderOutputInfo = provider(
    doc = "One output of a shader rule. It appears only in `ShaderInfo.outputs`.",
    fields = {
        "file": "File: the shader, or a directory of shaders with a `manifest.json`.",
        "target": "str: the target as the rule spells it, such as `essl:300`.",
        "stage": "str: `vert`, `frag`, `comp`, ...; None for a directory, or where only the source names it.",
        "entry": "str: the entry function in the source; None for a directory.",
        "reflection": "File: the JSON reflection of the program for this target; None for imported SPIR-V.",
    },
)

ShaderInfo = provider(
    doc = "What `shader_binary`, `shader_technique` and `shader_import` built.",
    fields = {"outputs": "list of ShaderOutputInfo, by target and then by stage."},
)
