# Tests build unoptimised, which halves the time of a cold run. The code that they test does not.
if(NOT MSVC)
  add_compile_options(-O0)
endif()

add_library(borough_test_main OBJECT support/main.cpp)
target_link_libraries(borough_test_main PUBLIC doctest::doctest borough_engine PRIVATE hwy::hwy)
target_compile_definitions(borough_test_main PUBLIC BOROUGH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Under a file, where nothing can be stored: a test must not meet the user's policies or variants.
set(folders XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME)
list(TRANSFORM folders APPEND "=${CMAKE_CURRENT_LIST_FILE}/none")

# The sanitizers make a test ten times slower, so they pass over the few longest.
if(BOROUGH_FUZZER)
  set(shorter --test-suite-exclude=slow)
endif()

# One program for the folders, and one CTest test for each file in them.
function(borough_add_tests name library)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${patterns})
  add_executable(${name} ${sources})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  target_link_libraries(${name} PRIVATE borough_test_main ${library})
  borough_compile_by_folder(${name})
  list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
  foreach(source IN LISTS sources)
    string(REPLACE "_test.cpp" "" test "${source}")
    add_test(NAME ${test} COMMAND ${name} "--source-file=*tests/${source}" ${shorter})
    set_tests_properties(${test} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 "
                                            ENVIRONMENT "${folders}")
  endforeach()
endfunction()

# A script gets the folder of the programs, and exits with 77 if it lacks a tool.
function(borough_add_scripts)
  foreach(test IN LISTS ARGN)
    add_test(NAME ${test} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${test}_test.sh"
                                  "$<TARGET_FILE_DIR:borough-cli>")
    set_tests_properties(${test} PROPERTIES SKIP_RETURN_CODE 77 LABELS script ENVIRONMENT "${folders}")
  endforeach()
endfunction()

borough_add_tests(engine-tests borough_commands engine tools)
add_test(NAME engine/simd_targets COMMAND engine-tests --test-suite=simd --each-simd-target)
set_tests_properties(engine/simd_targets PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 "
                                                    ENVIRONMENT "${folders}")
borough_add_tests(workers-tests borough_session workers)
borough_add_scripts(tools/faults tools/parallel_recipe tools/signals)

if(BOROUGH_DASHBOARD)
  borough_add_tests(dashboard-tests borough_ui app)
  borough_add_scripts(app/real_window app/real_play_mouse app/real_play_keys tools/package
                      app/real_desktop app/real_keyboard app/real_wayland)
endif()

# These are built only on demand, and are listed so that the linter and editors see them.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/mutator.cpp fuzz/parsers.cpp)
set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(fuzzer PRIVATE borough_engine)
file(GLOB_RECURSE examples CONFIGURE_DEPENDS ../tools/examples/*.cpp released/*.cpp)
add_library(examples OBJECT EXCLUDE_FROM_ALL ${examples})
set_target_properties(examples PROPERTIES UNITY_BUILD OFF)
target_link_libraries(examples PRIVATE borough_engine)
if(BOROUGH_DASHBOARD)
  file(GLOB web CONFIGURE_DEPENDS ../app/platform/web/*.cpp ../engine/system/web/*.cpp)
  add_library(web OBJECT EXCLUDE_FROM_ALL ${web})
  borough_compile_by_folder(web)
  target_link_libraries(web PRIVATE borough_ui)
endif()
if(BOROUGH_FUZZER)
  set_target_properties(fuzzer PROPERTIES EXCLUDE_FROM_ALL OFF)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  foreach(parser condition formula player sheet rules content position replay shard reply policy)
    add_test(NAME fuzz/${parser} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/fuzz/run.sh"
                                         "${PROJECT_BINARY_DIR}" ${parser} -seed=1 -runs=3000)
  endforeach()
endif()
