file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/system/(file_lock|interrupts|process)[.]cpp$")
else()
  list(FILTER sources EXCLUDE REGEX "/system/web/")
endif()
add_library(borough_engine STATIC ${sources})
target_include_directories(borough_engine PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(borough_engine
  PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE CLI11::CLI11 Eigen3::Eigen hwy::hwy Iconv::Iconv reproc++ tomlplusplus::tomlplusplus
          "${BOROUGH_UTF8PROC}")
if(BOROUGH_FUZZER)
  # Tracing every comparison as well would double the time of the tests that share this build.
  target_compile_options(borough_engine PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endif()
borough_compile_by_folder(borough_engine)

# Each is known by its game's folder, or by its own name.
foreach(kind content policy)
  file(GLOB files CONFIGURE_DEPENDS games/*/${kind}.toml games/*/learning/*.${kind})
  list(TRANSFORM files REPLACE "^(.*/([^/]+)(/content[.]toml|[.]policy))$" "\\2;\\1")
  borough_embed(borough_engine built_in_${kind} ${files})
endforeach()

# Highway includes each of these again for every instruction set.
set_source_files_properties(games/borough/lanes.cpp games/borough/analysis/rows.cpp
  games/borough/learning/matrix.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(core/version.cpp PROPERTIES
  COMPILE_DEFINITIONS BOROUGH_VERSION="${PROJECT_VERSION}")
if(NOT MSVC)
  # Flags are read once, and optimising CLI11 doubles the time it takes to compile.
  set_source_files_properties(flags/arguments.cpp PROPERTIES COMPILE_OPTIONS -O0)
  set_source_files_properties(games/borough/adapter.cpp lab/batch.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endif()
