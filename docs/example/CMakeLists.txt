cmake_minimum_required(VERSION 3.22)
project(twins LANGUAGES CXX)

find_package(ChaosLab 1.0 REQUIRED)
add_executable(twins twins.cpp)
target_link_libraries(twins PRIVATE ChaosLab::io)
