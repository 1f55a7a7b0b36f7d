target_sources(chaoslab_ui PRIVATE
    appearance_menus.cpp
    choosers.cpp
    docks.cpp
    document_files.cpp
    help.cpp
    language.cpp
    language_menu.cpp
    launch.cpp
    main_window.cpp
    main_window_classroom.cpp
    main_window_menus.cpp
    notice.cpp
    recovery.cpp
    tool_bar.cpp
    window_figure.cpp
    window_host.cpp
)
