target_sources(chaoslab_ui PRIVATE
    handout_dialog.cpp
    instrument.cpp
    instruments.cpp
    measure_menu.cpp
    protractor.cpp
    ruler.cpp
    stopwatch.cpp
)
