find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# Only this file knows where the trees are, so that ccache serves every other file in any checkout.
add_library(test_places STATIC support/places.cpp)
target_link_libraries(test_places PUBLIC chaoslab_io)
target_compile_definitions(test_places PRIVATE CHAOSLAB_SOURCE="${PROJECT_SOURCE_DIR}"
                                               CHAOSLAB_PROGRAM="${PROJECT_BINARY_DIR}/chaoslab${CMAKE_EXECUTABLE_SUFFIX}")

add_library(test_support STATIC support/markdown.cpp support/runs.cpp support/suite.cpp)
target_link_libraries(test_support PUBLIC test_places Qt6::Test)

set(timeout 600)
if(CMAKE_CROSSCOMPILING_EMULATOR)
    set(timeout 3600)
endif()

# One program for every *_test.cpp in the folders, because linking is slow; one CTest entry for each file.
function(add_test_program name)
    list(TRANSFORM ARGN APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    add_executable(${name} ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE test_support)
    target_precompile_headers(${name} PRIVATE <QTest> <span> <deque> <thread>)
    if(NOT MSVC)
        target_compile_options(${name} PRIVATE -O0) # the work is in the libraries
    endif()
    foreach(source ${sources})
        if(source MATCHES "([a-z0-9_]+)_test\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${name} ${CMAKE_MATCH_1})
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES TIMEOUT ${timeout})
            if(WIN32 AND name STREQUAL "ui_tests") # there they share the real focus and clipboard
                set_tests_properties(${CMAKE_MATCH_1} PROPERTIES RESOURCE_LOCK desktop)
            endif()
        endif()
    endforeach()
endfunction()

add_subdirectory(support/models)
add_test_program(core_tests core resources)
target_link_libraries(core_tests PRIVATE test_models Boost::headers)

# The suites that reach code compiled for each instruction set run again on the narrower ones.
set(narrower_sets "")
if(CHAOSLAB_WIDER_SETS)
    set(narrower_sets baseline avx2)
endif()
foreach(suite fast_copies kernel_conformance methods run_time_model sweep sweep_lanes sweep_measures taylor)
    foreach(set ${narrower_sets})
        add_test(NAME ${suite}_${set} COMMAND core_tests ${suite})
        set_tests_properties(${suite}_${set} PROPERTIES TIMEOUT ${timeout} ENVIRONMENT CHAOSLAB_SIMD=${set})
    endforeach()
endforeach()
if(CHAOSLAB_WIDER_SETS)
    foreach(target chaoslab_core test_models)
        add_test(NAME per_set_symbols_${target}
                 COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} "-DAvx2=$<TARGET_OBJECTS:chaoslab_Avx2_for_${target}>"
                         "-DAvx512=$<TARGET_OBJECTS:chaoslab_Avx512_for_${target}>"
                         -P ${CMAKE_CURRENT_SOURCE_DIR}/per_set_symbols.cmake)
    endforeach()
endif()

# `ctest -L core` runs the suites so far, which need only core_tests.
get_directory_property(suites TESTS)
set_tests_properties(${suites} PROPERTIES LABELS core)

foreach(layer core ui)
    add_test(NAME folder_cycles_${layer} COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/${layer}
                                                 -P ${CMAKE_CURRENT_SOURCE_DIR}/folder_cycles.cmake)
endforeach()

add_test(NAME translations_complete
         COMMAND ${CMAKE_COMMAND} -DLUPDATE=${LUPDATE} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/translations.scratch -DCHECK=ON
                 -P ${PROJECT_SOURCE_DIR}/resources/translations/update.cmake)

add_test_program(ui_tests ui app)
target_link_libraries(ui_tests PRIVATE chaoslab_ui Qt6::Svg)
if(NOT CMAKE_GLOBAL_AUTOGEN_TARGET) # the linter needs moc's output, and should not build the program for it
    add_dependencies(ui_tests installable)
endif()

add_subdirectory(install)
if(UNIX)
    add_test(NAME package_managers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/platforms/package_managers)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux) # it reads memory from /proc
    file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
    add_executable(chaoslab_bench ${sources})
    target_link_libraries(chaoslab_bench PRIVATE chaoslab_ui test_places Boost::headers)
else()
    # These are about what only Linux installs, or use its limits and its tools.
    set_tests_properties(completion film_encoder limits man_page manual_commands PROPERTIES DISABLED ON)
endif()

add_subdirectory(fuzz)
