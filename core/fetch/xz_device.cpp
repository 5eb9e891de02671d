#include "core/fetch/xz_device.h"

#include "core/base/text.h"
#include "core/base/tr.h"

namespace cw {
namespace {

/// "xz -9" needs 65 MiB.
constexpr qint64 mostMemory = qint64(256) << 20;

} // namespace

XzDevice::XzDevice(QIODevice& source, int threads, qint64 memory)
    : m_source(source)
    , m_input(1 << 17, Qt::Uninitialized)
{
    lzma_mt options = {};
    options.flags = LZMA_CONCATENATED;
    options.threads = uint32_t(threads);
    // With no memory for threads it decodes straight into the caller's buffer, which takes the least work.
    options.memlimit_threading = threads > 1 ? uint64_t(memory) : 1;
    options.memlimit_stop = uint64_t(std::max(memory, mostMemory));
    m_state = lzma_stream_decoder_mt(&m_stream, &options);
    open(ReadOnly | Unbuffered);
}

XzDevice::~XzDevice()
{
    lzma_end(&m_stream);
}

bool XzDevice::canRead(QIODevice& source)
{
    return source.peek(5)
           == "\xfd"
              "7zXZ";
}

qint64 XzDevice::readData(char* data, qint64 size)
{
    m_stream.next_out = reinterpret_cast<uint8_t*>(data);
    m_stream.avail_out = size_t(size);
    while (m_state == LZMA_OK && m_stream.avail_out > 0) {
        if (m_stream.avail_in == 0 && m_action == LZMA_RUN) {
            m_stream.next_in = reinterpret_cast<const uint8_t*>(m_input.constData());
            m_stream.avail_in = size_t(std::max<qint64>(0, m_source.read(m_input.data(), m_input.size())));
            m_action = m_stream.avail_in == 0 ? LZMA_FINISH : LZMA_RUN;
        }
        m_state = lzma_code(&m_stream, m_action);
    }
    if (m_state == LZMA_OK || m_state == LZMA_STREAM_END)
        return size - qint64(m_stream.avail_out);
    if (needsTooMuchMemory())
        setErrorString(Tr::tr("Unpacking it needs more memory than the limit of %1.").arg(sizeText(mostMemory)));
    return -1;
}

} // namespace cw
