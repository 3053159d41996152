# Sourced by the other scripts. It enters the project's environment, and defines `install_parts` and
# `build`. All that those print goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
prefix=$root/.conda-env

fail() {
  echo "loopcheck: $*" >&2
  exit 2
}

# Runs a command while no other set-up runs in this checkout.
exclusively() {
  mkdir -p "$root/build" || fail "cannot write to $root"
  # macOS has no flock.
  ({ ! type -P flock >/dev/null || flock 9; } && "$@" 9>&-) 9>"$root/build/setup.lock" >&2
}

# The packages that environment.yml lists for a part, one on each line.
packages_of() {
  tr -d '\r' <"$root/environment.yml" | sed -n "/# part: $1\$/,/# part:/s/^ *- //p"
}

# An environment has its own path written into it, so one that was moved or copied is made anew.
environment_is_ours() {
  [ -f "$prefix/made-in" ] && [ "$(<"$prefix/made-in")" = "$prefix" ]
}

# A link leads to another checkout's environment, which is not ours to change.
has_parts() {
  local part
  [ -L "$root/.conda-env" ] && [ -d "$prefix" ] && return
  environment_is_ours || return
  for part; do
    [ -f "$prefix/parts/$part" ] && [ "$(<"$prefix/parts/$part")" = "$(packages_of "$part")" ] ||
      return
  done
}

package_manager() {
  local manager
  manager=$(type -P micromamba || type -P mamba || type -P conda) ||
    fail "set-up needs micromamba, mamba or conda on PATH, and found none"
  "$manager" "$@"
}

# The compilers' packages write that path into their settings unquoted, where a space would end it.
escape_spaces_for_compilers() {
  local file text
  grep -lsF "$prefix" "$prefix"/lib/gcc/*/*/*specs "$prefix"/bin/*.cfg | while IFS= read -r file; do
    IFS= read -rd '' text <"$file"
    printf %s "${text//"$prefix"/"${prefix// /\\ }"}" >"$file" || exit
  done
  [ "${PIPESTATUS[1]}" = 0 ]
}

install_missing_parts() {
  local part package verb=install missing=() packages=()
  for part; do has_parts "$part" || missing+=("$part"); done
  [ ${#missing[@]} != 0 ] || return 0
  package_manager --version >/dev/null
  echo "loopcheck: installing into .conda-env: ${missing[*]}"
  environment_is_ours || { rm -rf "$prefix" && verb=create; }
  # Naming the parts that are there already keeps their versions.
  for part in "${missing[@]}" $(ls "$prefix/parts" 2>/dev/null); do
    while IFS= read -r package; do packages+=("$package"); done < <(packages_of "$part")
  done
  package_manager $verb --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge \
    "${packages[@]}" && escape_spaces_for_compilers && mkdir -p "$prefix/parts" || return
  echo "$prefix" >"$prefix/made-in"
  for part in "${missing[@]}"; do packages_of "$part" >"$prefix/parts/$part"; done
  # CMake must look for its libraries again.
  rm -f "$root"/build/{.,*}/build.ninja
}

# install_parts PART...
install_parts() {
  has_parts "$@" || exclusively install_missing_parts "$@" || fail "could not make .conda-env"
}

# The caller's compiler settings are meant for other projects.
use_own_compiler() {
  unset CFLAGS CXXFLAGS CPPFLAGS LDFLAGS
  export CC=$prefix/bin/gcc CXX=$prefix/bin/g++ CMAKE_PREFIX_PATH=$prefix
}

configure_and_build() {
  local preset=$1 folder=$root/build/$1 options=(--fresh)
  shift
  [ "$preset" = release ] && folder=$root/build
  use_own_compiler
  # The system's builds of the peers do not go with this compiler.
  has_parts peers || options+=("-DCMAKE_IGNORE_PREFIX_PATH=/;/usr;/usr/local")
  # A build that came with a copied checkout would go on compiling the original's sources.
  if [ ! -f "$folder/build.ninja" ] ||
    ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
    cmake -S "$root" --preset "$preset" "${options[@]}" || return
  fi
  # A build with nothing to do says nothing.
  ninja -C "$folder" "$@" | sed -u '/Entering directory\|Re-checking\|no work to do/d'
  return "${PIPESTATUS[0]}"
}

# build PRESET [TARGET...]
build() {
  exclusively configure_and_build "$@" || fail "the $1 build failed; its output is above"
}

[ ! -d "$prefix" ] || prefix=$(cd "$prefix" && pwd -P)
export PATH=$prefix/bin:$PATH
export PYTHONPATH=$root/harness PYTHONNOUSERSITE=1
unset PYTHONHOME
# The wheel's test compiles the same sources again.
export CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER:-$prefix/bin/ccache}
export CCACHE_DIR=${CCACHE_DIR:-$root/build/ccache}
# Work trees that share a cache then share its entries too.
export CCACHE_BASEDIR=${CCACHE_BASEDIR:-$root}
