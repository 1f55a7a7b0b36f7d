target_sources(chaoslab_ui PRIVATE
    figure_access.cpp
    figure_editor.cpp
    part_form.cpp
    part_forms.cpp
)
