target_sources(chaoslab_ui PRIVATE
    accessible_views.cpp
    focus_order.cpp
    focus_ring.cpp
    scene_keys.cpp
    scene_text.cpp
)
