# Brings the .ts files of this folder up to date with the code, the presets and the lessons.
#   cmake -DLUPDATE=PROGRAM -DSCRATCH=FOLDER [-DCHECK=ON] -P update.cmake
# With CHECK it changes nothing, and fails if a language lacks a message.
cmake_minimum_required(VERSION 3.22)
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)

# lupdate reads no JSON, so the words of the scenario files are written out as C++.
set(content "")
file(GLOB_RECURSE scenarios RELATIVE ${root}/resources ${root}/resources/*.chaoslab)
foreach(scenario ${scenarios})
    file(READ ${root}/resources/${scenario} rest)
    while(rest MATCHES [=["(title|notes|text|question|answer|name)": *("[^"\]*(\\.[^"\]*)*")(.*)]=])
        set(field ${CMAKE_MATCH_1})
        set(rest "${CMAKE_MATCH_4}")
        string(JSON words GET "[${CMAKE_MATCH_2}]" 0)
        string(REGEX REPLACE [=[["\]]=] [=[\\\0]=] words "${words}")
        string(REPLACE "\n" [[\n]] words "${words}")
        string(APPEND content "//: ${scenario}: ${field}\nQT_TRANSLATE_NOOP(\"Presets and lessons\", \"${words}\");\n")
    endwhile()
endforeach()
file(WRITE ${SCRATCH}/content.cpp "${content}")

file(GLOB_RECURSE sources ${root}/app/*.[ch]pp ${root}/core/*.[ch]pp ${root}/ui/*.[ch]pp)
list(JOIN sources "\n" sources)
file(WRITE ${SCRATCH}/sources.txt "${sources}\n${SCRATCH}/content.cpp\n")

# lupdate remarks on every class that has a tr() without being a QObject, so it is heard only if it fails.
function(lupdate)
    execute_process(COMMAND ${LUPDATE} -locations none -no-obsolete ${ARGN}
                    RESULT_VARIABLE failed OUTPUT_VARIABLE remarks ERROR_VARIABLE remarks)
    if(failed)
        message(FATAL_ERROR "lupdate failed: ${failed}\n${remarks}")
    endif()
endfunction()

# Qt 6.4's lupdate loses track of the namespace in a few files. Mended, every version gives the same messages.
set(found ${SCRATCH}/found.ts)
file(REMOVE ${found})
lupdate(-I ${root} @${SCRATCH}/sources.txt -ts ${found})
file(READ ${found} messages)
string(REPLACE "<name>Text</name>" "<name>chaoslab::Text</name>" messages "${messages}")
file(WRITE ${found} "${messages}")

file(GLOB catalogues ${CMAKE_CURRENT_LIST_DIR}/*.ts)
foreach(catalogue ${catalogues})
    get_filename_component(name ${catalogue} NAME)
    if(CHECK)
        file(COPY_FILE ${catalogue} ${SCRATCH}/${name})
        set(catalogue ${SCRATCH}/${name})
    endif()
    lupdate(${found} -ts ${catalogue})
    file(STRINGS ${catalogue} missing REGEX "type=\"unfinished\"")
    list(LENGTH missing count)
    if(CHECK AND count GREATER 0)
        message(SEND_ERROR "${name} lacks ${count} messages. Run ./run translations, and see docs/translating.md.")
    else()
        message(STATUS "${name}: ${count} messages to translate")
    endif()
endforeach()
