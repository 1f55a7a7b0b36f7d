target_sources(chaoslab_ui PRIVATE
    study_figure.cpp
    study_form.cpp
    study_marks.cpp
    study_names.cpp
    study_page.cpp
    study_table_dialog.cpp
    study_tabs.cpp
    study_view.cpp
)
