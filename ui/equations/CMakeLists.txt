target_sources(chaoslab_ui PRIVATE
    equation_sheet.cpp
    typesetter.cpp
)
