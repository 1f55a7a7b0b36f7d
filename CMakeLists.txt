cmake_minimum_required(VERSION 3.22)
project(chaoslab VERSION 1.0.0 LANGUAGES CXX)
set(release_date 2026-12-25)
include(GNUInstallDirs)

option(CHAOSLAB_TESTS "Build the tests and the benchmark" ON)
option(CHAOSLAB_CORE_ONLY "Build only ChaosLab::core, which needs no Qt" OFF)
option(CHAOSLAB_JOIN_FOLDERS "Compile each folder's sources as one, which halves the time of a full build" ON)
option(CHAOSLAB_WERROR "Treat warnings as errors" OFF)
set(CHAOSLAB_MAINTAINER "The Chaos Lab developers" CACHE STRING "Who makes the package, as NAME <ADDRESS>")
set(CHAOSLAB_HOMEPAGE "" CACHE STRING "A web page for the package and the AppStream data")
set(CHAOSLAB_APPSTREAM_ID chaoslab.desktop CACHE STRING "The AppStream id, best under a domain of the packager's")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj $<$<BOOL:${CHAOSLAB_WERROR}>:/WX>)
else()
    # -O3 doubles the time to compile and gains nothing measurable.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                        $<$<BOOL:${CHAOSLAB_WERROR}>:-Werror>)
    # GCC raises this one falsely, inside std::variant, std::optional and Odeint's scratch space.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64") # remarks on how GCC 9 passed arguments
        add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)
    endif()
    # Arm would fuse multiplications and additions where x86-64 cannot, and the two would round differently.
    add_compile_options(-ffp-contract=off)
endif()

if(MINGW)
    # The last flag is for GCC, which cannot align the stack for AVX on Windows (its bug 54412).
    add_compile_options(-Wa,-mbig-obj $<$<CXX_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>) # as much as Linux gives
    include(resources/windows/program.cmake)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT MSVC)
    # Without this setting ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

find_package(Boost 1.74 REQUIRED CONFIG)
find_package(Eigen3 REQUIRED NO_MODULE) # no version: Eigen 5 refuses a request for 3, and 3.4 one for a range
find_package(FastFloat REQUIRED CONFIG)
find_package(xsimd REQUIRED CONFIG)
# Some packages of xsimd name xtl as a library to link, though it is optional and has only headers.
set_target_properties(xsimd PROPERTIES INTERFACE_LINK_LIBRARIES "")
find_package(Threads REQUIRED)

add_subdirectory(app/platform EXCLUDE_FROM_ALL)
if(CHAOSLAB_CORE_ONLY)
    add_subdirectory(core)
    install(FILES LICENSE TYPE DOC COMPONENT development)
else()
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts Svg)
    find_package(PkgConfig REQUIRED)
    foreach(folder resources core ui app)
        add_subdirectory(${folder})
    endforeach()

    # All that `cmake --install` needs, without the tests.
    add_custom_target(installable)
    add_dependencies(installable chaoslab)
    if(WIN32)
        add_dependencies(installable chaoslab-window)
        add_subdirectory(resources/windows)
    elseif(APPLE)
        add_subdirectory(resources/macos)
    else()
        add_subdirectory(resources/linux)
    endif()
endif()

if(CHAOSLAB_TESTS)
    enable_testing()
    add_subdirectory(tests/platforms)
    if(NOT CHAOSLAB_CORE_ONLY)
        add_subdirectory(tests)
    endif()
endif()

# Most of a file's time goes to headers that its neighbours share. The solvers and the systems stay apart,
# because their speed depends on how much the compiler inlines in each, except for what only describes a system.
if(CHAOSLAB_JOIN_FOLDERS AND NOT CMAKE_UNITY_BUILD)
    foreach(target chaoslab_core chaoslab_io chaoslab_ui core_tests ui_tests chaoslab_bench)
        if(NOT TARGET ${target})
            continue()
        endif()
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
        get_target_property(sources ${target} SOURCES)
        get_target_property(base ${target} SOURCE_DIR)
        list(FILTER sources INCLUDE REGEX "\\.cpp$")
        foreach(source ${sources})
            cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${base})
            cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE place)
            cmake_path(GET place PARENT_PATH folder)
            if(place MATCHES "^core/systems/.*_(description|equations|picture|studies)\\.cpp$")
                set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP descriptions)
            elseif(folder MATCHES "^(core|ui|tests)(/|$)" AND NOT folder MATCHES "^core/(solvers|systems)")
                string(MAKE_C_IDENTIFIER ${folder} group)
                set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
            endif()
        endforeach()
    endforeach()
endif()
