target_sources(chaoslab_ui PRIVATE
    offer_bar.cpp
    panel_contents.cpp
    panel_grid.cpp
    scene_values.cpp
    study_figure.cpp
    study_form.cpp
    study_names.cpp
    study_page.cpp
    study_panel.cpp
    study_queue.cpp
    study_table_dialog.cpp
    study_tabs.cpp
    study_view.cpp
)
