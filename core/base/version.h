#pragma once

#include <QString>
#include <QVersionNumber>

#include <compare>

namespace cw {

/// Dotted numbers, ordered as integers with missing parts as zero. The spelling is kept: "570.124.06".
class Version
{
public:
    Version() = default;
    /// Null unless all of `text` is a version.
    explicit Version(const QString& text);
    Version(std::initializer_list<int> parts);
    /// The one that `text` begins with, as in "2.5.1+cu124" or "3.11-slim". Null if it begins with none.
    static Version atStartOf(const QString& text);

    explicit operator bool() const { return !m_number.isNull(); }
    const QString& text() const { return m_text; }
    int size() const { return int(m_number.segmentCount()); }
    int part(int index) const { return m_number.segmentAt(index); }
    int major() const { return part(0); }
    int minor() const { return part(1); }

    /// The first `count` parts.
    Version first(int count) const;
    Version series() const { return first(2); }
    /// Whether this is `other` or a short form of it: 12 covers 12.9.1. A null version covers everything.
    bool covers(const Version& other) const { return m_number.isPrefixOf(other.m_number); }

    std::strong_ordering operator<=>(const Version& other) const;
    bool operator==(const Version& other) const { return std::is_eq(*this <=> other); }

private:
    explicit Version(const QVersionNumber& number);

    QVersionNumber m_number;
    QString m_text;
};

/// From `min` to `max`, where a short `max` takes in its own releases: "3.9-3.12" contains 3.12.7.
struct VersionRange {
    Version min;
    Version max;

    static VersionRange parse(const QString& text);
    bool contains(const Version& version) const { return min <= version && version.first(max.size()) <= max; }
};

} // namespace cw
