# Checks that need no Qt, so that they run wherever the core can be built. See docs/testing.md.
add_executable(core_check core_check.cpp)
target_link_libraries(core_check PRIVATE chaoslab_core)
set(sets baseline)
if(CHAOSLAB_WIDER_SETS)
    list(APPEND sets avx2 avx512)
endif()
foreach(set ${sets})
    add_test(NAME core_check_${set} COMMAND core_check)
    set_tests_properties(core_check_${set} PROPERTIES TIMEOUT 600 ENVIRONMENT CHAOSLAB_SIMD=${set})
endforeach()

add_executable(console_check console_check.cpp)
target_link_libraries(console_check PRIVATE chaoslab_platform)
if(WIN32)
    add_windows_resources(console_check)
endif()
add_test(NAME console_check
         COMMAND ${CMAKE_COMMAND} "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}" -DPROGRAM=$<TARGET_FILE:console_check>
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/console_check.cmake)

get_directory_property(suites TESTS)
set_tests_properties(${suites} PROPERTIES LABELS core)
