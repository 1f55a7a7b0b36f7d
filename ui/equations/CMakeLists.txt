target_sources(chaoslab_ui PRIVATE
    equation_sheet.cpp
    equations_panel.cpp
    type_box.cpp
    typesetter.cpp
)
