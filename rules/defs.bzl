"""The rules of rules_shader. Load them from here; docs/rules.md describes them."""

load("//rules/private:binary.bzl", _shader_binary = "shader_binary", _shader_technique = "shader_technique")
load("//rules/private:bindings.bzl", _shader_bindings = "shader_bindings")
load("//rules/private:import.bzl", _shader_import = "shader_import")
load("//rules/private:library.bzl", _shader_library = "shader_library")
load("//rules/private:preview.bzl", _shader_preview = "shader_preview")
load("//rules/private:segments.bzl", _shader_assembly = "shader_assembly", _shader_segment = "shader_segment")
load("//rules/private:test.bzl", _shader_test = "shader_test")
load("//toolchains:defs.bzl", _shader_toolchain = "shader_toolchain")
load(":providers.bzl", _ShaderInfo = "ShaderInfo", _ShaderLibraryInfo = "ShaderLibraryInfo")

shader_assembly = _shader_assembly
shader_binary = _shader_binary
shader_bindings = _shader_bindings
shader_import = _shader_import
shader_library = _shader_library
shader_preview = _shader_preview
shader_segment = _shader_segment
shader_technique = _shader_technique
shader_test = _shader_test
shader_toolchain = _shader_toolchain

ShaderInfo = _ShaderInfo
ShaderLibraryInfo = _ShaderLibraryInfo
