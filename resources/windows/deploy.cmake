# Run by CPack on the staged files: adds Qt, and every other library that Windows does not have.
set(bin ${CPACK_TEMPORARY_DIRECTORY}/bin)

# The SVG icons need a plugin that nothing links to.
execute_process(COMMAND ${CPACK_CHAOSLAB_DEPLOY_QT} -svg --no-translations --no-opengl-sw --no-system-d3d-compiler
                        --skip-plugin-types generic,networkinformation,tls ${bin}/chaoslab.exe
                COMMAND_ERROR_IS_FATAL ANY)
file(COPY ${CPACK_CHAOSLAB_QT_CATALOGUES} DESTINATION ${bin}/translations)
file(WRITE ${bin}/qt.conf "[Paths]\nPlugins = .\nTranslations = translations\n")

set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
if(CPACK_CHAOSLAB_OBJDUMP)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND ${CPACK_CHAOSLAB_OBJDUMP})
endif()
file(GLOB plugins ${bin}/*/*.dll)
# A library that a plugin needs is found both in `bin` and where it came from, which is no conflict.
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${bin}/chaoslab.exe MODULES ${plugins}
     DIRECTORIES ${CPACK_CHAOSLAB_LIBRARY_FOLDERS}
     PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" POST_EXCLUDE_REGEXES "[Ss]ystem32"
     RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX found_twice)
file(COPY ${libraries} DESTINATION ${bin})
