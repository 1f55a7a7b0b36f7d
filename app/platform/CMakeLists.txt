# Apart from the program, so that it can be built and tried where there is no Qt.
add_library(chaoslab_platform STATIC $<IF:$<BOOL:${WIN32}>,windows.cpp,posix.cpp>)
target_include_directories(chaoslab_platform PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(chaoslab_platform PRIVATE Threads::Threads)
