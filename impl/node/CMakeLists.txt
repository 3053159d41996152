add_library(loopcheck_node STATIC
  immediates.cpp rejections.cpp scheduler.cpp tasks.cpp timer_lists.cpp timer_pass.cpp)
target_include_directories(loopcheck_node PUBLIC include)
target_link_libraries(loopcheck_node PUBLIC loopcheck_abi)

loopcheck_test(node_test
  SOURCES rejections_test.cpp scheduler_test.cpp timers_test.cpp
  LIBRARIES loopcheck_node)
