# Installs the core as the CMake package ChaosLab.

# What users may rely on. docs/library.md lists the same.
set(public_headers
    io/scenario_file.hpp io/sources.hpp io/trajectory_table.hpp
    run/scenario.hpp run/settings.hpp run/simulation.hpp studies/study_job.hpp systems/registry.hpp)
# What those include. None may need Boost, Eigen or xsimd, and only those in io/ may need Qt.
set(included_headers
    io/csv_writer.hpp math/camera.hpp math/geometry.hpp math/units.hpp
    model/cancellation.hpp model/description.hpp model/ensemble.hpp model/figure_spec.hpp model/ink.hpp model/key.hpp model/method.hpp model/picture.hpp
    model/shared.hpp model/sheet.hpp model/study.hpp model/system.hpp model/trajectory.hpp model/values.hpp model/view.hpp
    run/run.hpp studies/study_plot.hpp text/errors.hpp text/text.hpp)
foreach(header ${public_headers} ${included_headers})
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/chaoslab/core/${folder} COMPONENT development)
endforeach()

target_compile_features(chaoslab_core INTERFACE cxx_std_20)
# Users write <chaoslab/core/...>, and the headers name each other "core/...".
target_include_directories(chaoslab_core INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
                                                   $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/chaoslab>)

# Each library is exported by itself, so that the core can be used where there is no Qt.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ChaosLab)
foreach(library ${libraries})
    set_target_properties(chaoslab_${library} PROPERTIES EXPORT_NAME ${library})
    get_property(resources TARGET chaoslab_${library} PROPERTY CHAOSLAB_RESOURCE_TARGETS)
    install(TARGETS chaoslab_${library} ${resources} EXPORT ChaosLab-${library}
            ARCHIVE COMPONENT development
            OBJECTS COMPONENT development DESTINATION ${CMAKE_INSTALL_LIBDIR}/chaoslab)
    install(EXPORT ChaosLab-${library} NAMESPACE ChaosLab:: DESTINATION ${package_folder} COMPONENT development)
endforeach()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(ChaosLabConfigVersion.cmake COMPATIBILITY SameMajorVersion)
configure_file(ChaosLabConfig.cmake.in ChaosLabConfig.cmake @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/ChaosLabConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/ChaosLabConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT development)
install(FILES ${PROJECT_SOURCE_DIR}/docs/example/CMakeLists.txt ${PROJECT_SOURCE_DIR}/docs/example/twins.cpp
        DESTINATION ${CMAKE_INSTALL_DOCDIR}/example COMPONENT development)
