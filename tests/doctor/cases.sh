# shellcheck shell=bash disable=SC2016,SC2086,SC2154 # The variables are those of "machines", and of the start-up files.
#
# trip_ID breaks the healthy machine so that the doctor must report ID with that severity, and nothing else that is as
# grave. miss_ID comes close, and the doctor must not report it. A second case for a rule has __ and a word at its end.

healthy() { :; }
nothing_installed() {
    trip_nouveau_bound && rm -r usr/local/cuda* && put etc/os-release ID=ubuntu VERSION_ID=24.04
    put etc/default/grub && put usr/sbin/update-grub && put usr/bin/systemctl
}
old_toolkit_for_two_engines() {
    ctk 1.17.8 && podman 4.9.3 && docker 27.5.1 && put var/run/docker.pid 7 && put usr/bin/systemctl
    put usr/bin/unattended-upgrade && put etc/apt/apt.conf.d/52cuda-wizard-driver 'Unattended-Upgrade::Package-Blacklist {' '"nvidia";' '};'
}
old_tensorflow_beside_a_cudnn_wheel() { toolkit 11.8.0 11.0 && wheel tensorflow-2.13.0 && cudnn_wheel 8.6.0; }

trip_wsl1() { : error && wsl && rm -r usr/lib/wsl && put proc/sys/kernel/osrelease 4.4.0-19041-Microsoft && rm trial; }
miss_wsl1() { wsl && put proc/sys/kernel/osrelease 5.7.0-Microsoft; }

trip_wsl_linux_driver() {
    : error && wsl && library $lib libcuda 535.54.03 1 && package libnvidia-compute-535 535.54.03-0ubuntu1
    put etc/ld.so.conf.d/a.conf /$lib && echo 100 >trial
}
miss_wsl_linux_driver() { wsl && package libnvidia-container1 1.17.0-1; }

trip_jetson() { : error && put etc/nv_tegra_release && wheel torch-2.5.1+cpu && rm trial; }
miss_jetson() { put lib/ld-linux-aarch64.so.1; }

# Each takes a VERSION. The toolkit's base package is what CDI needs.
ctk_base() { put usr/bin/nvidia-ctk && package nvidia-container-toolkit-base "${1-1.20.2}-1"; }
ctk() { ctk_base "$@" && put usr/bin/nvidia-container-runtime-hook; }
podman() { put usr/bin/podman && package podman "$1+ds1-1"; }
docker() { put usr/bin/docker && put usr/bin/dockerd && package docker-ce "5:$1-1" && put etc/docker/daemon.json '{"runtimes": {"nvidia": {}}}'; }
rootless() { docker "$1" && put home/ada/.config/systemd/user/docker.service; }
new_cdi() { cdi var/run/cdi/nvidia.yaml 550.90.07 && echo '  additionalGids: [44]' >>var/run/cdi/nvidia.yaml; }

trip_container_toolkit_missing() { : warning && put usr/bin/docker; }
trip_container_toolkit_missing__snap() { : warning && put snap/bin/docker && ctk; }
trip_container_toolkit_missing__inside() { : error && put ./.dockerenv && no_driver && echo 1 >trial; }
trip_container_toolkit_missing__podman() { : note && podman 5.4.1 && put usr/bin/docker 'exec podman "$@"'; }
miss_container_toolkit_missing() { put usr/bin/docker && put usr/bin/nvidia-ctk; }
miss_container_toolkit_missing__desktop() { wsl && link usr/bin/docker /mnt/wsl/docker-desktop/cli-tools/usr/bin/docker; }

trip_container_toolkit_unsafe() { : warning && ctk 1.19.0; }
miss_container_toolkit_unsafe() { ctk 1.19.1; }

trip_container_engine_unfit() { : warning && put usr/bin/docker && put opt/docker-desktop/bin/x && docker 28.2.2 && ctk; }
trip_container_engine_unfit__podman() { : warning && ctk && podman 3.4.4; }
trip_container_engine_unfit__rootless() { : warning && ctk && rootless 24.0.7; }
miss_container_engine_unfit() { ctk && podman 4.1.1 && rootless 25.0.0; }

trip_docker_not_set_up() { : warning && docker 28.2.2 && ctk_base; }
trip_docker_not_set_up__json() { : warning && docker 28.2.2 && ctk && put etc/docker/daemon.json '{"debug": true,}'; }
trip_docker_not_set_up__early() { : warning && docker 28.2.2 && ctk && put etc/nvidia-container-runtime/config.toml && put var/run/docker.pid 7 && touch -d '1 hour ago' var/run/docker.pid; }
trip_docker_not_set_up__runtime() { : note && docker 28.2.2 && ctk && put etc/docker/daemon.json; }
trip_docker_not_set_up__rootless() { : warning && rootless 27.5.1 && ctk && new_cdi; }
miss_docker_not_set_up() { docker 29.2.0 && ctk_base && new_cdi && printf '\357\273\277{"runtimes":\r\n{"nvidia": {}}}' >etc/docker/daemon.json; }
miss_docker_not_set_up__option() {
    docker 24.0.7 && ctk && rm etc/docker/daemon.json
    put etc/systemd/system/docker.service.d/override.conf 'ExecStart=/usr/bin/dockerd --add-runtime=nvidia=/usr/bin/nvidia-container-runtime'
}

trip_cdi_missing() { : warning && ctk && podman 5.4.1; }
miss_cdi_missing() { ctk && docker 28.2.2; }

trip_cdi_too_new() { : warning && ctk && podman 4.9.3 && new_cdi; }
miss_cdi_too_new() { ctk && podman 5.1.0 && docker 26.0.2 && new_cdi; }

# FILE DRIVER
cdi() { put "$1" 'kind: nvidia.com/gpu' 'containerEdits:' '  mounts:' "  - hostPath: /$lib/libcuda.so.$2" '  - hostPath: /run/nvidia-persistenced/socket'; }
trip_cdi_stale() { : warning && put usr/bin/nvidia-ctk && cdi etc/cdi/nvidia.yaml 535.54.03; }
trip_cdi_stale__json() { : warning && put etc/cdi/gpu.json '{"kind":"nvidia.com/gpu","mounts":[{"hostPath":"/usr/lib64/libcuda.so.535.54.03"}]}'; }
trip_cdi_stale__hidden() { : note && cdi etc/cdi/nvidia.yaml 535.54.03 && cdi var/run/cdi/nvidia.yaml 550.90.07; }
miss_cdi_stale() { cdi etc/cdi/nvidia.yaml 550.90.07 && cdi etc/cdi/nvidia.yaml.bak 535.54.03; }

trip_container_no_cgroups() { : warning && ctk && docker 28.2.2 && put etc/nvidia-container-runtime/config.toml 'no-cgroups = true'; }
miss_container_no_cgroups() { ctk && rootless 24.0.7 && put etc/nvidia-container-runtime/config.toml 'no-cgroups = true'; }

trip_container_old_hook() { : warning && ctk && podman 5.4.1 && new_cdi && put usr/share/containers/oci/hooks.d/oci-nvidia-hook.json; }
miss_container_old_hook() { ctk && podman 3.4.4 && put usr/share/containers/oci/hooks.d/oci-nvidia-hook.json; }

trip_container_run_options() { : note && ctk && docker 28.2.2 && put sys/fs/cgroup/cgroup.controllers && put run/systemd/system/x; }
trip_container_run_options__selinux() { : note && ctk && podman 5.4.1 && new_cdi && put sys/fs/selinux/enforce 1; }
miss_container_run_options() { ctk && docker 29.2.0 && put sys/fs/cgroup/cgroup.controllers && put run/systemd/system/x; }

authority() { put etc/yum.repos.d/nvidia.repo 'baseurl=https://nvidia.github.io/libnvidia-container/stable/rpm/x86_64' sslcacert=/etc/pki/ca.crt; }
trip_container_repository_outdated() { : warning && authority; }
miss_container_repository_outdated() { authority && put etc/pki/ca.crt; }

trip_pci_window_unassigned() { : error && unloaded && put $gpu/resource '0xf6000000 0x1 0x1' '0x000 0x0 0x0' '0x000 0x0 0x0'; }
miss_pci_window_unassigned() { put $gpu/resource '0xf6000000 0x1 0x1' '0x000 0x0 0x0' '0x2e000000000 0x1 0x1'; }

trip_vfio_bound() { : error && unloaded && card 2684 vfio-pci && put proc/cmdline 'quiet vfio-pci.ids=10de:2684'; }
trip_vfio_bound__one_of_two() { : note && card 2684 vfio-pci 2; }
miss_vfio_bound() { put etc/modprobe.d/vfio.conf 'options vfio-pci ids=1002:73bf'; }

trip_nouveau_bound() { : error && unloaded && no_driver && card 2684 nouveau; }
trip_nouveau_bound__nova() { : error && unloaded && card 2684 NovaCore; }
miss_nouveau_bound() { put proc/modules 'nouveau 1 0 - Live 0x0'; }

trip_hybrid_gpu_off() { : error && unloaded && rm -r $gpu && put lib/modprobe.d/blacklist-nvidia.conf 'alias nvidia off'; }
trip_hybrid_gpu_off__xorg() {
    : warning && put sys/bus/pci/devices/0000:00:02.0/boot_vga 1 && put etc/X11/xorg.conf 'Section "Device"' '  Driver "nvidia"'
}
miss_hybrid_gpu_off() {
    unloaded && put etc/modprobe.d/a.conf 'blacklist nvidiafb' 'blacklist nvidia-drm' '# blacklist nvidia'
    put sys/bus/pci/devices/0000:00:02.0/boot_vga 1 && put etc/X11/xorg.conf.d/a.conf 'Section "OutputClass"' 'Driver "nvidia"'
}

trip_no_gpu() { : note && unloaded && no_driver && put $gpu/class 0x040300; }
miss_no_gpu() { put $gpu/class 0x030200; }

trip_driver_dropped_gpu() { : error && card 1b06 && driver 590.48.01 && unloaded; }
trip_driver_dropped_gpu__beside() { : note && card 128b none 2 && rm sys/bus/pci/devices/0000:02:00.0/driver; }
miss_driver_dropped_gpu() { card 1b06 && driver 580.65.06; }

trip_wrong_module_flavour() { : error && card 2b85 && driver 580.65.06 && echo 100 >trial; }
trip_wrong_module_flavour__old() { : error && card 1b06 && unloaded && module 550.90.07 'Dual MIT/GPL'; }
miss_wrong_module_flavour() { card 2b85 && driver 580.65.06 && loaded 580.65.06 'Open Kernel Module for x86_64'; }

trip_kernel_compiler_differs() { : error && gcc 11 && failed_build "cc: error: unrecognized command-line option '-ftrivial'"; }
miss_kernel_compiler_differs() { gcc 11 && failed_build "nv.c:1:1: error: implicit declaration of function 'follow_pfn'"; }

trip_module_build_failed() { : error && failed_build "nv.c:1:1: error: implicit declaration of function 'follow_pfn'"; }
miss_module_build_failed() { failed_build 'nv.c:1:1: error: old' && sed -i s/-64-/-60-/ var/lib/dkms/nvidia/*/build/make.log; }

trip_module_missing() { : error && unloaded && put lib/modules/$kernel/modules.dep && rm -r lib/modules/$kernel/build; }
trip_module_missing__no_driver() { : error && unloaded && no_driver; }
trip_module_missing__next_kernel() {
    : warning && put boot/vmlinuz-6.8.0-100-generic && put lib/modules/6.8.0-100-generic/modules.dep
}
trip_module_missing__earlier_driver() { : warning && put boot/vmlinuz-6.8.0-100-generic && module 535.54.03 NVIDIA 6.8.0-100-generic; }
miss_module_missing() { put boot/vmlinuz-6.8.0-9-generic && put lib/modules/6.8.0-9-generic/modules.dep; }

signed_with_own_key() {
    unloaded && secure_boot && put var/lib/dkms/mok.pub mine && echo '~Module signature appended~' >>lib/modules/$kernel/updates/dkms/nvidia.ko
    put sys/firmware/efi/efivars/MokListRT-605dab50-e046-4300-abb6-3dd810dd8b23 "$@"
}
trip_secure_boot_blocks_module() { : error && unloaded && secure_boot; }
trip_secure_boot_blocks_module__key() { : error && signed_with_own_key theirs; }
miss_secure_boot_blocks_module() { signed_with_own_key theirs mine; }

trip_runfile_and_packages() { : error && put usr/bin/nvidia-uninstall && library $lib libcuda 560.35.03 1 && echo 803 >trial; }
trip_runfile_and_packages__toolkit() { : warning && put $cuda/bin/cuda-uninstaller && package cuda-nvcc-12-4 12.4.131-1; }
miss_runfile_and_packages() { put var/log/nvidia-installer.log && put $cuda/bin/cuda-uninstaller; }

trip_driver_packages_mixed() { : error && package libnvidia-gl-535 535.54.03-0ubuntu1 && unloaded; }
trip_driver_packages_mixed__unfinished() { : warning && package nvidia-dkms-550 550.90.07-0ubuntu1 half-configured; }
miss_driver_packages_mixed() { package libnvidia-gl-535 535.54.03-0ubuntu1 config-files && package nvidia-settings 510.47.03-1; }
miss_driver_packages_mixed__metapackage() { package nvidia-driver-535 535.54.03-0ubuntu1; }
miss_driver_packages_mixed__transitional() { package libnvidia-gl-535 $'535.54.03-0ubuntu1\nDescription: Transitional package for libnvidia-gl-550'; }

trip_driver_version_mismatch() { : error && loaded 550.54.14 && echo 803 >trial; }
trip_driver_version_mismatch__on_disk() { : error && library $lib libnvidia-ml 550.107.02 1; }
miss_driver_version_mismatch() { put $lib/libcuda.so.550.54.14; }

trip_gsp_firmware_missing() { : error && open_module && put lib/firmware/nvidia/535.54.03/gsp_ga10x.bin && echo 100 >trial; }
miss_gsp_firmware_missing() { open_module && put lib/firmware/nvidia/550.90.07/gsp_ga10x.bin.zst; }
miss_gsp_firmware_missing__proprietary() { put lib/firmware/i915/dmc.bin; }

logged() { put var/log/kern.log "${@/#/Dec 29 10:00:00 ada-pc kernel: [ 1.0] }"; }
trip_kernel_log() { : error && logged 'Linux version 6.8' 'NVRM: GPU 0000:01:00.0: GPU does not have the necessary power cables connected.' && echo 100 >trial; }
trip_kernel_log__earlier() { : warning && logged 'NVRM: Xid (PCI:0000:01:00): 79, pid=812, name=secret, GPU has fallen off the bus.'; }
trip_kernel_log__no_drm() { : error && unloaded && logged 'nvidia: Unknown symbol drm_gem_object_free (err -2)'; }
miss_kernel_log() { logged 'NVRM: Xid (PCI:0000:01:00): 79, GPU has fallen off the bus.' 'Linux version 6.8' 'NVRM: Xid (PCI:0000:01:00): 13, pid=79, Graphics Exception'; }
miss_kernel_log__another_module() { logged 'Loading of unsigned module is rejected' && rm trial; }

trip_driver_not_loaded() { : error && unloaded; }
miss_driver_not_loaded() { rm -r proc/driver; }

trip_uvm_unusable() { : error && put sys/power/suspend_stats/success 2 && echo 999 >trial; }
trip_uvm_unusable__no_node() { : error && rm dev/nvidia-uvm && echo 999 >trial; }
miss_uvm_unusable() { put sys/power/suspend_stats/success 2; }

trip_uvm_hmm() { : error && put sys/module/nvidia_uvm/parameters/uvm_disable_hmm N && echo 3 >trial; }
miss_uvm_hmm() { put sys/module/nvidia_uvm/parameters/uvm_disable_hmm Y && echo 3 >trial; }
miss_uvm_hmm__works() { put sys/module/nvidia_uvm/parameters/uvm_disable_hmm N; }

trip_fabric_manager() { : error && put proc/driver/nvidia-nvswitch/devices/a && rm trial; }
trip_fabric_manager__version() { trip_fabric_manager && : error && package nvidia-fabricmanager-550 550.54.14-1; }
miss_fabric_manager() { trip_fabric_manager && package nvidia-fabricmanager-550 550.90.07-1; }

trip_stub_library_active() {
    : error && link $cuda/lib64/stubs/libcuda.so.1 libcuda.so && echo 34 >trial
    bashrc 'CUDA_HOME=/usr/local/cuda' 'export LD_LIBRARY_PATH="$CUDA_HOME/lib64/stubs${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"'
}
trip_stub_library_active__linker_name() { : warning && bashrc 'export LD_LIBRARY_PATH=/opt/a:/usr/local/cuda/lib64/stubs/'; }
trip_stub_library_active__link() { : error && link usr/local/lib/libcuda.so.1 /$cuda/lib64/stubs/libcuda.so && put etc/ld.so.conf.d/libc.conf /usr/local/lib; }
miss_stub_library_active() {
    bashrc 'export LIBRARY_PATH=/usr/local/cuda/lib64/stubs' '# export LD_LIBRARY_PATH=/usr/local/cuda/lib64/stubs' \
        'LD_LIBRARY_PATH=/usr/local/cuda/lib64/stubs make' "alias m='LD_LIBRARY_PATH=/usr/local/cuda/lib64/stubs'"
}

trip_compat_library_active() { : error && library $cuda/compat libcuda 570.86.10 1 && put etc/ld.so.conf.d/0.conf /$cuda/compat; }
miss_compat_library_active() { trip_compat_library_active && card 20b0; }

trip_libcuda_missing() { : error && rm $lib/libcuda.* && echo 1 >trial; }
miss_libcuda_missing() { mkdir opt && mv $lib/libcuda.* opt && put etc/ld.so.conf.d/own.conf '/opt # the driver'; }

trip_wsl_libcuda_not_link() { : note && wsl && cp --remove-destination usr/lib/wsl/lib/libcuda.so.1{.1,}; }
trip_wsl_libcuda_not_link__cudnn8() { trip_wsl_libcuda_not_link && : warning && rm $cuda/lib64/libcudnn* && cudnn $cuda/lib64 8.9.7; }
miss_wsl_libcuda_not_link() { wsl; }

trip_gpus_hidden() { : error && bashrc 'export CUDA_VISIBLE_DEVICES=1' && echo 100 >trial; }
trip_gpus_hidden__empty() { : error && bashrc 'export CUDA_VISIBLE_DEVICES=""' && echo 100 >trial; }
trip_gpus_hidden__uuid() { : error && bashrc 'export CUDA_VISIBLE_DEVICES=GPU-8932f937' && echo 100 >trial; }
trip_gpus_hidden__second() { : error && bashrc $'export A=x \\' '  CUDA_VISIBLE_DEVICES=1' && echo 100 >trial; }
trip_gpus_hidden__called() { : error && bashrc 'cpu() {' 'export CUDA_VISIBLE_DEVICES=' '}' cpu && echo 100 >trial; }
miss_gpus_hidden__idle() {
    bashrc 'cpu() {' '  export CUDA_VISIBLE_DEVICES=' '}' 'function off { CUDA_VISIBLE_DEVICES=-1; }' \
        "alias c='cd; export CUDA_VISIBLE_DEVICES=; ls'" 'true # ; export CUDA_VISIBLE_DEVICES=' \
        '(export CUDA_VISIBLE_DEVICES=)' 'cat <<END' 'export CUDA_VISIBLE_DEVICES=' END
}
miss_gpus_hidden__computed() { bashrc 'export CUDA_VISIBLE_DEVICES=$(pick-gpu --free)'; }
miss_gpus_hidden__unset() { bashrc 'export CUDA_VISIBLE_DEVICES=' 'unset CUDA_VISIBLE_DEVICES'; }
miss_gpus_hidden() { bashrc 'export CUDA_VISIBLE_DEVICES=0,7'; }

trip_gpu_memory_full() { : error && echo 0 200 24000 >trial; }
miss_gpu_memory_full() { echo 0 450 1024 >trial; }

trip_driver_unusable() { : error && echo 999 >trial; }
miss_driver_unusable() { rm trial; }

wizards_toolkit() {
    local record=var/lib/cuda-wizard/installs/cuda-1
    put $record.json '{"format":2,"product":"cuda","version":"12.4.1","home":"/usr/local/cuda-12.4","components":"minimal"}'
    put $record.files '1 1 1/bin/nvcc' '1 1 1/nvvm/libdevice/libdevice.10.bc' "$@"
}
trip_install_damaged() { : error && wizards_toolkit '1 1 1/include/cuda_runtime.h'; }
miss_install_damaged() { wizards_toolkit && put $cuda/bin/nvcc 'edited by its owner'; }

trip_gpu_dropped() { : error && card 1b06 && driver 580.65.06 && toolkit 13.0.2; }
trip_gpu_dropped__cudnn() { : error && card 1b06 && rm $cuda/lib64/libcudnn* && cudnn $cuda/lib64 9.12.0; }
trip_gpu_dropped__wheel() { : error && card 1b06 && torch 2.8.0+cu128 9.10.2; }
miss_gpu_dropped() { card 1b06 && torch 2.8.0+cu126 9.10.2; }

trip_driver_too_old() { : error && torch 2.9.1+cu130; }
miss_driver_too_old() { torch 2.9.1+cu128; }

trip_nvcc_shadowed() {
    : warning && put usr/bin/nvcc && put usr/lib/cuda/version.txt 'CUDA Version 11.5.1'
    package nvidia-cuda-toolkit 11.5.1-1ubuntu1
    put etc/profile.d/cuda.sh 'export PATH=$PATH:/usr/local/cuda/bin'
}
trip_nvcc_shadowed__absent() { : note && rm etc/profile.d/cuda.sh; }
miss_nvcc_shadowed() { put usr/bin/nvcc && put usr/lib/cuda/version.txt 'CUDA Version 11.5.1'; }

trip_compiler_too_new() { : warning && put $cuda/include/crt/host_config.h '#if __GNUC__ > 12'; }
wrapped() { put $cuda/bin/nvcc.real && put $cuda/bin/nvcc 'exec nvcc.real'; }
trip_compiler_too_new__updated() { : warning && trip_compiler_too_new && wrapped && put $cuda/bin/nvcc ELF; }
miss_compiler_too_new__wrapped() { trip_compiler_too_new && wrapped; }
trip_compiler_too_new__accepted() { : warning && trip_compiler_too_new && put $cuda/bin/nvcc.profile 'INCLUDES += -D__NV_NO_HOST_COMPILER_CHECK=1'; }
miss_compiler_too_new() { trip_compiler_too_new && put $cuda/bin/nvcc.profile 'compiler-bindir = /opt/gcc-12'; }

trip_glibc_too_new() { : warning && glibc 2.41 && put $cuda/include/crt/math_functions.h 'extern __device__ double cospi(double x);'; }
miss_glibc_too_new() { glibc 2.41 && put $cuda/include/crt/math_functions.h 'extern __device__ double rsqrt(double x);'; }
miss_glibc_too_new__sysroot() {
    trip_glibc_too_new && put $cuda/conda-compiler/conda-meta/sysroot_linux-64-2.39-h0_5.json
    put $cuda/conda-compiler/bin/x86_64-conda-linux-gnu-g++ && wrapped
}

trip_cuda_versions_differ() { : note && torch 2.5.1+cu121; }
miss_cuda_versions_differ() { torch 2.5.1+cu124; }

trip_cudnn_missing() { : error && rm $cuda/lib64/libcudnn_cnn.*; }
trip_cudnn_missing__wheel() { : error && torch 2.5.1+cu124 && rm $site/nvidia/cudnn/lib/libcudnn_cnn.* $cuda/lib64/libcudnn*; }
trip_cudnn_missing__renamed() { : error && link $cuda/lib64/libcudnn.so.8 libcudnn.so.9; }
trip_cudnn_missing__other_major() { : error && wheel tensorflow-2.15.0; }
miss_cudnn_missing() { wheel tensorflow-2.15.0 && cudnn $lib 8.9.7; }

# TENSORFLOW CUDNN
on_cuda_10() { card 1b06 && gcc 7 && toolkit 10.0.130 10.0 && library usr/local/cuda/lib64 libcudnn "$2" && wheel "tensorflow_gpu-$1"; }
trip_cudnn_unfit() { : error && on_cuda_10 1.15.5 7.4.2; }
miss_cudnn_unfit() { on_cuda_10 1.14.0 7.4.2; }

trip_cudnn_mixed() { : error && library $cuda/lib64 libcudnn_ops 9.0.0; }
trip_cudnn_mixed__wheel() { : error && rm $cuda/lib64/libcudnn* && torch 2.11.0+cu128 9.20.0 && cudnn $lib 9.21.0 && library $lib libcudnn_engines_tensor_ir 9.21.0; }
miss_cudnn_mixed() { torch 2.5.1+cu124 9.5.1 && cudnn $lib 9.3.0; }

trip_cudnn_links_flattened() { : warning && cp --remove-destination $cuda/lib64/libcudnn.so.9{.1.0,}; }
miss_cudnn_links_flattened__conda() {
    put opt/conda/conda-meta/history && cudnn opt/conda/lib 9.1.0 && bashrc 'export LD_LIBRARY_PATH=/opt/conda/lib'
    cp --remove-destination opt/conda/lib/libcudnn.so.9{.1.0,}
}
miss_cudnn_links_flattened() { torch 2.5.1+cu124 && cp $site/nvidia/cudnn/lib/libcudnn.so.9{,.1.0}; }

trip_zlib_missing() { : error && rm $lib/libz.so.1; }
miss_zlib_missing() { rm $lib/libz.so.1 $cuda/lib64/libcudnn*; }

with_cuda_wheels() { cudnn_wheel "$1" && put $site/nvidia/cuda_nvcc/nvvm/libdevice/libdevice.10.bc; }
trip_framework_cpu_only() { : error && wheel torch-2.5.1+cpu; }
trip_framework_cpu_only__plugin() { : error && wheel jax-0.6.2 && wheel jaxlib-0.6.2 && wheel jax_cuda12_plugin-0.5.3 && with_cuda_wheels 9.1.0; }
trip_framework_cpu_only__hidden() { : error && wheel tensorflow-2.16.1 && with_cuda_wheels 8.9.7; }
trip_framework_cpu_only__bystander() { : warning && torch 2.5.1+cu124 && wheel jax-0.6.2; }
in_venv() { put home/ada/.venvs/tool/pyvenv.cfg && site=home/ada/.venvs/tool/lib/python3.12/site-packages; }
trip_framework_cpu_only__aside() { : note && in_venv && wheel torch-2.5.1+cpu; }
miss_framework_cpu_only() { trip_framework_cpu_only__hidden && link $site/tensorflow/libcudnn.so.8 ../nvidia/cudnn/lib/libcudnn.so.8; }

trip_framework_cuda_mismatch__system() {
    : error && card 1b06 && put usr/bin/python3.6 && put usr/local/lib/python3.6/dist-packages/tensorflow_gpu-1.13.1.dist-info/METADATA
}
trip_framework_cuda_mismatch() { : error && wheel tensorflow-2.13.0; }
trip_framework_cuda_mismatch__minor() { : error && card 1b06 && toolkit 11.8.0 11.0 && cudnn usr/local/cuda/lib64 8.6.0 && wheel tensorflow-2.4.4; }
miss_framework_cuda_mismatch() { wheel tensorflow-2.13.0 && toolkit 11.8.0 11.0; }

trip_framework_lacks_gpu() { : error && miss_wrong_module_flavour && torch 2.6.0+cu126; }
miss_framework_lacks_gpu() { miss_wrong_module_flavour && torch 2.7.1+cu128; }

trip_conda_shadows() {
    : error && wheel torch-2.5.1+cu124 && cudnn_wheel 9.5.1 && cudnn opt/conda/lib 9.2.1
    bashrc 'export CONDA_PREFIX=/opt/conda' 'export LD_LIBRARY_PATH=$CONDA_PREFIX/lib'
}
trip_conda_shadows__two_wheels() { : warning && torch 2.5.1+cu124 && wheel nvidia_cudnn_cu11-8.7.0.84; }
miss_conda_shadows() { torch 2.5.1+cu124 9.5.1 && cudnn opt/conda/lib 9.2.1 && bashrc 'export CONDA_PREFIX=/opt/conda'; }

trip_library_shadowed() {
    : error && torch 2.6.0+cu124 9.5.1 && bashrc '[ -f ~/cuda.sh ] && . ~/cuda.sh'
    put home/ada/cuda.sh 'export LD_LIBRARY_PATH=/usr/local/cuda/lib64:$LD_LIBRARY_PATH'
}
miss_library_shadowed() { torch 2.6.0+cu124 9.5.1; }

trip_libdevice_missing() { : error && wheel tensorflow-2.18.0 && cudnn_wheel 9.3.0 && mv $cuda/nvvm opt; }
miss_libdevice_missing() { trip_libdevice_missing && mkdir xla && mv opt xla/nvvm && bashrc 'export XLA_FLAGS=--xla_gpu_cuda_data_dir=/xla'; }

trip_python_unsupported() { : note && python 3.14; }
miss_python_unsupported() { python 3.13; }

runtime() { put $site/ort/build.py "$2" && distribution "$1" ort/build.py "${@:3}"; }
gpu_runtime() { binary ort/cuda.so libcublas.so.12 && runtime ort_gpu-1.20.1 'for the GPU' ort/cuda.so; }
trip_packages_share_files() { : error && gpu_runtime && runtime ort-1.20.1 CPU; }
trip_packages_share_files__gpu_last() { : warning && runtime ort-1.20.1 CPU && gpu_runtime; }
miss_packages_share_files() { gpu_runtime && runtime ort-1.20.1 'for the GPU'; }
miss_packages_share_files__not_for_gpu() { runtime ort-1.20.1 CPU && runtime ort_headless-1.20.1 'no window'; }

needs() { binary app/_core.so "$@" && distribution app-1.0 app/_core.so; }
cublas_wheel() { binary nvidia/cublas/lib/libcublas.so.11 '' && distribution nvidia_cublas_cu11-11.11.3 nvidia/cublas/lib/libcublas.so.11; }
trip_library_missing() { : error && needs libcufft.so.11; }
trip_library_missing__linked() { : error && needs libcublas.so.11 && link $cuda/lib64/libcublas.so.11 libcublas.so.12; }
trip_library_missing__out_of_reach() { : error && needs libcublas.so.11 && cublas_wheel; }
trip_library_missing__lost() { : error && cublas_wheel && rm $site/nvidia/cublas/lib/*; }
trip_library_missing__late() { : error && distribution ctranslate2-4.3.1; }
trip_library_missing__by_name() {
    : warning && mkdir -p $site/app
    echo 'void* dlopen(const char*, int); void* load(void) { return dlopen("libcublas.so.11", 1); }' | cc -shared -fPIC -xc - -o $site/app/_core.so
    distribution app-1.0 app/_core.so
}
trip_library_missing__aside() { : note && in_venv && needs libcufft.so.11; }
miss_library_missing() { needs 'libcublas.so.12 libcuda.so.1 libnvinfer.so.10' && distribution ctranslate2-4.5.0; }
miss_library_missing__runpath() { needs libcublas.so.11 -Wl,-rpath,\$ORIGIN/../nvidia/cublas/lib && cublas_wheel; }
miss_library_missing__preloads() { needs libcublas.so.11 && cublas_wheel && echo 'Requires-Dist: nvidia-cublas-cu11' >>$site/app-1.0.dist-info/METADATA; }
miss_library_missing__one_build_each() {
    binary bits/cuda11.so libcudart.so.11.0 && binary bits/cuda12.so libcudart.so.12 && distribution bits-1.0 bits/cuda1{1,2}.so
}
miss_library_missing__optional() { binary cupy/nccl.so libnccl.so.2 && library $cuda/lib64 libnvrtc 12.4.1 && distribution cupy_cuda12x-13.6.0 cupy/nccl.so; }

trip_executable_stack() { : error && glibc 2.41 && rm -r "${cuda:?}/bin" && needs libcublas.so.12 -Wl,-z,execstack; }
miss_executable_stack() { needs libcublas.so.12 -Wl,-z,execstack; }
miss_executable_stack__plain() { glibc 2.41 && needs libcublas.so.12; }

trip_apt_key_conflict() { : warning && repository old '' ubuntu2404 && repository new '[signed-by=/k.gpg]' ubuntu2404; }
trip_apt_key_conflict__any() {
    : warning && put etc/apt/sources.list.d/code.list 'deb [signed-by=/a.gpg] https://example.org/code stable main'
    put etc/apt/sources.list.d/vscode.sources 'Types: deb' 'URIs: http://example.org/code/' 'Suites: stable' 'Signed-By: /b.gpg'
}
miss_apt_key_conflict__key_comes_last() {
    put etc/apt/sources.list 'deb http://example.org/ubuntu noble main' 'deb [signed-by=/k.gpg] http://example.org/ubuntu noble universe'
}
trip_apt_key_conflict__forerunner() {
    : warning && put etc/apt/sources.list.d/nvidia-docker.list 'deb [signed-by=/k/old.gpg] https://nvidia.github.io/libnvidia-container/stable/deb/amd64 /'
    put etc/apt/sources.list.d/nvidia-container-toolkit.list 'deb [signed-by=/k/new.gpg] https://nvidia.github.io/libnvidia-container/stable/deb/$(ARCH) /'
}
miss_apt_key_conflict() { repository old '[signed-by=/k.gpg]' ubuntu2404 && repository new '[signed-by=/k.gpg]' ubuntu2404; }

trip_apt_key_rejected() { : warning && system debian '' sid && put usr/bin/sqv && repository cuda '' debian12; }
miss_apt_key_rejected() { system debian 13 trixie && put usr/bin/sqv && repository cuda '' debian13; }

trip_repository_for_other_release() { : warning && repository cuda '' ubuntu2004; }
miss_repository_for_other_release() { wsl && repository cuda '' wsl-ubuntu; }

lock() { put var/lib/dpkg/lock-frontend && put proc/locks "1: POSIX  ADVISORY  WRITE 812 08:01:$(stat -c %i "$1") 0 EOF"; }
trip_package_lock_held() { : note && put var/lib/dpkg/updates/0001 && lock var/lib/dpkg/lock-frontend; }
trip_package_lock_held__cut_off() { : warning && put var/lib/dpkg/updates/0001; }
miss_package_lock_held() { lock var/lib/dpkg/status; }

trip_proxy() { : note && put etc/environment 'https_proxy=http://ada:secret@proxy.example:3128'; }
miss_proxy() { trip_proxy && put etc/apt/apt.conf.d/proxy 'Acquire::https::Proxy "http://proxy.example:3128";'; }

trip_temp_unusable() { : warning && put proc/self/mountinfo '1 0 8:1 / / rw - ext4 a rw' '2 1 0:2 / /tmp rw,noexec - tmpfs tmpfs rw'; }
trip_temp_unusable__small() { : note && put proc/self/mountinfo '2 1 0:2 / /tmp rw - tmpfs tmpfs rw,size=2000000k'; }
miss_temp_unusable() { put proc/self/mountinfo '1 0 8:1 / / rw,noexec - ext4 a rw' '2 1 8:2 / /tmp rw - ext4 b rw' '3 1 0:3 / /tmpx rw,noexec - a b c'; }

# For the fixes alone.
switched_off_on_arch() { system arch '' '' && unloaded && put etc/modprobe.d/off.conf 'blacklist nvidia'; }
switched_off_by_a_daemon() { switched_off_on_arch && put etc/modprobe.d/supergfxd.conf 'blacklist nvidia'; }
wsl_without_its_loader_file() { wsl && rm etc/ld.so.conf.d/ld.wsl.conf; }
cudnn_part_among_the_systems() { rm $cuda/lib64/libcudnn_ops.* && library $lib libcudnn_ops 9.5.1 && package libcudnn9-cuda-12 9.5.1.17-1; }
late_beside_a_pinned_cudnn() { torch 2.5.1+cu124 && trip_library_missing__late; }
extension_for_another_cuda() { torch 2.5.1+cu124 && binary vllm/_C.so 'libc10.so libcudart.so.13' && distribution vllm-0.20.0 vllm/_C.so; }
no_driver_on_a_vgpu() { unloaded && no_driver && put $gpu/device 0x2236 && put $gpu/subsystem_device 0x14bb; }
