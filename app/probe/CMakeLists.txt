# The probe needs neither Qt nor CUDA, and also builds alone: cmake -S app/probe -B build/probe
cmake_minimum_required(VERSION 3.16)
project(CudaWizardProbe LANGUAGES CXX)
if(NOT TARGET fmt::fmt-header-only)
    find_package(fmt REQUIRED)
endif()

find_package(Threads REQUIRED)

add_library(probe-parts STATIC
    algorithms.cpp all_reduce.cpp convolution.cpp device.cpp engines.cpp kernel.cpp libraries.cpp monitor.cpp
    problem.cpp tensor.cpp watch.cpp
)
set_target_properties(probe-parts PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_features(probe-parts PUBLIC cxx_std_20)
target_compile_options(probe-parts PRIVATE -O3)
target_include_directories(probe-parts PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/../..)
target_link_libraries(probe-parts PUBLIC fmt::fmt-header-only Threads::Threads ${CMAKE_DL_LIBS})

add_executable(cuda-wizard-probe main.cpp)
target_link_libraries(cuda-wizard-probe PRIVATE probe-parts)
# cuDNN loads the C++ library of the system or of conda, which may be older than the compiler's, and must not meet another.
target_link_options(cuda-wizard-probe PRIVATE -static-libstdc++ -static-libgcc -Wl,--exclude-libs,ALL)
if(PROBE_FOLDER)
    set_target_properties(cuda-wizard-probe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/${PROBE_FOLDER})
    install(TARGETS cuda-wizard-probe DESTINATION ${PROBE_FOLDER})
endif()
