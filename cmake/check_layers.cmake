# cmake -DROOT=folder -P check_layers.cmake
# Fails if a file includes what its folder may not use.
cmake_policy(VERSION 3.25)

# From the bottom up. A folder may use itself and those on earlier lines, but no other on its own.
set(layers
  "engine/core"
  "engine/system"
  "engine/files"
  "engine/content engine/bots"
  "engine/match"
  "engine/lab engine/flags"
  "engine/games/*"
  "engine"
  "app/settings app/sound app/ui tools/cli"
  "app/session"
  "app/platform"
  "app/boards"
  "app/panels"
  "app/sandbox app/balance app/play"
  "app/shell"
  "app")

set(rank 0)
foreach(layer IN LISTS layers)
  separate_arguments(folders UNIX_COMMAND "${layer}")
  list(TRANSFORM folders PREPEND "${ROOT}/")
  file(GLOB folders RELATIVE "${ROOT}" ${folders})
  foreach(folder IN LISTS folders)
    set(rank_${folder} ${rank})
  endforeach()
  math(EXPR rank "${rank} + 1")
endforeach()

function(find_layer path result)
  cmake_path(GET path PARENT_PATH folder)
  while(folder MATCHES "/.*/" AND NOT DEFINED rank_${folder})
    cmake_path(GET folder PARENT_PATH folder)
  endwhile()
  if(NOT DEFINED rank_${folder})
    message(FATAL_ERROR "${path}: its folder is in no layer of cmake/check_layers.cmake")
  endif()
  set(${result} "${folder}" PARENT_SCOPE)
endfunction()

set(system_headers "unistd[.]h|fcntl[.]h|dlfcn[.]h|poll[.]h|windows[.]h|csignal|sys/")
file(GLOB_RECURSE files RELATIVE "${ROOT}" "${ROOT}/engine/*" "${ROOT}/app/*" "${ROOT}/tools/cli/*")
list(FILTER files INCLUDE REGEX "[.](h|cpp)$")
foreach(file IN LISTS files)
  find_layer("${file}" own)
  file(STRINGS "${ROOT}/${file}" lines REGEX "^#include (\"|<(${system_headers}))")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "^#include .([^\">]+).*" "\\1" header "${line}")
    set(fault "")
    if(line MATCHES "^#include <")
      if(NOT own MATCHES "^(engine/system|app/platform)$")
        set(fault "what differs by operating system belongs in engine/system")
      endif()
    else()
      find_layer("${header}" used)
      if(NOT used STREQUAL own AND (NOT rank_${used} LESS rank_${own} OR used STREQUAL "tools/cli"))
        set(fault "${own} may not use ${used}")
      elseif(own STREQUAL "app/boards" AND header MATCHES "/(session|match)[.]h$"
             AND NOT file STREQUAL "app/boards/host.cpp")
        set(fault "a board reaches the match only through BoardHost")
      elseif(used MATCHES "^engine/games/" AND NOT used STREQUAL own
             AND NOT file MATCHES "^(engine/catalog|app/boards/|tools/cli/commands/bench)")
        set(fault "only the catalog, the boards and the benchmark name a game")
      endif()
    endif()
    if(fault)
      message(SEND_ERROR "${file} includes ${header}, but ${fault}")
    endif()
  endforeach()
endforeach()
