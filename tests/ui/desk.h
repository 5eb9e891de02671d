#pragma once

#include "tests/support/mirror_folder.h"
#include "tests/support/mirror_server.h"
#include "tests/support/sandbox.h"
#include "tests/support/wizard_driver.h"

namespace cw::test {

inline const QString otherVersions = "Choose other versions, or another folder";

/// A prefix and a server, for the window.
struct Desk : Sandbox {
    explicit Desk(const QString& name = "prefix", const QString& mirror = smallMirror())
        : prefix(path(name))
        , server(mirror)
    {
    }

    Wizard::Options options() const { return optionsFor(server.url(), prefix); }

    void holdTheRun() const
    {
        shadow("chmod", R"(echo held; until [ -e "$HOME/go" ]; do sleep 0.02; done; exec /bin/chmod "$@")");
    }

    QString prefix;
    MirrorServer server;
};

} // namespace cw::test
