# Language level, warnings and sanitizers, for every target.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Tables of optional functions leave fields out on purpose.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
if(LOOPCHECK_WERROR)
  add_compile_options(-Werror)
endif()

if(LOOPCHECK_SANITIZE)
  add_compile_options(
    -fsanitize=${LOOPCHECK_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  # This one check opens a pipe, which it cannot in the cases that use up all descriptors.
  add_compile_options(-fno-sanitize=vptr)
  add_link_options(-fsanitize=${LOOPCHECK_SANITIZE})
endif()
