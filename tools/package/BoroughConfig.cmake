# find_package(Borough) gives the target Borough::engine. It needs nothing outside its own prefix.

include(CMakeFindDependencyMacro)
find_dependency(Threads)

if(NOT TARGET Borough::engine)
  get_filename_component(_borough_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  set(_borough_lib "${_borough_prefix}/lib/borough")
  file(GLOB _borough_needs "${_borough_lib}/libfmt.so*" "${_borough_lib}/libhwy.so*"
       "${_borough_lib}/libreproc*.so*" "${_borough_lib}/libtomlplusplus.so*"
       "${_borough_lib}/libiconv.so*" "${_borough_lib}/libutf8proc.so*"
       "${_borough_lib}/libstdc++.so*")
  add_library(Borough::engine STATIC IMPORTED)
  set_target_properties(Borough::engine PROPERTIES
    IMPORTED_LOCATION "${_borough_lib}/libborough_engine.a"
    IMPORTED_LINK_INTERFACE_LANGUAGES CXX
    INTERFACE_COMPILE_FEATURES cxx_std_20
    INTERFACE_COMPILE_OPTIONS -ffp-contract=off
    INTERFACE_INCLUDE_DIRECTORIES "${_borough_prefix}/include/borough"
    INTERFACE_LINK_LIBRARIES "${_borough_needs};Threads::Threads")
endif()
