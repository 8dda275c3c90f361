# What `cmake --install` lays down. The component `programs` runs with nothing else from this tree;
# `engine` adds what an outside project needs for find_package(Borough).

set(package "${CMAKE_CURRENT_LIST_DIR}")
set(programs borough-cli)
if(BOROUGH_DASHBOARD)
  list(APPEND programs borough)
  install(FILES "${package}/borough-sandbox.desktop" DESTINATION share/applications
          COMPONENT programs)
  install(FILES "${package}/borough-sandbox.svg" DESTINATION share/icons/hicolor/scalable/apps
          COMPONENT programs)
endif()
set_target_properties(${programs} PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/borough")
install(TARGETS ${programs} RUNTIME DESTINATION bin COMPONENT programs)
install(FILES README.md CONTRIBUTING.md DESTINATION share/doc/borough-sandbox COMPONENT programs)
install(DIRECTORY docs DESTINATION share/doc/borough-sandbox COMPONENT programs)
install(FILES third_party/NOTICES.md DESTINATION share/doc/borough-sandbox/third_party
        COMPONENT programs)
install(DIRECTORY tools/examples DESTINATION share/doc/borough-sandbox/tools COMPONENT programs
        PATTERN __pycache__ EXCLUDE)

list(TRANSFORM programs PREPEND "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/" OUTPUT_VARIABLE program_files)
configure_file("${package}/bundle.cmake.in" bundle.cmake @ONLY)
install(SCRIPT "${PROJECT_BINARY_DIR}/bundle.cmake" COMPONENT programs)

install(TARGETS borough_engine borough_commands ARCHIVE DESTINATION lib/borough COMPONENT engine)
install(FILES tools/cli/cli_main.h DESTINATION include/borough/tools/cli COMPONENT engine)
if(BOROUGH_DASHBOARD)
  install(TARGETS borough_session borough_ui borough_desktop ARCHIVE DESTINATION lib/borough
          COMPONENT engine)
  install(FILES app/shell/dashboard_main.h DESTINATION include/borough/app/shell COMPONENT engine)
endif()
install(DIRECTORY engine DESTINATION include/borough COMPONENT engine FILES_MATCHING PATTERN *.h)
get_target_property(json_headers nlohmann_json::nlohmann_json INTERFACE_INCLUDE_DIRECTORIES)
list(GET json_headers 0 json_headers)
install(DIRECTORY "${json_headers}/nlohmann" DESTINATION include/borough COMPONENT engine)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(BoroughConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${package}/BoroughConfig.cmake" "${PROJECT_BINARY_DIR}/BoroughConfigVersion.cmake"
        DESTINATION lib/cmake/Borough COMPONENT engine)
