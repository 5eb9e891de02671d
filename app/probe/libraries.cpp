#include "app/probe/libraries.h"

#include <dlfcn.h>
#include <fmt/format.h>
#include <link.h>

#include <filesystem>

namespace probe {

Library::Library(const std::string& name)
    : m_handle(dlopen(name.c_str(), RTLD_NOW | RTLD_GLOBAL))
{
    if (!m_handle)
        throw Failure(dlerror());
}

std::string Library::path() const
{
    link_map* map = nullptr;
    dlinfo(m_handle, RTLD_DI_LINKMAP, &map);
    return std::filesystem::weakly_canonical(map->l_name);
}

void* Library::symbolOrNull(const char* name) const
{
    return dlsym(m_handle, name);
}

void* Library::symbol(const char* name) const
{
    void* address = symbolOrNull(name);
    if (!address)
        throw Failure(fmt::format("{} has no function {}", path(), name));
    return address;
}

void Driver::check(Status status, const char* what) const
{
    if (status == 0)
        return;
    const char* name = nullptr;
    cuGetErrorName(status, &name);
    throw Failure(fmt::format("{}: {} ({})", what, name ? name : "unknown error", status), status);
}

void Nccl::check(Status status, const char* what) const
{
    if (status != 0)
        throw Failure(fmt::format("{}: {} ({})", what, ncclGetErrorString(status), status), status);
}

void CudnnBase::check(Status status, const char* what) const
{
    if (status != 0)
        throw Failure(fmt::format("{}: {} ({})", what, cudnnGetErrorString(status), status), status);
}

Cudnn::Cudnn(const std::string& name)
    : CudnnBase(name)
{
    if (series() >= dnn::firstWithEngines)
        backend.emplace(name);
}

Owned Cudnn::create(Status (*make)(Handle*), Status (*destroy)(Handle), const char* what) const
{
    Handle handle = nullptr;
    check(make(&handle), what);
    return {handle, destroy};
}

int Cudnn::cudaMajor() const
{
    auto* const version = reinterpret_cast<std::size_t (*)()>(symbolOrNull("cudnnGetCudartVersion"));
    return version ? int(version() / 1000) : 0;
}

int Cudnn::versionPart(int property) const
{
    int value = 0;
    check(cudnnGetProperty(property, &value), "cudnnGetProperty");
    return value;
}

std::vector<std::string> loadedLibraries()
{
    std::vector<std::string> paths;
    const auto collect = [](dl_phdr_info* info, std::size_t, void* list) {
        const std::filesystem::path path = info->dlpi_name;
        const std::string name = path.filename();
        if (name.starts_with("libcud") || name.starts_with("libcublas") || name.starts_with("libnvrtc"))
            static_cast<std::vector<std::string>*>(list)->push_back(std::filesystem::weakly_canonical(path));
        return 0;
    };
    dl_iterate_phdr(collect, &paths);
    return paths;
}

} // namespace probe
