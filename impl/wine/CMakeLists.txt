# bin/loopjs.exe.so, which runs the host on an adapter that was built for Windows.
add_library(loopjs_wine_host MODULE entry.cpp)
# The loader's own library_posix.cpp stays unlinked, since entry.cpp defines all that it does.
target_include_directories(loopjs_wine_host PRIVATE ../loader)
target_link_libraries(loopjs_wine_host PRIVATE loopjs_host loopcheck_loader)

set(launcher ${PROJECT_BINARY_DIR}/bin/loopjs.exe)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_custom_command(
  OUTPUT ${launcher}.so
  # winegcc drives the system's compiler and linker, not the environment's.
  COMMAND ${CMAKE_COMMAND} -E env PATH=/usr/bin:/bin
    winegcc -m64 -Wall -Wextra -Werror "-DHOST_LIBRARY=\"$<TARGET_FILE:loopjs_wine_host>\""
    ${CMAKE_CURRENT_SOURCE_DIR}/launcher.c -o ${launcher} -ldl
  DEPENDS launcher.c entry.h
  VERBATIM)
add_custom_target(loopjs_wine ALL DEPENDS ${launcher}.so loopjs_wine_host)
