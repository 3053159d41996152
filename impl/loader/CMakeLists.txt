add_library(loopcheck_loader STATIC loader.cpp
  $<IF:$<BOOL:${WIN32}>,library_windows.cpp,library_posix.cpp>)
target_include_directories(loopcheck_loader PUBLIC include)
target_link_libraries(loopcheck_loader PUBLIC loopcheck_abi PRIVATE ${CMAKE_DL_LIBS})

if(UNIX AND BUILD_TESTING AND GTest_FOUND)
  loopcheck_test(loader_test SOURCES loader_test.cpp LIBRARIES loopcheck_loader)
  foreach(library broken_adapter not_an_adapter)
    add_library(${library} MODULE broken_adapter.cpp)
    target_link_libraries(${library} PRIVATE loopcheck_abi)
    add_dependencies(loader_test ${library})
  endforeach()
  target_compile_definitions(not_an_adapter PRIVATE loopcheck_adapter=misspelt_export)
  target_compile_definitions(loader_test PRIVATE
    BROKEN_ADAPTER="$<TARGET_FILE:broken_adapter>"
    NOT_AN_ADAPTER="$<TARGET_FILE:not_an_adapter>"
    NOT_A_LIBRARY="${CMAKE_CURRENT_LIST_FILE}")
endif()
