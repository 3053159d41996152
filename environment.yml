# Each "# part:" is installed when a command first needs it; see scripts/environment.sh.
name: loopcheck
channels:
  - conda-forge
  - nodefaults
dependencies:
  # part: harness
  - python 3.13.*
  - typer 0.27.*
  - rich 15.*
  - pydantic 2.*
  - junitparser 4.*
  - tomlkit 0.15.*
  - jinja2 3.*
  - pygments 2.*
  - psutil 7.*
  # part: node
  - nodejs 24.16.*
  - libuv 1.52.1
  # part: compiler
  - gxx 15.*
  - conda-gcc-specs
  - sysroot_linux-64 2.28.*
  - cmake 4.*
  - ninja 1.*
  - ccache 4.*
  - quickjs 2025.09.13
  - liburing 2.14
  - openssl 3.*
  - zlib 1.3.*
  - libboost-headers 1.91.*
  - nlohmann_json 3.*
  - gtest 1.*
  # part: peers
  - libev 4.33
  - libevent 2.1.12
  - asio 1.36.*
  - tbb-devel 2023.*
  - benchmark 1.9.5
  # part: charts
  - matplotlib-base 3.*
  - scipy 1.*
  - numpy 2.*
  # part: tests
  - pip
  - scikit-build-core 1.*
  - pytest 9.*
  - pytest-xdist 3.*
  # part: linters
  - clang 22.1.0
  - clang-tools 22.1.0
  - ruff 0.16.*
  - mypy 1.20.*
  - biome 2.4.10
  - actionlint 1.7.*
