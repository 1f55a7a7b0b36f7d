target_sources(chaoslab_ui PRIVATE
    file_choice.cpp
    keys.cpp
    markdown.cpp
    markdown_view.cpp
    number_field.cpp
    overlay_widget.cpp
    panel.cpp
    typing.cpp
)
