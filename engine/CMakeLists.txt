file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(borough_engine STATIC ${sources})
target_include_directories(borough_engine PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(borough_engine
  PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE Eigen3::Eigen hwy::hwy Iconv::Iconv reproc++ tomlplusplus::tomlplusplus
          "${BOROUGH_UTF8PROC}")
if(BOROUGH_FUZZER)
  # Tracing every comparison as well would double the time of the tests that share this build.
  target_compile_options(borough_engine PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
endif()
borough_compile_by_folder(borough_engine)

file(GLOB content CONFIGURE_DEPENDS games/*/content.toml games/*/learning/*.policy)
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/built_in_content.cpp")
add_custom_command(
  OUTPUT "${embedded}"
  COMMAND "${CMAKE_COMMAND}" "-DGAMES=${CMAKE_CURRENT_SOURCE_DIR}/games" "-DOUTPUT=${embedded}"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/embed_content.cmake"
  DEPENDS ${content} embed_content.cmake
  VERBATIM)
target_sources(borough_engine PRIVATE "${embedded}")
set_source_files_properties("${embedded}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Highway includes each of these again for every instruction set.
set_source_files_properties(games/borough/lanes.cpp games/borough/analysis/rows.cpp
  games/borough/learning/matrix.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(core/version.cpp PROPERTIES
  COMPILE_DEFINITIONS BOROUGH_VERSION="${PROJECT_VERSION}")
if(NOT MSVC)
  set_source_files_properties(games/borough/adapter.cpp lab/batch.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endif()
