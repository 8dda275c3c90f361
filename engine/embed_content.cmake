# cmake -DGAMES=folder -DOUTPUT=source.cpp -P embed_content.cmake
file(GLOB files "${GAMES}/*/content.toml")
set(cases "")
foreach(file IN LISTS files)
  cmake_path(GET file PARENT_PATH folder)
  cmake_path(GET folder FILENAME game)
  file(READ "${file}" hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  string(APPEND cases "    if (game == \"${game}\") {\n"
                      "        static constexpr char text[] = {${bytes}};\n"
                      "        return {text, sizeof text};\n    }\n")
endforeach()
file(WRITE "${OUTPUT}"
  "#include <string_view>\nnamespace borough {\n"
  "std::string_view built_in_content([[maybe_unused]] std::string_view game) {\n"
  "${cases}    return {};\n}\n}\n")
