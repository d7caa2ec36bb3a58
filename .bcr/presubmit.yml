# The registry's machines have no spirv-val, so this builds the consumer's text target.
bcr_test_module:
  module_path: e2e/consumer
  matrix:
    platform: [debian11, macos_arm64, ubuntu2204]
    bazel: [7.x, 9.x]
  tasks:
    build_shaders:
      name: Build shaders
      platform: ${{ platform }}
      bazel: ${{ bazel }}
      build_flags: ["--platforms=//platforms:wasm"]
      build_targets: ["//app:lit"]
