cmake_minimum_required(VERSION 3.25)
project(Bluff CXX)

find_package(Borough REQUIRED)

add_executable(bluff-cli cli.cpp)
target_link_libraries(bluff-cli PRIVATE Borough::cli)

add_executable(bluff dashboard.cpp)
target_link_libraries(bluff PRIVATE Borough::dashboard)
