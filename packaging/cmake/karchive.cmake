# Provides KF6::Archive: the system's, or else built from the release that packaging/get-source fetches.
# That release's own build asks for Qt 6.6 and KDE's CMake modules. The part that reads tar and zip files needs neither.
find_package(KF6Archive QUIET)
if(KF6Archive_FOUND)
    return()
endif()

set(KARCHIVE_SOURCE ${PROJECT_SOURCE_DIR}/build/deps/karchive CACHE PATH "Unpacked KArchive release")
if(NOT EXISTS ${KARCHIVE_SOURCE}/src/ktar.cpp)
    message(FATAL_ERROR "KArchive for Qt 6 is not installed. Run packaging/get-source karchive, or use ./dev.")
endif()

find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

block()
    set(generated ${PROJECT_BINARY_DIR}/karchive)
    set(HAVE_XZ_SUPPORT ON)
    set(HAVE_ZSTD_SUPPORT ON)
    configure_file(${KARCHIVE_SOURCE}/src/config-compression.h.cmake ${generated}/config-compression.h)
    file(CONFIGURE OUTPUT ${generated}/karchive_export.h CONTENT [[
#pragma once
#define KARCHIVE_EXPORT
#define KARCHIVE_BUILD_DEPRECATED_SINCE(major, minor) 1
#define KARCHIVE_ENABLE_DEPRECATED_SINCE(major, minor) 1
#define KARCHIVE_DEPRECATED_VERSION(major, minor, text)
]])
    file(CONFIGURE OUTPUT ${generated}/loggingcategory.h CONTENT [[
#pragma once
#include <QLoggingCategory>
inline Q_LOGGING_CATEGORY(KArchiveLog, "kf.archive", QtWarningMsg)
]])
    foreach(class KCompressionDevice KTar KZip)
        string(TOLOWER ${class} header)
        file(CONFIGURE OUTPUT ${generated}/${class} CONTENT "#include <${header}.h>\n")
    endforeach()

    set(sources karchive kcompressiondevice kfilterbase kgzipfilter klimitediodevice knonefilter ktar kxzfilter kzip kzstdfilter)
    list(TRANSFORM sources REPLACE ".+" "${KARCHIVE_SOURCE}/src/\\0.cpp")
    add_library(karchive STATIC ${sources})
    set_target_properties(karchive PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
        COMPILE_WARNING_AS_ERROR OFF EXPORT_COMPILE_COMMANDS OFF
    )
    target_compile_options(karchive PRIVATE -O2 -w)
    target_include_directories(karchive SYSTEM PUBLIC ${KARCHIVE_SOURCE}/src ${generated})
    target_link_libraries(karchive PUBLIC Qt6::Core PRIVATE lzma::decoder ZLIB::ZLIB ${ZSTD_LIBRARY})
    add_library(KF6::Archive ALIAS karchive)
endblock()
