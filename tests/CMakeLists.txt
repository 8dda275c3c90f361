# Tests build unoptimised, which halves the time of a cold run. The code that they test does not.
if(NOT MSVC)
  add_compile_options(-O0)
endif()

add_library(borough_test_main OBJECT support/main.cpp)
target_link_libraries(borough_test_main PUBLIC doctest::doctest borough_engine)
target_compile_definitions(borough_test_main PUBLIC BOROUGH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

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
    add_test(NAME ${test} COMMAND ${name} "--source-file=*tests/${source}")
    set_tests_properties(${test} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 ")
  endforeach()
endfunction()

borough_add_tests(engine-tests borough_commands engine tools)

if(BOROUGH_DASHBOARD)
  borough_add_tests(dashboard-tests borough_ui app)
  foreach(test real_window real_play_mouse real_play_keys)
    add_test(NAME app/${test}
             COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/app/${test}_test.sh" "$<TARGET_FILE_DIR:borough>")
    set_tests_properties(app/${test} PROPERTIES SKIP_RETURN_CODE 77)
  endforeach()
endif()

add_test(NAME tools/parallel_recipe
         COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/tools/parallel_recipe_test.sh" "$<TARGET_FILE_DIR:borough-cli>")
set_tests_properties(tools/parallel_recipe PROPERTIES SKIP_RETURN_CODE 77)
