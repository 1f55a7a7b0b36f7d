# shellcheck shell=bash
# Most of a checker's time goes to Qt's headers. Joining the sources reads those once for many files.

# SOURCE_FOLDER. Configures its build-lint, and builds nothing.
configure_joined_tree() {
    local tree=$1/build-lint
    cmake -S "$1" -B "$tree" -G Ninja -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=48 \
        -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON >/dev/null
    # Only moc's output is needed. CMake's own targets for it would first build the libraries.
    find "$tree" -name AutogenInfo.json -exec cmake -E cmake_autogen {} Release \; >/dev/null
}
