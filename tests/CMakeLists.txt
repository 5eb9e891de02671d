find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
set(CMAKE_AUTOMOC ON)

add_subdirectory(doubles)

add_library(support STATIC
    support/appearance.cpp support/mirror_folder.cpp support/mirror_server.cpp support/running.cpp support/sandbox.cpp
    support/translations.cpp support/wheel_index.cpp support/wizard_driver.cpp
)
target_link_libraries(support PUBLIC core ui Qt6::DBus Qt6::Test)
target_compile_definitions(support PUBLIC
    SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}"
)
target_precompile_headers(support PRIVATE
    <QAbstractButton> <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QProcess> <QRandomGenerator> <QSignalSpy>
    <QTemporaryDir> <QTest> <QUrl> <QWizard> <stop_token>
)
add_dependencies(support cuda-double cudnn-double cuda-wizard-probe)

function(add_test_program name source)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE support)
    # Qt asks for -fPIC, so the header that was precompiled with it serves programs too.
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${name} PRIVATE -fPIC -O0)
    target_precompile_headers(${name} REUSE_FROM support)
    add_dependencies(${name} cuda-wizard)
endfunction()
set_target_properties(support PROPERTIES POSITION_INDEPENDENT_CODE OFF UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(support PRIVATE -fPIC -O0)

# add_qt_test(core/advice [RUNNER...]) is the test "advice", from core/advice_test.cpp.
function(add_qt_test path)
    cmake_path(GET path FILENAME name)
    add_test_program(${name}-test ${path}_test.cpp)
    add_test(NAME ${name} COMMAND ${ARGN} $<TARGET_FILE:${name}-test>)
endfunction()

set(on_a_display xvfb-run --auto-servernum "--server-args=-screen 0 1280x900x24 -ac -noreset" env -u WAYLAND_DISPLAY
    dbus-run-session --config-file=${CMAKE_CURRENT_SOURCE_DIR}/ui/session-bus.conf --
)
set(in_a_throwaway_root ${CMAKE_CURRENT_SOURCE_DIR}/system/throwaway-root /)

foreach(path IN ITEMS
    core/base core/catalog core/machine core/advice core/lived_in core/plan core/driver core/packages core/compiler core/download core/unpack
    core/run core/verify app/command_line app/install app/add_ons app/manage app/runfile app/interruption app/meddling app/history app/odd_input
    app/probe
    app/real_toolkit app/shared_examples app/frameworks core/doctor core/environment app/repair app/network app/fleet
    app/languages app/terminal core/project app/projects core/next_step app/shells core/containers core/scripts
)
    add_qt_test(${path})
endforeach()
include(fuzz/fuzz.cmake)
foreach(path IN ITEMS ui/wizard ui/manage_pages ui/environment_pages ui/access ui/gallery)
    add_qt_test(${path} ${on_a_display})
endforeach()
add_qt_test(system/system ${in_a_throwaway_root})
foreach(subject IN ITEMS driver toolkit desktop)
    add_test(NAME apt_${subject} COMMAND ${in_a_throwaway_root} ${CMAKE_CURRENT_SOURCE_DIR}/system/apt-${subject})
endforeach()
add_test(NAME released_state COMMAND ${in_a_throwaway_root} ${CMAKE_CURRENT_SOURCE_DIR}/system/released-state)
add_test(NAME apt_containers COMMAND ${in_a_throwaway_root} ${CMAKE_CURRENT_SOURCE_DIR}/containers/apt)
add_test(NAME watch COMMAND ${in_a_throwaway_root} ${CMAKE_CURRENT_SOURCE_DIR}/system/watch)
add_test(NAME logins COMMAND ${in_a_throwaway_root} ${CMAKE_CURRENT_SOURCE_DIR}/system/logins)
add_test(NAME real_doctor COMMAND ${in_a_throwaway_root} ${CMAKE_CURRENT_SOURCE_DIR}/system/doctor)
add_test(NAME real_compiler COMMAND ${in_a_throwaway_root} ${CMAKE_CURRENT_SOURCE_DIR}/system/real-compiler)
add_test(NAME real_add_ons COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/system/real-add-ons)
add_test(NAME layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers)
add_test(NAME real_network COMMAND ${in_a_throwaway_root} ${CMAKE_CURRENT_SOURCE_DIR}/fleet/network)
add_test(NAME ansible COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fleet/ansible)
foreach(manager IN ITEMS dnf zypper pacman)
    add_test(NAME ${manager} COMMAND ${in_a_throwaway_root} ${CMAKE_CURRENT_SOURCE_DIR}/managers/run ${manager})
endforeach()
foreach(case IN ITEMS bookworm:builds bookworm:goes trixie:fails trixie:unpacks)
    string(REPLACE ":" ";" case ${case})
    list(POP_FRONT case release outcome)
    add_test(NAME driver_${outcome} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/system/throwaway-root --network
        ${PROJECT_BINARY_DIR}/deps/roots/${release}-kernel ${CMAKE_CURRENT_SOURCE_DIR}/system/real-driver ${outcome}
    )
    set_tests_properties(driver_${outcome} PROPERTIES LABELS drivers SKIP_RETURN_CODE 77)
endforeach()
add_qt_test(packaging/launcher)
add_qt_test(packaging/appimage ${on_a_display})
add_qt_test(packaging/fresh_system ${on_a_display})
target_link_libraries(appimage-test PRIVATE appimage)
set_tests_properties(system logins real_doctor real_compiler real_add_ons real_network ansible apt_driver apt_toolkit apt_desktop released_state
    apt_containers watch dnf zypper pacman PROPERTIES SKIP_RETURN_CODE 77
)
target_sources(system-test PRIVATE system/trace.cpp)
target_link_libraries(probe-test PRIVATE probe-parts)

add_executable(decode EXCLUDE_FROM_ALL benchmark/decode.cpp)
target_link_libraries(decode PRIVATE lzma::decoder)
add_test_program(window-user system/window_user.cpp)
add_test_program(demo-mirror demo/demo_mirror.cpp)
add_test(NAME demo COMMAND env -u DISPLAY -u WAYLAND_DISPLAY ${CMAKE_CURRENT_SOURCE_DIR}/demo/demo)
set_tests_properties(demo PROPERTIES PASS_REGULAR_EXPRESSION "Done: Install.*Not verified.*left in the prefix: 0")

# Each test has one label. "fast" ones need nothing but the build, and take under two minutes together.
set(fast base catalog machine plan driver packages compiler unpack probe run verify environment command_line add_ons repair
    shared_examples project next_step shells containers scripts
)
list(TRANSFORM fast APPEND -test OUTPUT_VARIABLE programs)
add_custom_target(fast-tests DEPENDS ${programs})
get_directory_property(slower TESTS)
list(FILTER slower EXCLUDE REGEX "^driver_")
set_tests_properties(${slower} PROPERTIES LABELS system)
set_tests_properties(${fast} layers PROPERTIES LABELS fast)
set_tests_properties(launcher appimage fresh_system PROPERTIES LABELS packaging)
# The longest start first.
set_tests_properties(frameworks interruption PROPERTIES COST 1000)
set_tests_properties(apt_toolkit apt_desktop apt_containers apt_driver dnf fresh_system gallery history meddling network projects
    real_compiler system wizard PROPERTIES COST 100
)
