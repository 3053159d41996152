add_library(loopcheck_loader STATIC loader.cpp library_posix.cpp)
target_include_directories(loopcheck_loader PUBLIC include)
target_link_libraries(loopcheck_loader PUBLIC loopcheck_abi PRIVATE ${CMAKE_DL_LIBS})
