# Installs the independent programs that judge the compiler's output, and puts them on PATH.
# shellcheck shell=bash disable=SC2154

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

update_package_lists() {
  have apt-get || die "these must be installed first, under whatever names this system gives them: $*"
  [[ -n ${lists_updated:-} ]] || as_root apt-get -qq -o DPkg::Lock::Timeout=600 update
  lists_updated=1
}

# apt_install PACKAGE...: installs those that are missing.
apt_install() {
  local package missing=()
  have dpkg-query || { say "not a Debian system; assuming that it has: $*" && return; }
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "installing ${missing[*]}"
  update_package_lists "${missing[@]}"
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -o DPkg::Lock::Timeout=600 install -y --no-install-recommends "${missing[@]}" >/dev/null
}

# apt_unpack PACKAGE TAR_FLAG...: unpacks a package into the cache, so that it starts no service.
apt_unpack() {
  local dir=$cache/$1
  [[ -d $dir/usr ]] && return
  say "unpacking $1 in $dir"
  update_package_lists "$1"
  rm -rf "$dir.tmp" && mkdir -p "$dir.tmp"
  (cd "$dir.tmp" && apt-get -qq -o APT::Sandbox::User=root download "$1" &&
    dpkg-deb --fsys-tarfile ./*.deb | tar -x "${@:2}" && rm ./*.deb)
  rm -rf "$dir" && mv "$dir.tmp" "$dir"
}

# npm_install PACKAGE@VERSION: installs a package in a folder of its own, with its programs on PATH.
npm_install() {
  local dir=$cache/${1%@*}
  require_node
  grep -qs "\"version\": \"${1##*@}\"" "$dir/node_modules/${1%@*}/package.json" ||
    npm install --silent --no-audit --no-fund --save-exact --prefix "$dir" "$1"
  PATH=$dir/node_modules/.bin:$PATH
}

install_quick_judges() {
  install_conda_judges
  apt_install gcc g++ clang chromium make cmake ninja-build spirv-cross libvulkan-dev \
    libegl-dev libegl-mesa0 libgl-dev libopengl-dev libgles-dev libgl1-mesa-dri
  npm_install typescript@7.1.2
  npm_install webgpu@0.6.2
  have rustc || { conda_install rust rust=1.96.0 && PATH=$PATH:$cache/rust/bin; }
  have nginx || { apt_unpack nginx && PATH=$PATH:$cache/nginx/usr/sbin; }
  export XDG_RUNTIME_DIR=${XDG_RUNTIME_DIR:-${TMPDIR:-/tmp}}
}

install_full_judges() {
  apt_install wine wine64 gcc-mingw-w64-x86-64-win32 libwaffle-1-0
  apt_unpack piglit --exclude='*vs_in*' # those tests alone take 1.8 GB
  PIGLIT_DIR=$(echo "$cache"/piglit/usr/lib/*/piglit)
  export PIGLIT_DIR
}
