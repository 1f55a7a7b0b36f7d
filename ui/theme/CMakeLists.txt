target_sources(chaoslab_ui PRIVATE
    contrast.cpp
    disc_stamps.cpp
    named_themes.cpp
    style.cpp
    style_sheet.cpp
    theme.cpp
)
