# The native parts of a wheel. They bring every library but glibc, so that they outlive the checkout
# and the environment that built them.

if(NOT TARGET loopjs OR NOT TARGET native-cases OR NOT TARGET refloop-uv)
  message(FATAL_ERROR
    "The package needs loopjs, the native cases and the libuv layer; the lines above say what is "
    "missing. The environment of environment.yml has it all: see docs/install.md.")
endif()

get_property(programs GLOBAL PROPERTY LOOPCHECK_PROGRAMS)
get_property(adapters GLOBAL PROPERTY LOOPCHECK_ADAPTERS)
set(layers refloop-uv refloop-uv-emulated)
if(TARGET loop_probe)
  list(APPEND layers loop_probe)
endif()
# This reserves room for the search path that RelocateWheel.cmake writes.
set_target_properties(${programs} ${adapters} ${layers} PROPERTIES INSTALL_RPATH "$ORIGIN/../lib")
install(TARGETS ${programs} RUNTIME_DEPENDENCY_SET libraries DESTINATION bin)
install(TARGETS ${adapters} RUNTIME_DEPENDENCY_SET libraries DESTINATION lib/loopcheck)
install(TARGETS ${layers} RUNTIME_DEPENDENCY_SET libraries DESTINATION lib)
install(TARGETS noise DESTINATION lib/loopcheck-noise)
install(RUNTIME_DEPENDENCY_SET libraries
  DESTINATION lib
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|util|resolv)\\.so")

# loopjs loads this one by name, on first use.
file(REAL_PATH ${OPENSSL_CRYPTO_LIBRARY} libcrypto)
install(PROGRAMS ${libcrypto} DESTINATION lib)

install(SCRIPT cmake/RelocateWheel.cmake)

set(LOOPCHECK_PUBLISH_GLIBC "" CACHE STRING "For a wheel to publish: the glibc that its tag names")
if(LOOPCHECK_PUBLISH_GLIBC)
  install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
    [[${Python_EXECUTABLE}]] [[${PROJECT_SOURCE_DIR}/cmake/publish_wheel.py]]
    \"\${CMAKE_INSTALL_PREFIX}\" [[${PROJECT_SOURCE_DIR}]] ${LOOPCHECK_PUBLISH_GLIBC})")
endif()
