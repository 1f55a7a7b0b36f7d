# Installs a build, moves it, and uses the program and the libraries from there.
#   cmake -DBUILD=FOLDER -DCONFIG=TYPE -DVERSION=X.Y.Z -DSETTINGS=FILE -P check.cmake
cmake_minimum_required(VERSION 3.22)
include(${SETTINGS})
set(scratch ${BUILD}/tests/install/scratch)
set(prefix "${scratch}/moved prefix")
file(REMOVE_RECURSE ${scratch})
file(MAKE_DIRECTORY ${scratch}/elsewhere)

# Sets `output`.
function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${scratch}/elsewhere
                    RESULT_VARIABLE failed OUTPUT_VARIABLE output ERROR_VARIABLE errors)
    if(failed)
        message(FATAL_ERROR "${ARGN}\nfailed: ${failed}\n${output}${errors}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect_output pattern)
    if(NOT output MATCHES "${pattern}")
        message(FATAL_ERROR "Expected ${pattern}, but got:\n${output}")
    endif()
endfunction()

function(build_and_run name source)
    run(${CMAKE_COMMAND} -S ${source} -B ${name} -G ${CMAKE_GENERATOR} -C ${SETTINGS}
        -DChaosLab_DIR=${prefix}/${CMAKE_INSTALL_LIBDIR}/cmake/ChaosLab ${ARGN})
    run(${CMAKE_COMMAND} --build ${name})
    run(${scratch}/elsewhere/${name}/${name})
    set(output "${output}" PARENT_SCOPE)
endfunction()

# One component at a time, which leaves alone the install_manifest.txt of a real installation.
set(ENV{DESTDIR} ${scratch}/staged)
foreach(component program development)
    run(${CMAKE_COMMAND} --install ${BUILD} --config ${CONFIG} --component ${component} --prefix /prefix)
endforeach()
file(RENAME ${scratch}/staged/prefix ${prefix})

set(program ${prefix}/${CHAOSLAB_INSTALLED_PROGRAM})
run(${program} --version)
expect_output("^chaoslab ${VERSION}\n$")
run(${program} render lorenz/butterfly --duration 1 --size 320x240 -o scene.svg)
file(READ ${scratch}/elsewhere/scene.svg output)
expect_output("<svg .*</svg>")

if(CMAKE_HOST_UNIX AND NOT CMAKE_HOST_APPLE)
    file(GLOB_RECURSE output ${prefix}/${CMAKE_INSTALL_DATAROOTDIR}/*)
    foreach(file applications/chaoslab.desktop bash-completion/completions/chaoslab hicolor/scalable/apps/chaoslab.svg
                 man1/chaoslab.1 metainfo/[^/]+.metainfo.xml mime/packages/chaoslab.xml)
        expect_output("/${file}(;|$)")
    endforeach()
endif()

# The example's pendulum is the program's, to the digits that rounding cannot touch.
run(${program} run double-pendulum/classic --from 5 --duration 5 --columns theta2)
expect_output("\n5,-?[0-9]+\\.[0-9]+")
string(REGEX MATCH "\n5,-?[0-9]+\\.[0-9][0-9][0-9][0-9][0-9][0-9]" row "${output}")
build_and_run(twins ${prefix}/${CMAKE_INSTALL_DOCDIR}/example)
expect_output("${row}")

# Below rho = 24 the Lorenz equations can settle at z = rho - 1.
build_and_run(core_alone ${CMAKE_CURRENT_LIST_DIR}/core_alone -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON)
expect_output("^9.000000\n11.000000\n$")

file(GLOB_RECURSE headers ${prefix}/*.hpp)
foreach(header ${headers})
    file(STRINGS ${header} leaks REGEX "#include <(boost|Eigen|unsupported|xsimd)/")
    if(leaks)
        message(FATAL_ERROR "${header} needs a library that the package does not ask for: ${leaks}")
    endif()
    file(STRINGS ${header} includes REGEX "#include \"")
    string(REGEX REPLACE "/core/[^/]+/[^/]+$" "" top ${header})
    list(TRANSFORM includes REPLACE "#include \"(.*)\".*" "\\1")
    foreach(included ${includes})
        if(NOT EXISTS ${top}/${included})
            message(FATAL_ERROR "${header} includes ${included}, which core/install.cmake does not install.")
        endif()
    endforeach()
endforeach()
file(REMOVE_RECURSE ${scratch})
