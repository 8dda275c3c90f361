file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
list(REMOVE_ITEM sources main.cpp)
add_library(borough_commands STATIC ${sources})
target_link_libraries(borough_commands PUBLIC borough_engine)
borough_compile_by_folder(borough_commands)
if(NOT MSVC)
  target_compile_options(borough_commands PRIVATE $<$<CONFIG:Release>:-O1>)
  # Its yardstick must be built as the engine is.
  set_source_files_properties(commands/bench.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
endif()

add_executable(borough-cli main.cpp)
target_link_libraries(borough-cli PRIVATE borough_commands)
