# The adapters for other libraries are written for POSIX systems.
if(UNIX)
  add_library(adapters_common INTERFACE)
  target_include_directories(adapters_common INTERFACE .)
  add_subdirectory(libuv)
endif()
