cmake_minimum_required(VERSION 3.25)
project(echo_server LANGUAGES CXX)

find_package(refloop REQUIRED)

add_executable(echo_server main.cpp)
target_link_libraries(echo_server PRIVATE refloop::refloop)
