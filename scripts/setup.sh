# Sourced by ./loopcheck and the other scripts. It makes and enters the project's environment, and
# defines `build`. All that it prints goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
prefix=$root/.conda-env

fail() {
  echo "loopcheck: $*" >&2
  exit 2
}

# Runs a command while no other set-up runs in this checkout.
exclusively() {
  mkdir -p "$root/build" || fail "cannot write to $root"
  (flock 9 && "$@" 9>&-) 9>"$root/build/setup.lock" >&2
}

# An environment has its own path written into it, so one that was moved or copied is made anew.
# A link leads to another checkout's, which is not ours to replace.
environment_is_current() {
  [ -L "$prefix" ] && [ -d "$prefix" ] && return
  cmp -s "$root/environment.yml" "$prefix/environment.yml" &&
    { [ ! -f "$prefix/made-in" ] || [ "$(<"$prefix/made-in")" = "$(realpath "$prefix")" ]; }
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

make_environment() {
  environment_is_current && return
  package_manager --version >/dev/null
  echo "loopcheck: installing the tools of environment.yml into .conda-env"
  rm -rf "$prefix" "$root"/build/{.,*}/build.ninja
  package_manager env create --quiet --yes --prefix "$prefix" --file "$root/environment.yml" &&
    escape_spaces_for_compilers &&
    echo "$prefix" >"$prefix/made-in" &&
    cp "$root/environment.yml" "$prefix/environment.yml"
}

configure_and_build() {
  local preset=$1 folder=$root/build/$1
  shift
  [ "$preset" = release ] && folder=$root/build
  # The caller's compiler settings are meant for other projects.
  unset CFLAGS CXXFLAGS CPPFLAGS LDFLAGS
  # A build that came with a copied checkout would go on compiling the original's sources.
  if [ ! -f "$folder/build.ninja" ] ||
    ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
    CC=$prefix/bin/gcc CXX=$prefix/bin/g++ CMAKE_PREFIX_PATH=$prefix \
      cmake -S "$root" --preset "$preset" --fresh || return
  fi
  # A build with nothing to do says nothing.
  ninja -C "$folder" "$@" | sed -u '/Entering directory\|Re-checking\|no work to do/d'
  return "${PIPESTATUS[0]}"
}

# build PRESET [TARGET...]
build() {
  exclusively configure_and_build "$@" || fail "the $1 build failed; its output is above"
}

environment_is_current || exclusively make_environment || fail "could not make .conda-env"
prefix=$(cd "$prefix" && pwd -P)
export PATH=$prefix/bin:$PATH
export PYTHONPATH=$root/harness PYTHONNOUSERSITE=1
unset PYTHONHOME
# The wheel's test compiles the same sources again.
export CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER:-$prefix/bin/ccache}
export CCACHE_DIR=${CCACHE_DIR:-$root/build/ccache}
# Work trees that share a cache then share its entries too.
export CCACHE_BASEDIR=${CCACHE_BASEDIR:-$root}
