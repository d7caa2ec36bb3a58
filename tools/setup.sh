# Functions that the scripts in this folder share, for finding and installing programs.
# shellcheck shell=bash

tools=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/rules_shader

say() { echo "tools/${0##*/}: $*" >&2; }
die() { say "$@" && exit 1; }
have() { command -v "$1" >/dev/null; }
at_least() { printf '%s\n' "$1" "$2" | sort -C -V; }

require_go() {
  have go || die "Go is not on PATH; install 1.27 or later from https://go.dev/dl/"
  at_least go1.27 "$(go env GOVERSION)" || die "Go 1.27 or later is needed; this is $(go version)"
}

require_node() {
  have node || die "Node.js is not on PATH; install 26 or later from https://nodejs.org/"
  at_least v26 "$(node --version)" || die "Node.js 26 or later is needed; this is $(node --version)"
}

# conda_install NAME SPEC...: makes the prefix $cache/NAME hold these conda-forge packages.
conda_install() {
  local prefix=$cache/$1 verb=create
  shift
  [[ -f $prefix/.specs && $(<"$prefix/.specs") == "$*" ]] && return
  have micromamba || die "micromamba is needed to install $*; see https://mamba.readthedocs.io"
  say "installing $* in $prefix"
  [[ -d $prefix/conda-meta ]] && verb=install
  micromamba "$verb" -q -y -p "$prefix" --override-channels -c conda-forge "$@" >&2
  echo "$*" >"$prefix/.specs"
}

# go_tool PACKAGE@VERSION: installs a Go program once, and puts it first on PATH.
go_tool() {
  local name=${1##*/}
  local bin=$cache/go/$name
  [[ -x $bin/${name%@*} ]] || {
    say "installing $1"
    (cd / && GOBIN=$bin go install "$1")
  }
  PATH=$bin:$PATH
}

# module_version NAME: prints the version of a Bazel module that MODULE.bazel asks for.
module_version() {
  sed -n "s/^bazel_dep(name = \"$1\", version = \"\([^\"]*\)\".*/\1/p" "$tools/../MODULE.bazel"
}

# install_conda_judges: puts Khronos's tools, the SPIR-V grammar and lavapipe in one prefix, on PATH.
install_conda_judges() {
  conda_install judges glslang=16.6.0 mesalib=26.2.3 shaderc=2026.3 spirv-headers=1.4.350.0 spirv-tools=2026.2
  PATH=$cache/judges/bin:$PATH
}
