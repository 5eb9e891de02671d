cmake_minimum_required(VERSION 3.25)
project(CudaWizard VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# moc reads no generated header, so a target need not wait for the libraries below it before it compiles.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

option(BUNDLED "Build for the AppImage, which has a Qt of its own" OFF)

include(CTest)
include(GNUInstallDirs)

# The build tree has the layout of an installation, so the program finds its probe the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(PROBE_FOLDER libexec/cuda-wizard)
set(APP_ID io.github.cuda_wizard.CudaWizard)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core DBus Network Widgets)
find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
include(packaging/cmake/lzma.cmake)
include(packaging/cmake/karchive.cmake)

# Value types here are filled with designated initialisers that leave the other members at their defaults.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_URL_CAST_FROM_STRING QT_NO_FOREACH)
include_directories(${PROJECT_SOURCE_DIR})

# Nothing in the front ends takes time, so only a release build spends any on optimising them.
set(UNOPTIMISED $<$<CONFIG:>:-O0>)

# A library of all sources below this folder. Each folder is compiled as one unit, which is several times faster than
# file by file, and still sees only the headers that its own files include. A preset may ask for larger units.
function(add_folders name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
    add_library(${name} STATIC ${sources})
    if(CMAKE_UNITY_BUILD)
        return()
    endif()
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER ${name}/${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(NOT BUNDLED)
    add_subdirectory(packaging/launcher)
endif()
include(packaging/cmake/install.cmake)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
