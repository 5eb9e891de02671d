# Stand-ins for NVIDIA's libraries that compute on the CPU. The driver's, cuDNN and NCCL have a folder each, so that a
# test can pick.
function(add_double name folder major)
    add_library(${name}-double SHARED ${ARGN})
    target_compile_options(${name}-double PRIVATE -O3 -fassociative-math -fno-signed-zeros -fno-trapping-math)
    set_target_properties(${name}-double PROPERTIES
        OUTPUT_NAME ${name} SOVERSION ${major} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/${folder}-double
        AUTOMOC OFF
    )
endfunction()

add_double(cuda cuda 1 cuda.cpp)
add_double(nvidia-ml cuda 1 nvml.cpp)
add_double(nvidia-ptxjitcompiler cuda 1 nvml.cpp)
add_double(cudnn cudnn 9 convolve.cpp cudnn.cpp cudnn_backend.cpp)
add_double(nccl nccl 2 nccl.cpp)
add_dependencies(cuda-double nccl-double nvidia-ml-double nvidia-ptxjitcompiler-double)
