# The bundle, and CPack's settings for the disk image. The bundle is put together as it is installed, so that
# the program in the build folder is build/chaoslab here too.
set(CHAOSLAB_BUNDLE_ID local.chaoslab CACHE STRING "The bundle's id, best under a domain of the packager's")

list(TRANSFORM CHAOSLAB_LANGUAGES REPLACE ".+" "<string>\\0</string>" OUTPUT_VARIABLE language_elements)
list(JOIN language_elements "" language_elements)
configure_file(Info.plist.in Info.plist @ONLY)

set(contents "Chaos Lab.app/Contents")
set_target_properties(chaoslab PROPERTIES INSTALL_RPATH @executable_path/../Frameworks) # Homebrew's plugins use @rpath
install(TARGETS chaoslab DESTINATION ${contents}/MacOS COMPONENT program)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Info.plist DESTINATION ${contents} COMPONENT program)
install(FILES chaoslab.icns ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${contents}/Resources COMPONENT program)
set(CHAOSLAB_INSTALLED_PROGRAM ${contents}/MacOS/chaoslab PARENT_SCOPE)

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME "Chaos Lab")
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
get_target_property(CPACK_CHAOSLAB_DEPLOY_QT Qt6::macdeployqt LOCATION)
set(CPACK_CHAOSLAB_QT_PLUGINS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})
set(CPACK_CHAOSLAB_QT_LIBRARIES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBS})
include(../standalone_package.cmake)
