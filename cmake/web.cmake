# What the browser's build makes: the site, and for Node the command line and the playthroughs.

set(page "${PROJECT_SOURCE_DIR}/app/platform/web")
set(site "${PROJECT_BINARY_DIR}/site")
set(locks "${PROJECT_SOURCE_DIR}/engine/system/web/locks.js")
# `main` runs on a worker, so that it may wait, and start threads at any time.
set(common -sPROXY_TO_PTHREAD -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=128MB -sMAXIMUM_MEMORY=2GB
           -sSTACK_SIZE=8MB -sDEFAULT_PTHREAD_STACK_SIZE=4MB -Wno-pthreads-mem-growth -Wno-version-check
           "--js-library=${locks}")

file(GLOB platform CONFIGURE_DEPENDS "${page}/*.cpp")
add_executable(borough app/main.cpp app/shell/dashboard_main.cpp app/shell/frames.cpp ${platform})
borough_compile_by_folder(borough)
target_link_libraries(borough PRIVATE borough_ui)
target_link_options(borough PRIVATE ${common} "--js-library=${page}/library.js" -sPTHREAD_POOL_SIZE=4
  -sEXPORT_ES6 -sINVOKE_RUN=0 -sENVIRONMENT=web,worker -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sEXPORTED_FUNCTIONS=_main,_free,_post_page_event -sEXPORTED_RUNTIME_METHODS=FS,callMain,stringToNewUTF8)
set_target_properties(borough PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${site}"
                                         LINK_DEPENDS "${locks};${page}/library.js")

# The same commands and tests as on the desktop, on the machine's own files.
add_executable(playthroughs EXCLUDE_FROM_ALL tests/engine/playthroughs_test.cpp)
target_compile_definitions(playthroughs PRIVATE DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
                                                BOROUGH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(playthroughs PRIVATE borough_engine)
foreach(program playthroughs borough-cli)
  target_link_options(${program} PRIVATE ${common} -sNODERAWFS -sEXIT_RUNTIME -sENVIRONMENT=node,worker)
endforeach()
