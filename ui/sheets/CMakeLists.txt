target_sources(chaoslab_ui PRIVATE
    sheet_controls.cpp
    sheet_figure.cpp
    sheet_grid.cpp
    sheet_plots.cpp
    sheet_view.cpp
    sheet_words.cpp
    sheets.cpp
)
