target_sources(chaoslab_ui PRIVATE
    class_dialog.cpp
    estimate_dialog.cpp
    handout_dialog.cpp
    instrument.cpp
    instruments.cpp
    measure_menu.cpp
    protractor.cpp
    ruler.cpp
    stopwatch.cpp
)
