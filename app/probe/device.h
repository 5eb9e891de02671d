#pragma once

#include "app/probe/libraries.h"

#include <functional>
#include <memory>
#include <span>

namespace probe {

/// One GPU, whose context is current from construction on.
class Device
{
public:
    Device(const Driver& driver, int index);

    const std::string& name() const { return m_name; }
    /// For a thread that works with several.
    void makeCurrent() const;
    std::string busId() const;
    int attribute(int which) const;
    std::size_t freeMemory() const { return memory().first; }
    /// The free and the whole, in bytes.
    std::pair<std::size_t, std::size_t> memory() const;

    /// The median time of `work`, in milliseconds. It is measured on the GPU, with events.
    double medianTime(const std::function<void()>& work, int warmUps, int runs) const;

    class Buffer
    {
    public:
        Buffer(const Device& device, std::size_t size);
        /// With `pattern` over and over, unless that is empty.
        Buffer(const Device& device, std::size_t size, std::span<const std::byte> pattern);
        ~Buffer();
        Buffer(const Buffer&) = delete;
        Buffer& operator=(const Buffer&) = delete;

        void* address() const;
        std::vector<std::byte> read() const;
        /// So that a value that the GPU never writes cannot pass for a result.
        void fillWithNan() const;

    private:
        const Driver& m_driver;
        DevicePointer m_pointer = 0;
        std::size_t m_size;
    };

private:
    const Driver& m_driver;
    std::string m_name;
    int m_device = 0;
    Handle m_context = nullptr;
};

} // namespace probe
