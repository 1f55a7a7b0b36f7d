# The simulation library: plain C++, with no Qt.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
     figures/*.cpp fit/*.cpp formula/*.cpp math/*.cpp model/*.cpp playback/*.cpp run/*.cpp solvers/*.cpp studies/*.cpp systems/*.cpp tasks/*.cpp text/*.cpp)
set(per_set_sources ${sources})
list(FILTER per_set_sources INCLUDE REGEX "_per_set\\.cpp$")
list(FILTER sources EXCLUDE REGEX "_per_set\\.cpp$")
add_library(chaoslab_core STATIC ${sources})
target_include_directories(chaoslab_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
# The private libraries are only headers, so a user of the installed core needs none of them.
target_link_libraries(chaoslab_core PUBLIC Threads::Threads
                      PRIVATE "$<BUILD_INTERFACE:Boost::headers;Eigen3::Eigen;FastFloat::fast_float;xsimd>")

include(CheckCXXSourceCompiles)
check_cxx_source_compiles("int main() { return __GNUC__ + __x86_64__; }" CHAOSLAB_WIDER_SETS)
if(CHAOSLAB_WIDER_SETS)
    target_compile_definitions(chaoslab_core PUBLIC $<BUILD_INTERFACE:CHAOSLAB_WIDER_SETS>)
endif()

# Compiles *_per_set.cpp sources into a target, once for each instruction set: see math/instruction_set.hpp.
function(add_per_set_sources target)
    set(sets Baseline)
    if(CHAOSLAB_WIDER_SETS)
        list(APPEND sets Avx2 Avx512)
    endif()
    set(Avx2_flags -mavx2 -mfma)
    set(Avx512_flags -mavx512f -mavx512cd -mavx512dq -mfma)
    foreach(set ${sets})
        set(objects chaoslab_${set}_for_${target})
        add_library(${objects} OBJECT ${ARGN})
        target_include_directories(${objects} PRIVATE ${PROJECT_SOURCE_DIR})
        target_link_libraries(${objects} PRIVATE xsimd)
        target_compile_definitions(${objects} PRIVATE CHAOSLAB_SET=${set})
        if(NOT MSVC)
            # Optimised in every build type: without inlining, the sets would share functions.
            target_compile_options(${objects} PRIVATE ${${set}_flags} -O2 -ffp-contract=fast -fno-math-errno)
        endif()
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:${objects}>)
    endforeach()
endfunction()

# A single run has the same bits under every set, so this one must not fuse a multiplication and an addition.
set_source_files_properties(math/jet_table_per_set.cpp PROPERTIES COMPILE_OPTIONS
                            $<$<NOT:$<BOOL:${MSVC}>>:-ffp-contract=off>)

# On x86, GCC does not order instructions before it hands out registers unless asked. That gains a tenth.
set_source_files_properties(systems/lanes_per_set.cpp PROPERTIES COMPILE_OPTIONS
                            "$<$<CXX_COMPILER_ID:GNU>:-fschedule-insns;-fsched-pressure>")

add_per_set_sources(chaoslab_core ${per_set_sources})

set(libraries core)
if(NOT CHAOSLAB_CORE_ONLY)
    include(io.cmake)
    list(APPEND libraries io)
endif()
include(install.cmake)
