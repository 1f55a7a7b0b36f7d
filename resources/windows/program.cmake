enable_language(RC)

# Gives a program its icon, its version and the manifest that makes its arguments and paths UTF-8.
function(add_windows_resources target)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/chaoslab.rc.in ${target}.rc @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    target_link_options(${target} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endfunction()
