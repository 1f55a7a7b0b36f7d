target_sources(chaoslab_ui PRIVATE
    presentation.cpp
    presented_picker.cpp
    presenter.cpp
    hidden_layout.cpp
)
