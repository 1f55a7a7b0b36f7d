target_sources(chaoslab_ui PRIVATE
    accessible_views.cpp
    keyboard_focus.cpp
    scene_keys.cpp
)
