find_path(CGIF_INCLUDE_DIR cgif.h REQUIRED)
find_library(CGIF_LIBRARY cgif REQUIRED)
target_include_directories(chaoslab_ui SYSTEM PRIVATE ${CGIF_INCLUDE_DIR})
target_link_libraries(chaoslab_ui PRIVATE ${CGIF_LIBRARY})

pkg_check_modules(HarfBuzz REQUIRED IMPORTED_TARGET GLOBAL harfbuzz-subset>=4)
target_link_libraries(chaoslab_ui PRIVATE PkgConfig::HarfBuzz)

target_sources(chaoslab_ui PRIVATE
    animation.cpp
    data_dialog.cpp
    export_dialog.cpp
    exporter.cpp
    figure_dialog.cpp
    figure_format.cpp
    figure_preview.cpp
    figure_size.cpp
    gif_encoder.cpp
    gif_palette.cpp
    mp4_encoder.cpp
    page_fields.cpp
    pdf_colours.cpp
    pdf_text.cpp
    picture_style.cpp
    still_image.cpp
    svg_fonts.cpp
    vector_picture.cpp
)
