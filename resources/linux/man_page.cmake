# Writes the man page from the program's own help, so that the two cannot differ.
#   cmake -DPROGRAM=FILE -DDATE=YYYY-MM-DD -DPAGE=FILE -P man_page.cmake
cmake_minimum_required(VERSION 3.22)
set(ENV{CHAOSLAB_LANGUAGE} en)

function(ask_program answer)
    execute_process(COMMAND ${PROGRAM} ${ARGN} OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE
                    COMMAND_ERROR_IS_FATAL ANY)
    set(${answer} "${text}" PARENT_SCOPE)
endfunction()

# Help is prose, headings that end in a colon, and indented lines: two columns, or else a command.
function(help_as_roff help roff)
    string(REPLACE [[\]] [[\e]] text "\n${help}\n")
    string(REPLACE "-" [[\-]] text "${text}")
    string(REPLACE "'" [[\(aq]] text "${text}")
    string(REPLACE "\n." "\n\\&." text "${text}")
    string(REGEX REPLACE "\n\n([^\n]+:)\n" "\n\n\\\\fI\\1\\\\fR\n" text "${text}")
    string(REGEX REPLACE "\n  (chaoslab[^\n]*)" "\n.RS 2\n\\\\fB\\1\\\\fR\n.RE" text "${text}")
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)  +" "\n.TP\n\\\\fB\\1\\\\fR\n" text "${text}")
    string(REPLACE "\n\n" "\n.PP\n" text "${text}")
    string(STRIP "${text}" text)
    set(${roff} "${text}" PARENT_SCOPE)
endfunction()

ask_program(version --version)
ask_program(help --help)
string(REGEX MATCH "\nUsage:((\n  [^\n]+)+)\n" usage "${help}")
string(REGEX REPLACE "\n  ([^\n]+)" ".B \\1\n.br\n" synopsis "${CMAKE_MATCH_1}")
string(STRIP "${synopsis}" synopsis)
string(REPLACE "${usage}" "" help "${help}")
help_as_roff("${help}" overview)

string(REGEX MATCH "\nVerbs[^\n]*(\n  [^\n]+)+" verb_table "${help}")
string(REGEX MATCHALL "\n  [^ ]+" verb_ids "${verb_table}")
if(NOT verb_ids)
    message(FATAL_ERROR "Found no table of verbs in the help:\n${help}")
endif()
list(TRANSFORM verb_ids STRIP)
foreach(verb ${verb_ids})
    ask_program(help ${verb} --help)
    help_as_roff("${help}" section)
    string(APPEND verbs ".SS ${verb}\n${section}\n")
endforeach()
string(STRIP "${verbs}" verbs)

configure_file(${CMAKE_CURRENT_LIST_DIR}/man_page.in ${PAGE} @ONLY)
file(TOUCH ${PAGE}) # or a page that has not changed would be made again at every build
