# Qt gives the resources of a static library a target of their own, which has to be installed with it.
function(chaoslab_add_resources target)
    qt_add_resources(${target} ${ARGN} OUTPUT_TARGETS made)
    set_property(TARGET ${target} APPEND PROPERTY CHAOSLAB_RESOURCE_TARGETS ${made})
endfunction()

# Compiles the files of this folder that match the patterns into a target, under ":/".
function(chaoslab_embed target)
    list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    chaoslab_add_resources(${target} ${target}_resources PREFIX / BASE ${CMAKE_CURRENT_FUNCTION_LIST_DIR} FILES ${files})
endfunction()

find_program(LRELEASE NAMES lrelease lrelease-qt6 HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
find_program(LUPDATE NAMES lupdate lupdate-qt6 HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)

file(GLOB languages CONFIGURE_DEPENDS translations/*.ts)
list(TRANSFORM languages REPLACE ".*/chaoslab_(.+)\\.ts$" "\\1")
set(CHAOSLAB_LANGUAGES ${languages} PARENT_SCOPE)

# Compiles every translations/*.ts into a target, under ":/translations".
function(chaoslab_embed_translations target)
    foreach(language ${CHAOSLAB_LANGUAGES})
        set(catalogue ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/translations/chaoslab_${language}.ts)
        set(compiled ${CMAKE_CURRENT_BINARY_DIR}/chaoslab_${language}.qm)
        add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} VERBATIM
                           COMMAND ${LRELEASE} -silent -nounfinished ${catalogue} -qm ${compiled})
        list(APPEND files ${compiled})
    endforeach()
    chaoslab_add_resources(${target} ${target}_translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${files})
endfunction()

add_custom_target(translations VERBATIM
                  COMMAND ${CMAKE_COMMAND} -DLUPDATE=${LUPDATE} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/translations.scratch
                          -P ${CMAKE_CURRENT_SOURCE_DIR}/translations/update.cmake)
