#!/usr/bin/env bash
# Usage: modules.sh FOLDER VERSION BAZEL...
#
# Fills FOLDER with every module that a build needs, and a bazelrc that uses them in place of the
# registry. rules_go and Gazelle are the real ones, from their Go modules, and `platforms` comes from
# Bazel's own install. Every other module in the graph is one that a pure-Go build loads a few names
# from, or nothing at all; standins.sh supplies those names.
set -euo pipefail

source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"
modules=$1 version=$2 bazel=("${@:3}")

# copy_module FOLDER PATH@VERSION: copies a Go module.
copy_module() {
  (cd / && go mod download "$2" && cp -R "$(go list -m -f '{{.Dir}}' "$2")" "$modules/$1")
  chmod -R u+w "$modules/$1"
  find "$modules/$1" -name '*.sh' -exec chmod +x {} + # module zips drop the run bit
}

rm -rf "$modules" && mkdir -p "$modules"
copy_module rules_go "github.com/bazelbuild/rules_go@v$(module_version rules_go)"
copy_module gazelle "github.com/bazelbuild/bazel-gazelle@v$(module_version gazelle)"
# Gazelle's zip leaves out its nested Go module, which has its own versions, and vendor/.
copy_module gazelle/v2 github.com/bazel-contrib/bazel-gazelle/v2@v2.0.0-beta.3
(cd "$modules/gazelle" && rm -rf tests && go work vendor)
# The registry fills in the version, without which Gazelle behaves as its next major release.
sed -i.orig "s/^    version = \"\",/    version = \"$(module_version gazelle)\",/" "$modules/gazelle/MODULE.bazel"

# Bazel 7 cannot override a dependency that only sets a least version.
sed -i.orig '/^bazel_dep(.*repo_name = None)/d' "$modules/rules_go/MODULE.bazel"

# Serve each request to download a Go SDK with the installed one.
sed -i.orig -e 's/implementation = _go_download_sdk_impl/implementation = _go_host_sdk_impl/' \
  -e 's/if ctx.attr.version and ctx.attr.version != version:/if False:/' \
  "$modules/rules_go/go/private/sdk.bzl"
sed -i.orig 's/fetch_sdks_by_version(ctx, allow_fail = True)/None/' \
  "$modules/rules_go/go/private/extensions.bzl"

# Any command unpacks the install base, whether or not it then succeeds.
(cd / && "${bazel[@]}" --batch --install_base="$modules/.install" license >/dev/null 2>&1) || true
cp -R "$modules/.install/platforms" "$modules/platforms"
chmod -R u+w "$modules/.install" "$modules/platforms" && rm -rf "$modules/.install"
(cd "$modules" && bash "$tools/airgap/standins.sh")

# Archives on this machine stay within reach.
printf 'allow localhost\nallow 127.0.0.1\n' >"$modules/downloader.cfg"
{
  for module in "$modules"/*/; do
    echo "common '--override_module=$(basename "$module")=$module'"
  done
  if [[ $version == 7.* ]]; then
    echo "common '--experimental_downloader_config=$modules/downloader.cfg' --noenable_workspace"
  else
    echo "common '--downloader_config=$modules/downloader.cfg'"
  fi
  # The sandbox's empty /tmp would hide a module that is overridden with a folder there.
  echo "build --sandbox_add_mount_pair=/tmp"
  echo "common --lockfile_mode=off --check_direct_dependencies=off"
} >"$modules/bazelrc.tmp"
mv "$modules/bazelrc.tmp" "$modules/bazelrc"
