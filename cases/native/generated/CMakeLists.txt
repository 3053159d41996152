# The digests are built in, so that the program judges alone on any system.
set(recording ${PROJECT_SOURCE_DIR}/reference/native-generated.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${recording})
file(STRINGS ${recording} recorded_lines)
list(TRANSFORM recorded_lines REPLACE "^.+$" "\"\\0\",")
list(JOIN recorded_lines "\n" recorded_lines)
configure_file(fixed_set.cpp.in fixed_set.cpp @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(LINUX)
  list(FILTER sources EXCLUDE REGEX "/system_other.cpp$")
  file(GLOB linux_sources CONFIGURE_DEPENDS linux/*.cpp)
endif()

add_library(native_generator OBJECT
  ${sources} ${linux_sources} ${CMAKE_CURRENT_BINARY_DIR}/fixed_set.cpp)
# Its path differs from build to build, which would keep the rest out of the compiler's cache.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/fixed_set.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(native_generator PUBLIC native_support)
target_include_directories(native_generator PRIVATE ${PROJECT_SOURCE_DIR}/impl/adapters)
# Programs spend their time in the kernel, so more would only lengthen the build.
target_compile_options(native_generator PRIVATE -O1)
