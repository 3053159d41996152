cmake_minimum_required(VERSION 3.25)
project(loopcheck VERSION 0.1.0 LANGUAGES C CXX)

option(BUILD_TESTING "Build the unit tests" ON)
option(LOOPCHECK_WERROR "Treat warnings as errors" OFF)
set(LOOPCHECK_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Targets.cmake)

find_package(Threads REQUIRED)
find_package(GTest QUIET)
enable_testing()

add_subdirectory(impl/abi)
add_subdirectory(impl/loader)
add_subdirectory(impl/loop)
add_subdirectory(impl/adapters)
add_subdirectory(impl/node)
add_subdirectory(impl/host)
add_subdirectory(cases/native)
add_subdirectory(bench)
