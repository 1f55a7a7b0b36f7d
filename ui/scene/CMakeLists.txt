target_sources(chaoslab_ui PRIVATE
    captions.cpp
    copies_painter.cpp
    energy_bar.cpp
    measured_ghost.cpp
    pixel_painter.cpp
    scene_figure.cpp
    scene_menu.cpp
    scene_painter.cpp
    scene_view.cpp
    shape_painter.cpp
    symbol_painter.cpp
    trail_painter.cpp
    viewport.cpp
)
