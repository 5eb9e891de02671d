# The parsers are compiled again with the sanitizers. The rest of the core comes from its library.
get_target_property(parsers core SOURCES)
list(FILTER parsers INCLUDE REGEX
    "^(base/|machine/|doctor/|project/|verify/(probe|framework|speed)|catalog/(conda_packages|manifest|system_packages)|state/(records|package_actions|package_names)|run/step_progress|fleet/stack_file|fetch/(pax_reader|tar_guard|byte_ranges)).*cpp$"
)
list(TRANSFORM parsers PREPEND ${PROJECT_SOURCE_DIR}/core/)

# The lint has seen them already.
if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    add_library(sanitized OBJECT ${parsers})
    set_target_properties(sanitized PROPERTIES AUTOMOC OFF UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_definitions(sanitized PRIVATE QT_FORCE_ASSERTS _GLIBCXX_ASSERTIONS PROBE_FOLDER="${PROBE_FOLDER}")
    target_compile_options(sanitized PRIVATE -O0 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    target_link_libraries(sanitized PUBLIC core PRIVATE tomlplusplus::tomlplusplus)
    # The library has a folder's files in one object, so it brings some parsers again. The first definition wins.
    target_link_options(sanitized PUBLIC -fsanitize=address,undefined LINKER:--allow-multiple-definition)
endif()

add_qt_test(fuzz/fuzz)
target_link_libraries(fuzz-test PRIVATE $<TARGET_NAME_IF_EXISTS:sanitized>)
set_tests_properties(fuzz PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
