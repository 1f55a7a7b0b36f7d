add_test(NAME install
         COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DCONFIG=$<CONFIG> -DVERSION=${PROJECT_VERSION}
                 -DSETTINGS=${CMAKE_CURRENT_BINARY_DIR}/settings.cmake -P ${CMAKE_CURRENT_SOURCE_DIR}/check.cmake)
set_tests_properties(install PROPERTIES TIMEOUT 600)

# The libraries are static, so their users are built with the same tools and flags, a sanitizer's among them.
set(settings "")
foreach(name CMAKE_GENERATOR CMAKE_CXX_COMPILER CMAKE_CXX_FLAGS CMAKE_EXE_LINKER_FLAGS CMAKE_PREFIX_PATH Qt6_DIR
             CHAOSLAB_INSTALLED_PROGRAM CMAKE_INSTALL_DATAROOTDIR CMAKE_INSTALL_DOCDIR CMAKE_INSTALL_LIBDIR)
    string(APPEND settings "set(${name} [[${${name}}]] CACHE STRING \"\")\n")
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/settings.cmake "${settings}")
