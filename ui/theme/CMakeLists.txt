target_sources(chaoslab_ui PRIVATE
    clip.cpp
    disc_stamps.cpp
    named_themes.cpp
    paper.cpp
    style.cpp
    theme.cpp
)
