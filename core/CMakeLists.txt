# The simulation library: plain C++, with no Qt.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
     fit/*.cpp math/*.cpp model/*.cpp playback/*.cpp run/*.cpp solvers/*.cpp studies/*.cpp systems/*.cpp tasks/*.cpp text/*.cpp)
set(per_set_sources ${sources})
list(FILTER per_set_sources INCLUDE REGEX "_per_set\\.cpp$")
list(FILTER sources EXCLUDE REGEX "_per_set\\.cpp$")
add_library(chaoslab_core STATIC ${sources})
target_include_directories(chaoslab_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
# The private libraries are only headers, so a user of the installed core needs none of them.
target_link_libraries(chaoslab_core PUBLIC Threads::Threads
                      PRIVATE "$<BUILD_INTERFACE:Boost::headers;Eigen3::Eigen;xsimd>")

# Compiles every *_per_set.cpp for one instruction set: see math/instruction_set.hpp.
function(add_instruction_set set)
    add_library(chaoslab_${set} OBJECT ${per_set_sources})
    target_include_directories(chaoslab_${set} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(chaoslab_${set} PRIVATE xsimd)
    target_compile_definitions(chaoslab_${set} PRIVATE CHAOSLAB_SET=${set})
    if(NOT MSVC)
        # Optimised in every build type: without inlining, the sets would share functions.
        target_compile_options(chaoslab_${set} PRIVATE ${ARGN} -O2 -ffp-contract=fast -fno-math-errno)
    endif()
    target_sources(chaoslab_core PRIVATE $<TARGET_OBJECTS:chaoslab_${set}>)
endfunction()

# A single run has the same bits under every set, so this one must not fuse a multiplication and an addition.
set_source_files_properties(math/jet_table_per_set.cpp PROPERTIES COMPILE_OPTIONS
                            $<$<NOT:$<BOOL:${MSVC}>>:-ffp-contract=off>)

# On x86, GCC does not order instructions before it hands out registers unless asked. That gains a tenth.
set_source_files_properties(systems/lanes_per_set.cpp PROPERTIES COMPILE_OPTIONS
                            "$<$<CXX_COMPILER_ID:GNU>:-fschedule-insns;-fsched-pressure>")

add_instruction_set(Baseline)
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("int main() { return __GNUC__ + __x86_64__; }" CHAOSLAB_WIDER_SETS)
if(CHAOSLAB_WIDER_SETS)
    add_instruction_set(Avx2 -mavx2 -mfma)
    add_instruction_set(Avx512 -mavx512f -mavx512dq -mfma)
endif()

# Files in and out: the only part of the core that uses Qt, and only Qt Core.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS io/*.cpp)
add_library(chaoslab_io STATIC ${sources})
target_link_libraries(chaoslab_io PUBLIC chaoslab_core Qt6::Core PRIVATE $<BUILD_INTERFACE:Boost::headers>)
chaoslab_embed(chaoslab_io presets/*.chaoslab lessons/*.chaoslab)
chaoslab_embed_translations(chaoslab_io)

include(install.cmake)
