# CPack's settings for two packages: chaoslab and libchaoslab-dev.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "${CHAOSLAB_MAINTAINER}")
set(CPACK_PACKAGE_VENDOR "The Chaos Lab developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/follow_policy.cmake)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
if(CHAOSLAB_HOMEPAGE)
    set(CPACK_DEBIAN_PACKAGE_HOMEPAGE "${CHAOSLAB_HOMEPAGE}")
endif()

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME chaoslab)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
"laboratory for chaotic motion
Chaos Lab simulates the double pendulum, the Lorenz water wheel and their
relatives, in a window or from a shell. It draws bifurcation diagrams,
sections and spectra, fits models to measurements, and exports tables,
figures and animations.")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
# What is loaded as it runs, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, fonts-inter, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS ffmpeg)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SUGGESTS bash-completion)
# From Qt 6.7 on, Debian has the SVG plugins in a package of their own.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.7)
    string(APPEND CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS ", qt6-svg-plugins")
endif()

set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_NAME libchaoslab-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEVELOPMENT_DESCRIPTION
"laboratory for chaotic motion - development files
The systems, solvers and studies of Chaos Lab as static C++ libraries, with
their headers, a CMake package and an example.")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS "qt6-base-dev (>= ${Qt6_VERSION_MAJOR}.${Qt6_VERSION_MINOR})")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_RECOMMENDS "cmake, g++")

set(CPACK_CHAOSLAB_RELEASE_DATE ${release_date})
include(CPack)
