cmake_minimum_required(VERSION 3.25)
project(Released CXX)

find_package(Borough REQUIRED)
add_executable(program main.cpp)
target_link_libraries(program PRIVATE Borough::engine)
