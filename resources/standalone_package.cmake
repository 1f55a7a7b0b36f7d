# CPack's settings for a package of the program alone that brings its own libraries, as on Windows and macOS.
# The including folder's deploy.cmake adds them.
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} program /)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/deploy.cmake)
set(CPACK_PACKAGE_VENDOR "The Chaos Lab developers")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# Qt's own buttons and dialogs, in each language that the program has.
list(TRANSFORM CHAOSLAB_LANGUAGES REPLACE ".+" "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_\\0.qm"
     OUTPUT_VARIABLE CPACK_CHAOSLAB_QT_CATALOGUES)
include(CPack)
