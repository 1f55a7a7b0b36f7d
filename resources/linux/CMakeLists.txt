# What a Linux desktop and shell need beside the program, and the Debian packages.

if(CHAOSLAB_HOMEPAGE)
    string(REPLACE "&" "&amp;" homepage_element "${CHAOSLAB_HOMEPAGE}")
    set(homepage_element "<url type=\"homepage\">${homepage_element}</url>")
endif()
configure_file(metainfo.xml.in metainfo.xml @ONLY)

set(share ${CMAKE_INSTALL_DATAROOTDIR})
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS chaoslab)
set(CHAOSLAB_INSTALLED_PROGRAM ${CMAKE_INSTALL_BINDIR}/chaoslab PARENT_SCOPE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
install(FILES chaoslab.desktop DESTINATION ${share}/applications)
install(FILES ../icons/chaoslab.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES file-type.xml DESTINATION ${share}/mime/packages RENAME chaoslab.xml)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/metainfo.xml DESTINATION ${share}/metainfo
        RENAME ${CHAOSLAB_APPSTREAM_ID}.metainfo.xml)
install(FILES completion.bash DESTINATION ${share}/bash-completion/completions RENAME chaoslab)

# The man page comes from running the program.
if(NOT CMAKE_CROSSCOMPILING)
    set(man_page ${CMAKE_CURRENT_BINARY_DIR}/chaoslab.1)
    add_custom_command(OUTPUT ${man_page} DEPENDS chaoslab man_page.cmake man_page.in VERBATIM
                       COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:chaoslab> -DDATE=${release_date}
                               -DPAGE=${man_page} -P ${CMAKE_CURRENT_SOURCE_DIR}/man_page.cmake)
    add_custom_target(man_page ALL DEPENDS ${man_page})
    add_dependencies(installable man_page)
    install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

include(debian/packages.cmake)
