# bin/posix/NAME.exe, for the cases and tests that start children on Windows.
set(folder ${PROJECT_BINARY_DIR}/bin/posix)
add_executable(posix_shell programs.cpp)
set_target_properties(posix_shell PROPERTIES OUTPUT_NAME sh RUNTIME_OUTPUT_DIRECTORY $<1:${folder}>)
foreach(name cat echo sleep true)
  add_custom_command(TARGET posix_shell POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:posix_shell> ${folder}/${name}.exe
    VERBATIM)
endforeach()

# Linking this builds them, and says where they are.
add_library(posix_programs INTERFACE)
add_dependencies(posix_programs posix_shell)
target_compile_definitions(posix_programs INTERFACE POSIX_PROGRAMS="${folder}")
