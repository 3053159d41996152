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
# Most of a file's time goes to the standard headers, which a target then reads only once.
option(CMAKE_UNITY_BUILD "Compile each target's files together" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(MSVC)
  # C5030 is about attributes such as gnu::noinline, which are only hints.
  add_compile_options(/W3 /wd5030 /permissive- /utf-8 /bigobj)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
  if(CMAKE_CXX_COMPILER_ID STREQUAL MSVC)
    add_compile_options(/Zc:preprocessor /FI${CMAKE_CURRENT_LIST_DIR}/msvc_builtins.h)
  endif()
  set(gtest_force_shared_crt ON CACHE BOOL "Use the same C runtime as this project")
  set(no_optimization /Od)
else()
  # Tables of optional functions leave fields out on purpose.
  add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
  set(no_optimization -O0)
endif()
if(LOOPCHECK_WERROR)
  add_compile_options($<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
endif()

if(LOOPCHECK_SANITIZE AND MSVC)
  add_compile_options(/fsanitize=${LOOPCHECK_SANITIZE})
elseif(LOOPCHECK_SANITIZE)
  add_compile_options(
    -fsanitize=${LOOPCHECK_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  # This one check opens a pipe, which it cannot in the cases that use up all descriptors.
  add_compile_options(-fno-sanitize=vptr)
  add_link_options(-fsanitize=${LOOPCHECK_SANITIZE})
endif()
