target_sources(chaoslab_ui PRIVATE
    document.cpp
    lab.cpp
    player.cpp
    preferences.cpp
)
