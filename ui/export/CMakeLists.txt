find_package(GIF 5.1 REQUIRED)
set_target_properties(GIF::GIF PROPERTIES IMPORTED_GLOBAL ON)
target_link_libraries(chaoslab_ui PRIVATE GIF::GIF)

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
