target_sources(chaoslab_ui PRIVATE
    lesson_band.cpp
    lesson_buttons.cpp
    lesson_editor.cpp
    lesson_guide.cpp
    lesson_panel.cpp
    lesson_text.cpp
    page_flow.cpp
    worksheet.cpp
    worksheet_export.cpp
)
