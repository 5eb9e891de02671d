#pragma once

#include "app/probe/api.h"

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace probe {

struct Failure : std::runtime_error {
    explicit Failure(const std::string& message, Status code = 0)
        : std::runtime_error(message)
        , code(code)
    {
    }
    Status code; ///< The driver's or cuDNN's, if it gave one.
};

/// Something that the driver or cuDNN made, with the function that destroys it.
using Owned = std::unique_ptr<void, Status (*)(Handle)>;

/// A shared library, loaded for the rest of the process.
class Library
{
public:
    explicit Library(const std::string& name);

    /// The file that the loader really took.
    std::string path() const;

    void* symbol(const char* name) const;

protected:
    void* symbolOrNull(const char* name) const;

private:
    void* m_handle;
};

// NOLINTNEXTLINE(bugprone-macro-parentheses): the arguments are a name and a type.
#define PROBE_RESOLVE(name, ...) std::add_pointer_t<__VA_ARGS__> name = reinterpret_cast<decltype(name)>(symbol(#name));

struct Driver : Library {
    using Library::Library;
    PROBE_DRIVER_FUNCTIONS(PROBE_RESOLVE)

    /// Throws unless `status` is success.
    void check(Status status, const char* what) const;
};

struct Management : Library {
    using Library::Library;
    PROBE_NVML_FUNCTIONS(PROBE_RESOLVE)
};

struct Nccl : Library {
    using Library::Library;
    PROBE_NCCL_FUNCTIONS(PROBE_RESOLVE)

    void check(Status status, const char* what) const;
};

struct CudnnBase : Library {
    using Library::Library;
    PROBE_CUDNN_FUNCTIONS(PROBE_RESOLVE)

    void check(Status status, const char* what) const;
};

struct Backend : CudnnBase {
    using CudnnBase::CudnnBase;
    PROBE_BACKEND_FUNCTIONS(PROBE_RESOLVE)
};

struct Cudnn : CudnnBase {
    explicit Cudnn(const std::string& name);

    int versionPart(int property) const;
    /// The major version of the CUDA that it was built for; 0 if it does not say.
    int cudaMajor() const;
    std::pair<int, int> series() const { return {versionPart(dnn::majorVersion), versionPart(dnn::minorVersion)}; }
    /// Calls one of its create functions.
    Owned create(Status (*make)(Handle*), Status (*destroy)(Handle), const char* what) const;

    std::optional<Backend> backend;
};

#undef PROBE_RESOLVE

/// Every CUDA and cuDNN library that is mapped into this process by now.
std::vector<std::string> loadedLibraries();

} // namespace probe
