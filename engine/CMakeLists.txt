file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(borough_engine STATIC ${sources})
target_include_directories(borough_engine PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(borough_engine
  PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE hwy::hwy reproc++ tomlplusplus::tomlplusplus)
borough_compile_by_folder(borough_engine)
# Highway includes each of these again for every instruction set.
set_source_files_properties(games/borough/lanes.cpp games/borough/analysis/rows.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(core/version.cpp PROPERTIES
  COMPILE_DEFINITIONS BOROUGH_VERSION="${PROJECT_VERSION}")
if(NOT MSVC)
  set_source_files_properties(games/borough/adapter.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endif()
