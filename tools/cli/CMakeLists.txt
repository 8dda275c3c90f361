# The dashboard takes the same flags for choosing a game.
add_library(borough_flags STATIC arguments.cpp interrupts.cpp printable_stream.cpp setup_flags.cpp)
target_link_libraries(borough_flags PUBLIC borough_engine PRIVATE CLI11::CLI11)
# Flags are read once, and optimising CLI11 doubles the time it takes to compile.
if(NOT MSVC)
  set_source_files_properties(arguments.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
add_library(borough_commands STATIC command.cpp lens_flags.cpp output.cpp positions_file.cpp terminal_seat.cpp ${commands})
target_link_libraries(borough_commands PUBLIC borough_flags)
borough_compile_by_folder(borough_commands)
if(NOT MSVC)
  target_compile_options(borough_commands PRIVATE $<$<CONFIG:Release>:-O1>)
  # Its yardstick must be built as the engine is.
  set_source_files_properties(commands/bench.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
endif()

add_executable(borough-cli main.cpp)
target_link_libraries(borough-cli PRIVATE borough_commands)
