# `loopcheck faults --blind` compiles these itself. The target gives it and clang-tidy the command.
file(GLOB sources CONFIGURE_DEPENDS wrapper/*.cpp blind/*/*.cpp)
add_library(fault_wrapper OBJECT EXCLUDE_FROM_ALL ${sources})
target_include_directories(fault_wrapper PRIVATE wrapper)
target_compile_definitions(fault_wrapper PRIVATE
  WRAPPED_ADAPTER="${PROJECT_BINARY_DIR}/lib/loopcheck/libuv.so")
target_link_libraries(fault_wrapper PRIVATE loopcheck_abi)
