file(GLOB sources CONFIGURE_DEPENDS *.cpp verbs/*.cpp)

# A program for Windows either has a console or never has one, so there it is built both ways.
set(programs chaoslab)
if(WIN32)
    list(APPEND programs chaoslab-window)
endif()

foreach(program ${programs})
    add_executable(${program} ${sources})
    target_link_libraries(${program} PRIVATE chaoslab_platform chaoslab_ui)
    target_compile_definitions(${program} PRIVATE CHAOSLAB_VERSION="${PROJECT_VERSION}")
    # The files are small and share heavy headers, so they compile several times faster as one.
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD ON
                                                UNITY_BUILD_BATCH_SIZE 0)
    # With a Qt from outside the system's folders, the installed program must still find it.
    set_target_properties(${program} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    if(WIN32)
        add_windows_resources(${program})
    endif()
endforeach()

if(MINGW)
    # With WIN32_EXECUTABLE, Qt would define `main` as a macro, and so rename every member of that name.
    target_link_options(chaoslab-window PRIVATE -mwindows)
elseif(WIN32)
    set_target_properties(chaoslab-window PROPERTIES WIN32_EXECUTABLE ON)
endif()
