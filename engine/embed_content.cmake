# cmake -DGAMES=folder -DOUTPUT=source.cpp -P embed_content.cmake
set(source "#include <string_view>\nnamespace borough {\n")

# Adds a function that gives the text of each file by the name that `naming` finds in its path.
function(embed function pattern naming)
  file(GLOB files "${GAMES}/${pattern}")
  string(APPEND source "std::string_view ${function}([[maybe_unused]] std::string_view name) {\n")
  foreach(file IN LISTS files)
    string(REGEX MATCH "${naming}" found "${file}")
    set(name "${CMAKE_MATCH_1}")
    file(READ "${file}" hex HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
    string(APPEND source "    if (name == \"${name}\") {\n"
                         "        static constexpr char text[] = {${bytes}};\n"
                         "        return {text, sizeof text};\n    }\n")
  endforeach()
  set(source "${source}    return {};\n}\n" PARENT_SCOPE)
endfunction()

embed(built_in_content "*/content.toml" "([^/]+)/content.toml$")
embed(built_in_policy "*/learning/*.policy" "([^/]+)[.]policy$")
file(WRITE "${OUTPUT}" "${source}}\n")
