cmake_minimum_required(VERSION 3.25)
project(BoroughSandbox VERSION 0.1.0 LANGUAGES CXX)

option(BOROUGH_DASHBOARD "Build the dashboard, which needs the graphics libraries" ON)
option(BOROUGH_TESTS "Build the tests" ON)
option(BOROUGH_FUZZER "Build the fuzzer, which needs Clang with a sanitizer" OFF)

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
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # It reports a deprecation inside libstdc++ 12 itself.
  add_compile_options(-Wno-deprecated-declarations)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
  # It takes a joined source file for a header.
  add_compile_options(-Wno-subobject-linkage)
endif()

if(EMSCRIPTEN)
  include(third_party/web.cmake)
else()
  include(third_party/libraries.cmake)
endif()
include(cmake/embed.cmake)

add_custom_target(layers ALL
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -P "${PROJECT_SOURCE_DIR}/cmake/check_layers.cmake"
  COMMENT "Checking the order of the layers"
  VERBATIM)

# Instantiating the standard library again for every file would take most of a cold build. So the
# files of a folder compile as one, and may not define the same private name.
function(borough_compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

add_subdirectory(engine)
add_subdirectory(tools/cli)
add_custom_target(programs DEPENDS borough-cli layers)
add_subdirectory(app)
if(EMSCRIPTEN)
  include(cmake/web.cmake)
  return()
endif()
include(tools/package/install.cmake)
if(BOROUGH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
