# The kinds of target that this project builds.

# All that the loopcheck command runs: everything but the unit tests.
add_custom_target(programs)
# What runs under the sanitizers: the unit tests, and the programs that run the cases on refloop.
add_custom_target(sanitized)

# loopcheck_program(NAME SOURCE...) builds bin/NAME.
function(loopcheck_program name)
  add_executable(${name} ${ARGN})
  # With a generator expression, Visual Studio adds no folder for the configuration.
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>)
  add_dependencies(programs ${name})
  set_property(GLOBAL APPEND PROPERTY LOOPCHECK_PROGRAMS ${name})
endfunction()

# loopcheck_adapter(NAME SOURCE...) makes the target NAME_adapter, which `--loop NAME` finds.
function(loopcheck_adapter name)
  add_library(${name}_adapter MODULE ${ARGN})
  target_link_libraries(${name}_adapter PRIVATE loopcheck_abi)
  set_target_properties(${name}_adapter PROPERTIES
    PREFIX ""
    OUTPUT_NAME ${name}
    LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/lib/loopcheck>)
  add_dependencies(programs ${name}_adapter)
  set_property(GLOBAL APPEND PROPERTY LOOPCHECK_ADAPTERS ${name}_adapter)
endfunction()

# loopcheck_test(NAME SOURCES file... LIBRARIES target...) builds a GoogleTest program for CTest.
function(loopcheck_test name)
  if(NOT BUILD_TESTING OR NOT GTest_FOUND)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${test_SOURCES})
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE ${test_LIBRARIES} GTest::gtest_main)
  add_dependencies(sanitized ${name})
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
  set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endfunction()

# Says which optional part is not built, and what it needs.
function(loopcheck_leave_out part need)
  message(STATUS "Leaving out ${part}: ${need} was not found")
endfunction()
