# Each folder adds its own sources.
add_library(chaoslab_ui STATIC)
set_target_properties(chaoslab_ui PROPERTIES AUTOMOC ON)
target_link_libraries(chaoslab_ui PUBLIC chaoslab_io Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(chaoslab_ui PRIVATE precompiled.hpp)
chaoslab_embed(chaoslab_ui icons/*.svg theme/*)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(chaoslab_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})

foreach(folder access charts editor equations export figures fit forms gallery import lab lessons manual measuring plot present scene sheets studies tasks theme timeline type widgets window)
    add_subdirectory(${folder})
    # CMake would otherwise not run moc on the classes that a folder adds to an existing build.
    configure_file(${folder}/CMakeLists.txt ${folder}/sources.stamp COPYONLY)
endforeach()
