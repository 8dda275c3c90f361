cmake_minimum_required(VERSION 3.25)
project(LeafLover CXX)

find_package(Borough REQUIRED)
add_executable(leaf-lover main.cpp)
target_link_libraries(leaf-lover PRIVATE Borough::cli)
