file(GLOB verbs CONFIGURE_DEPENDS verbs/*.cpp)
add_executable(chaoslab
    application.cpp
    data_flags.cpp
    figure_flags.cpp
    figure_output.cpp
    help.cpp
    interruption.cpp
    invocation.cpp
    main.cpp
    study_command.cpp
    study_output.cpp
    study_verb.cpp
    terminal.cpp
    verb.cpp
    ${verbs}
)
target_link_libraries(chaoslab PRIVATE chaoslab_ui)
target_compile_definitions(chaoslab PRIVATE CHAOSLAB_VERSION="${PROJECT_VERSION}")
# The files are small and share heavy headers, so they compile several times faster as one.
set_target_properties(chaoslab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD ON
                                          UNITY_BUILD_BATCH_SIZE 0)

# With a Qt from outside the system's folders, the installed program must still find it.
set_target_properties(chaoslab PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS chaoslab COMPONENT program)
