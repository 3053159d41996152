# bin/loopjs.exe.so, which runs the host on an adapter that was built for Windows.
add_library(loopjs_wine_host MODULE entry.cpp)
# The loader's own library_posix.cpp stays unlinked, since entry.cpp defines all that it does.
set_target_properties(loopcheck_loader PROPERTIES UNITY_BUILD OFF)
target_include_directories(loopjs_wine_host PRIVATE ../loader)
target_link_libraries(loopjs_wine_host PRIVATE loopjs_host loopcheck_loader)
set(bin ${PROJECT_BINARY_DIR}/bin)
set_target_properties(loopjs_wine_host PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${bin})

# winegcc splits its arguments at spaces, so it gets no absolute path. It drives the system's
# compiler and linker, not the environment's.
file(MAKE_DIRECTORY ${bin})
file(RELATIVE_PATH launcher ${bin} ${CMAKE_CURRENT_SOURCE_DIR}/launcher.c)
add_custom_command(
  OUTPUT ${bin}/loopjs.exe.so
  COMMAND ${CMAKE_COMMAND} -E env PATH=/usr/bin:/bin
    winegcc -m64 -municode -Wall -Wextra -Werror ${launcher} -o loopjs.exe -ldl
  WORKING_DIRECTORY ${bin}
  DEPENDS launcher.c entry.h
  VERBATIM)
add_custom_target(loopjs_wine ALL DEPENDS ${bin}/loopjs.exe.so loopjs_wine_host)
