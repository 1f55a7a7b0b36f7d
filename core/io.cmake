# Files in and out: the only part of the core that uses Qt, and only Qt Core.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS io/*.cpp)
add_library(chaoslab_io STATIC ${sources})
find_package(ICU REQUIRED COMPONENTS uc i18n)
pkg_check_modules(Containers REQUIRED IMPORTED_TARGET GLOBAL libzip libgsf-1)
# Nothing in the public headers leads to an archive or a workbook, so their users need neither library.
target_link_libraries(chaoslab_io PUBLIC chaoslab_core Qt6::Core
                      PRIVATE ICU::i18n ICU::uc "$<BUILD_INTERFACE:Boost::headers;PkgConfig::Containers>")
target_compile_definitions(chaoslab_io PRIVATE QT_NO_KEYWORDS) # GLib has a member named "signals"
chaoslab_embed(chaoslab_io presets/*.chaoslab lessons/*.chaoslab systems/*)
chaoslab_embed_translations(chaoslab_io)
