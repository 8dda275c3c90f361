# All but the window, so that tests can drive it with no display.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/app/(main|platform/window)\\.cpp$")
add_library(borough_ui STATIC ${sources})
target_compile_definitions(borough_ui PUBLIC IMGUI_DEFINE_MATH_OPERATORS)
target_link_libraries(borough_ui PUBLIC borough_flags imgui::imgui implot::implot PRIVATE PNG::PNG)
borough_embed_font(borough_ui kRegularFont Ubuntu-R.ttf)
borough_embed_font(borough_ui kBoldFont Ubuntu-M.ttf)
borough_embed_font(borough_ui kCodeFont SourceCodePro-Regular.ttf)

add_executable(borough main.cpp platform/window.cpp)
target_compile_definitions(borough PRIVATE GLFW_INCLUDE_NONE)
target_link_libraries(borough PRIVATE borough_ui glfw glad::glad)
