# borough_embed(TARGET FUNCTION NAME FILE [NAME FILE]...) adds to the target a source file that
# defines `std::string_view borough::FUNCTION(std::string_view name)`, which gives a file's bytes.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(borough_embed target function)
    set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp")
    set(files ${ARGN})
    list(FILTER files INCLUDE REGEX "/")
    add_custom_command(
      OUTPUT "${source}"
      COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DFILES=${ARGN}" "-DOUTPUT=${source}"
              -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      VERBATIM)
    target_sources(${target} PRIVATE "${source}")
    set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endfunction()
  return()
endif()

set(text "#include <string_view>\nnamespace borough {\nstd::string_view ${FUNCTION}(std::string_view name) {\n")
while(FILES)
  list(POP_FRONT FILES name file)
  file(READ "${file}" hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  string(APPEND text "    if (name == \"${name}\") {\n"
                     "        static constexpr char bytes[] = {${bytes}};\n"
                     "        return {bytes, sizeof bytes};\n    }\n")
endwhile()
file(WRITE "${OUTPUT}" "${text}    return {};\n}\n}\n")
