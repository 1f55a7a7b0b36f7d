# Arguments must arrive as UTF-8, output leave unchanged, and an interrupt be first noted and then obeyed.
#   cmake -DPROGRAM=FILE [-DEMULATOR=COMMAND] -P console_check.cmake
cmake_minimum_required(VERSION 3.22)
set(word "θ₁ é 混沌")
execute_process(COMMAND ${EMULATOR} ${PROGRAM} ${word} OUTPUT_FILE console_check.txt RESULT_VARIABLE status)

file(READ console_check.txt bytes HEX)
string(HEX "${word}\nfile interrupted\n" expected)
if(NOT bytes STREQUAL expected)
    message(FATAL_ERROR "Expected the bytes\n${expected}\nbut got\n${bytes}")
endif()
# CMake gives words for a signal or an exception. Wine keeps the last byte of STATUS_CONTROL_C_EXIT.
if(status MATCHES "^[0-9]+$" AND NOT status EQUAL 58)
    message(FATAL_ERROR "It did not end as interrupted, but with the status ${status}.")
endif()
