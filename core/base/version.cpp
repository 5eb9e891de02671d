#include "core/base/version.h"

#include <QRegularExpression>

namespace cw {

Version::Version(const QString& text)
{
    static const QRegularExpression dotted(R"(\A[0-9]{1,9}(\.[0-9]{1,9}){0,5}\z)");
    if (dotted.match(text).hasMatch()) {
        m_number = QVersionNumber::fromString(text);
        m_text = text;
    }
}

Version::Version(std::initializer_list<int> parts)
    : Version(QVersionNumber(parts))
{
}

Version::Version(const QVersionNumber& number)
    : m_number(number)
    , m_text(number.toString())
{
}

Version Version::atStartOf(const QString& text)
{
    static const QRegularExpression start(R"(\A[0-9]+(\.[0-9]+)*)");
    return Version(start.match(text).captured());
}

Version Version::first(int count) const
{
    return count >= size() ? *this : Version(QVersionNumber(m_number.segments().first(count)));
}

std::strong_ordering Version::operator<=>(const Version& other) const
{
    for (int index = 0; index < std::max(size(), other.size()); ++index) {
        if (part(index) != other.part(index))
            return part(index) <=> other.part(index);
    }
    return std::strong_ordering::equal;
}

VersionRange VersionRange::parse(const QString& text)
{
    return {Version(text.section('-', 0, 0)), Version(text.section('-', 1))};
}

} // namespace cw
