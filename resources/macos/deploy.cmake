# Run by CPack on the staged bundle: adds Qt, and every other library that macOS does not have.
set(bundle "${CPACK_TEMPORARY_DIRECTORY}/Chaos Lab.app")

# The verbs that draw need the offscreen plugin, which macdeployqt leaves out.
file(REAL_PATH ${CPACK_CHAOSLAB_QT_PLUGINS}/platforms/libqoffscreen.dylib offscreen)
file(INSTALL ${offscreen} DESTINATION ${bundle}/Contents/PlugIns/platforms)
foreach(catalogue ${CPACK_CHAOSLAB_QT_CATALOGUES})
    file(REAL_PATH ${catalogue} catalogue) # Homebrew's are links
    file(INSTALL ${catalogue} DESTINATION ${bundle}/Contents/Resources/translations)
endforeach()
file(WRITE ${bundle}/Contents/Resources/qt.conf "[Paths]\nPlugins = PlugIns\nTranslations = Resources/translations\n")

# Apple's own processors run nothing that is not signed, if only by nobody.
execute_process(COMMAND ${CPACK_CHAOSLAB_DEPLOY_QT} ${bundle} -codesign=- -libpath=${CPACK_CHAOSLAB_QT_LIBRARIES}
                        -executable=${bundle}/Contents/PlugIns/platforms/libqoffscreen.dylib
                COMMAND_ERROR_IS_FATAL ANY)
