#include "app/probe/device.h"

#include <algorithm>
#include <array>

namespace probe {

Device::Device(const Driver& driver, int index)
    : m_driver(driver)
{
    std::array<char, 256> name{};
    driver.check(driver.cuDeviceGet(&m_device, index), "cuDeviceGet");
    driver.check(driver.cuDeviceGetName(name.data(), name.size() - 1, m_device), "cuDeviceGetName");
    m_name = name.data();

    // The primary context is the one that cuDNN's own CUDA runtime uses.
    driver.check(driver.cuDevicePrimaryCtxRetain(&m_context, m_device), "cuDevicePrimaryCtxRetain");
    makeCurrent();
}

void Device::makeCurrent() const
{
    m_driver.check(m_driver.cuCtxSetCurrent(m_context), "cuCtxSetCurrent");
}

std::string Device::busId() const
{
    std::array<char, 32> text{};
    m_driver.cuDeviceGetPCIBusId(text.data(), text.size() - 1, m_device);
    return text.data();
}

int Device::attribute(int which) const
{
    int value = 0;
    m_driver.check(m_driver.cuDeviceGetAttribute(&value, which, m_device), "cuDeviceGetAttribute");
    return value;
}

std::pair<std::size_t, std::size_t> Device::memory() const
{
    std::size_t free = 0;
    std::size_t total = 0;
    m_driver.check(m_driver.cuMemGetInfo_v2(&free, &total), "cuMemGetInfo");
    return {free, total};
}

double Device::medianTime(const std::function<void()>& work, int warmUps, int runs) const
{

    std::vector<Owned> events;
    for (int index = 0; index <= runs; ++index) {
        Handle event = nullptr;
        m_driver.check(m_driver.cuEventCreate(&event, 0), "cuEventCreate");
        events.emplace_back(event, m_driver.cuEventDestroy_v2);
    }
    // Everything is queued before anything is waited for, so the GPU does not idle between two events.
    for (int index = 1; index < warmUps; ++index)
        work();
    for (const Owned& event : events) {
        work();
        m_driver.check(m_driver.cuEventRecord(event.get(), nullptr), "cuEventRecord");
    }
    m_driver.check(m_driver.cuEventSynchronize(events.back().get()), "cuEventSynchronize");

    std::vector<float> times(runs);
    for (std::size_t run = 0; run < times.size(); ++run)
        m_driver.check(m_driver.cuEventElapsedTime(&times[run], events[run].get(), events[run + 1].get()),
                       "cuEventElapsedTime");
    std::ranges::sort(times);
    return times[runs / 2];
}

Device::Buffer::Buffer(const Device& device, std::size_t size)
    : m_driver(device.m_driver)
    , m_size(size)
{
    if (size > 0)
        m_driver.check(m_driver.cuMemAlloc_v2(&m_pointer, size), "cuMemAlloc");
}

Device::Buffer::Buffer(const Device& device, std::size_t size, std::span<const std::byte> pattern)
    : Buffer(device, size)
{
    for (std::size_t offset = 0; offset < size && !pattern.empty(); offset += pattern.size())
        m_driver.check(
            m_driver.cuMemcpyHtoD_v2(m_pointer + offset, pattern.data(), std::min(pattern.size(), size - offset)),
            "cuMemcpyHtoD");
}

Device::Buffer::~Buffer()
{
    if (m_pointer != 0)
        m_driver.cuMemFree_v2(m_pointer);
}

void* Device::Buffer::address() const
{
    return reinterpret_cast<void*>(m_pointer); // NOLINT(performance-no-int-to-ptr): cuDNN takes them as pointers.
}

void Device::Buffer::fillWithNan() const
{
    m_driver.check(m_driver.cuMemsetD8_v2(m_pointer, 0xff, m_size), "cuMemsetD8");
}

std::vector<std::byte> Device::Buffer::read() const
{
    std::vector<std::byte> content(m_size);
    m_driver.check(m_driver.cuMemcpyDtoH_v2(content.data(), m_pointer, m_size), "cuMemcpyDtoH");
    return content;
}

} // namespace probe
