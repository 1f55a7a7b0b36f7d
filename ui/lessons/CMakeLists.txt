target_sources(chaoslab_ui PRIVATE
    lesson_editor.cpp
    lesson_guide.cpp
    lesson_panel.cpp
)
