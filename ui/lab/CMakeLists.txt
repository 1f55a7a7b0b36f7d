target_sources(chaoslab_ui PRIVATE
    document.cpp
    gesture.cpp
    lab.cpp
    player.cpp
    preferences.cpp
)
