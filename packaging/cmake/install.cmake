# What an installation has besides the programs, and the .deb that is made from one.
set(resources ${PROJECT_SOURCE_DIR}/resources)

install(FILES ${resources}/${APP_ID}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${resources}/${APP_ID}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${resources}/icons/cuda-wizard.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${APP_ID}.svg
)

set(documents ${CMAKE_INSTALL_DATADIR}/doc/cuda-wizard)
install(FILES LICENSE DESTINATION ${documents} RENAME copyright)
install(FILES README.md DESTINATION ${documents})
install(DIRECTORY docs DESTINATION ${documents})
install(FILES ${resources}/fonts/OFL.txt DESTINATION ${documents}/bundled/noto-sans-cjk)
if(TARGET karchive)
    install(DIRECTORY ${KARCHIVE_SOURCE}/LICENSES/ DESTINATION ${documents}/bundled/karchive)
endif()
if(TARGET liblzma)
    install(FILES ${XZ_SOURCE}/COPYING.0BSD DESTINATION ${documents}/bundled/liblzma)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME cuda-wizard)
# Whoever publishes a package answers for it, and says so as for Debian's own tools.
set(CPACK_PACKAGE_CONTACT "CUDA Wizard contributors")
if(DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
    set(CPACK_PACKAGE_CONTACT "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
endif()
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "installer for the CUDA Toolkit and cuDNN")
set(CPACK_PACKAGE_DESCRIPTION "Picks the versions that fit the GPU, shows every command before it runs,\nand checks the result.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "sudo | pkexec, g++")
include(CPack)
