# The installed programs, and CPack's settings for the installer.
install(TARGETS chaoslab chaoslab-window COMPONENT program)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt COMPONENT program)
set(CHAOSLAB_INSTALLED_PROGRAM ${CMAKE_INSTALL_BINDIR}/chaoslab.exe PARENT_SCOPE)

set(CPACK_GENERATOR NSIS)
set(CPACK_PACKAGE_INSTALL_DIRECTORY "Chaos Lab")
set(CPACK_PACKAGE_EXECUTABLES chaoslab-window "Chaos Lab")
set(CPACK_NSIS_DISPLAY_NAME "Chaos Lab")
set(CPACK_NSIS_PACKAGE_NAME "Chaos Lab")
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_SOURCE_DIR}/chaoslab.ico)
set(CPACK_NSIS_MUI_UNIICON ${CMAKE_CURRENT_SOURCE_DIR}/chaoslab.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\chaoslab-window.exe]])
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_MODIFY_PATH ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)

# SHCTX is the machine's registry or the user's, whichever the installation is for.
function(add_file_type ending id name)
    set(ending_key "SHCTX 'Software\\Classes\\.${ending}'")
    set(class "Software\\Classes\\${id}")
    set(program [[$INSTDIR\bin\chaoslab-window.exe]])
    set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS "${CPACK_NSIS_EXTRA_INSTALL_COMMANDS}
        WriteRegStr ${ending_key} '' '${id}'
        WriteRegStr SHCTX '${class}' '' '${name}'
        WriteRegStr SHCTX '${class}\\DefaultIcon' '' '${program},0'
        WriteRegStr SHCTX '${class}\\shell\\open\\command' '' '\"${program}\" --from-desktop \"%1\"'" PARENT_SCOPE)
    set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "${CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS}
        DeleteRegKey SHCTX '${class}'
        ReadRegStr $0 ${ending_key} ''
        StrCmp $0 '${id}' 0 +3
        DeleteRegValue ${ending_key} ''
        DeleteRegKey /ifempty ${ending_key}" PARENT_SCOPE)
endfunction()
add_file_type(chaoslab ChaosLab.Experiment "Chaos Lab experiment")
add_file_type(eqs ChaosLab.Equations "Chaos Lab equations")
foreach(step INSTALL UNINSTALL) # SHCNE_ASSOCCHANGED makes the Explorer look again
    string(APPEND CPACK_NSIS_EXTRA_${step}_COMMANDS "\nSystem::Call 'shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)'")
endforeach()

get_target_property(CPACK_CHAOSLAB_DEPLOY_QT Qt6::windeployqt LOCATION)
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
list(TRANSFORM CMAKE_PREFIX_PATH APPEND /bin OUTPUT_VARIABLE CPACK_CHAOSLAB_LIBRARY_FOLDERS)
list(APPEND CPACK_CHAOSLAB_LIBRARY_FOLDERS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${compiler_folder})
set(CPACK_CHAOSLAB_OBJDUMP ${CMAKE_OBJDUMP})
include(../standalone_package.cmake)
