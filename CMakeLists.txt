cmake_minimum_required(VERSION 3.25)
project(BoroughSandbox VERSION 0.1.0 LANGUAGES CXX)

option(BOROUGH_DASHBOARD "Build the dashboard, which needs the graphics libraries" ON)
option(BOROUGH_TESTS "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Fused multiply-add rounds differently, and a seed must give the same game on every machine.
  # Nothing traps on floating point, and saying so lets loops with comparisons use vectors.
  add_compile_options(-ffp-contract=off -fno-trapping-math)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
                      -Woverloaded-virtual -Wformat=2 -Wimplicit-fallthrough)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 wrongly reports an overlap inside std::string's operator+ (GCC bug 105329).
  add_compile_options(-Wno-restrict)
endif()

include(third_party/libraries.cmake)

# Parsing these again for every file would take half of a cold build.
function(borough_precompile target)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map> <memory> <mutex> <optional>
    <span> <stop_token> <string> <thread> <variant> <vector> <fmt/format.h> ${ARGN})
endfunction()

add_subdirectory(engine)
add_subdirectory(tools/cli)
add_custom_target(programs DEPENDS borough-cli)
if(BOROUGH_DASHBOARD)
  add_subdirectory(app)
  add_dependencies(programs borough)
endif()
if(BOROUGH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
