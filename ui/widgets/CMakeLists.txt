target_sources(chaoslab_ui PRIVATE
    overlay_widget.cpp
    markdown_view.cpp
    number_field.cpp
    panel.cpp
    typing.cpp
)
