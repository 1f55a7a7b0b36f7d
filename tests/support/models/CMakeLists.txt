# Systems that exist only for tests. They are optimised as the core is, because the solvers are templates.
add_library(test_models STATIC henon_map.cpp rotor_chain.cpp)
target_link_libraries(test_models PUBLIC chaoslab_io PRIVATE Boost::headers)
add_per_set_sources(test_models rotor_chain_per_set.cpp)

file(GLOB_RECURSE presets CONFIGURE_DEPENDS presets/*.chaoslab)
qt_add_resources(test_models test_presets PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${presets})
