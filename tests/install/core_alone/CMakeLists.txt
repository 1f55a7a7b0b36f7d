cmake_minimum_required(VERSION 3.22)
project(core_alone LANGUAGES CXX)

find_package(ChaosLab 1.0 REQUIRED COMPONENTS core)
add_executable(core_alone main.cpp)
target_link_libraries(core_alone PRIVATE ChaosLab::core)
