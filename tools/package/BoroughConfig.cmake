# find_package(Borough) gives these targets, which need nothing outside their own prefix:
#   Borough::engine     the games, matches and batches
#   Borough::cli        that and `cli_main`
#   Borough::dashboard  that and `dashboard_main`, unless the package was built without it

include(CMakeFindDependencyMacro)
find_dependency(Threads)
if(TARGET Borough::engine)
  return()
endif()

get_filename_component(_borough_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(_borough_lib "${_borough_prefix}/lib/borough")

# `shared` names the bundled libraries that it needs, and any further arguments come before them.
function(_borough_import target archive shared)
  list(TRANSFORM shared REPLACE ".+" "${_borough_lib}/lib\\0.so*")
  file(GLOB shared ${shared})
  add_library(Borough::${target} STATIC IMPORTED)
  set_target_properties(Borough::${target} PROPERTIES
    IMPORTED_LOCATION "${_borough_lib}/libborough_${archive}.a"
    IMPORTED_LINK_INTERFACE_LANGUAGES CXX
    INTERFACE_COMPILE_FEATURES cxx_std_20
    INTERFACE_COMPILE_OPTIONS -ffp-contract=off
    INTERFACE_INCLUDE_DIRECTORIES "${_borough_prefix}/include/borough"
    INTERFACE_LINK_LIBRARIES "${ARGN};${shared}")
endfunction()

_borough_import(engine engine "fmt;hwy;reproc*;tomlplusplus;iconv;utf8proc;stdc++" Threads::Threads)
_borough_import(cli commands "" Borough::engine)
if(EXISTS "${_borough_lib}/libborough_desktop.a")
  _borough_import(dashboard desktop "imgui;glad;glfw;SDL2*;png*"
    "${_borough_lib}/libborough_ui.a" "${_borough_lib}/libborough_session.a" Borough::engine
    ${CMAKE_DL_LIBS})
endif()
