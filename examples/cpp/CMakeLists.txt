cmake_minimum_required(VERSION 3.25)
project(graphveil_example LANGUAGES CXX)

find_package(graphveil 0.1 REQUIRED)
add_executable(share share.cpp)
target_link_libraries(share PRIVATE graphveil::graphveil)
