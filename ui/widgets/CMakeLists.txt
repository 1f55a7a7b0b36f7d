target_sources(chaoslab_ui PRIVATE
    glass.cpp
    markdown_view.cpp
    number_field.cpp
    panel.cpp
    typing.cpp
)
