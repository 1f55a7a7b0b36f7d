target_sources(chaoslab_ui PRIVATE
    inline_formulas.cpp
    latex.cpp
    latex_symbols.cpp
    mixed_text.cpp
    type_box.cpp
    type_shapes.cpp
)
