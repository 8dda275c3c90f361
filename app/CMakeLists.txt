# The match and its workers know nothing of the screen, so they are tested without one too.
file(GLOB session CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" session/*.cpp)
add_library(borough_session STATIC ${session})
target_link_libraries(borough_session PUBLIC borough_engine)
borough_compile_by_folder(borough_session)
if(NOT BOROUGH_DASHBOARD)
  return()
endif()

# All but the window and the speaker, so that tests can drive it with no display.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
set(desktop shell/dashboard_main.cpp shell/frames.cpp platform/keyboard.cpp platform/sound_server.cpp
            platform/speaker.cpp platform/window.cpp)
list(REMOVE_ITEM sources ${session} ${desktop} main.cpp)
list(FILTER sources EXCLUDE REGEX "^platform/web/")
if(EMSCRIPTEN)
  list(REMOVE_ITEM sources platform/png.cpp)
endif()
add_library(borough_ui STATIC ${sources})
target_compile_definitions(borough_ui PUBLIC IMGUI_DEFINE_MATH_OPERATORS)
target_link_libraries(borough_ui PUBLIC borough_session imgui::imgui)
borough_compile_by_folder(borough_ui)
# A frame's time goes in ImGui and the driver, so optimising this code harder only slows the build.
if(NOT MSVC)
  target_compile_options(borough_ui PRIVATE $<$<CONFIG:Release>:-O1>)
endif()
borough_embed(borough_ui built_in_asset
  regular "${BOROUGH_FONT_Ubuntu-R}" bold "${BOROUGH_FONT_Ubuntu-M}"
  code "${BOROUGH_FONT_SourceCodePro-Regular}"
  icon "${PROJECT_SOURCE_DIR}/tools/package/borough-sandbox.png")

if(EMSCRIPTEN)
  return()
endif()
target_link_libraries(borough_ui PRIVATE PNG::PNG)
add_library(borough_desktop STATIC ${desktop})
target_compile_definitions(borough_desktop PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(borough_desktop PUBLIC borough_ui
                      PRIVATE glfw glad::glad SDL2::SDL2 ${CMAKE_DL_LIBS})

add_executable(borough main.cpp)
add_dependencies(programs borough)
target_link_libraries(borough PRIVATE borough_desktop)
