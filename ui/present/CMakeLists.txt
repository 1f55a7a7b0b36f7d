target_sources(chaoslab_ui PRIVATE
    blank_screen.cpp
    hidden_layout.cpp
    pen_layer.cpp
    presentation.cpp
    presented_picker.cpp
    presenter.cpp
    presenting_tools.cpp
)
