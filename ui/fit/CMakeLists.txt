target_sources(chaoslab_ui PRIVATE
    fit_choices.cpp
    fit_dialog.cpp
    fit_figure.cpp
)
