add_library(refloop_tables STATIC
  loop.cpp processes.cpp sockets.cpp $<IF:$<BOOL:${WIN32}>,windows.cpp,posix.cpp>)
target_link_libraries(refloop_tables PUBLIC loopcheck_abi refloop)
target_compile_definitions(refloop_tables PRIVATE REFLOOP_VERSION="${PROJECT_VERSION}")

# refloop_adapter(NAME BACKEND [LIBRARY...]) makes the module NAME. The libraries hold a backend
# that is not part of refloop itself.
function(refloop_adapter name backend)
  loopcheck_adapter(${name} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/module.cpp)
  target_compile_definitions(${name}_adapter PRIVATE
    MODULE_NAME="${name}" MODULE_BACKEND=${backend}_backend)
  target_link_libraries(${name}_adapter PRIVATE ${ARGN} refloop_tables)
endfunction()

get_target_property(backends refloop REFLOOP_BACKENDS)
foreach(backend IN LISTS backends)
  refloop_adapter(${backend} ${backend})
endforeach()
list(GET backends 0 default_backend)
refloop_adapter(refloop ${default_backend})
