#include "core/base/text.h"

#include "core/base/language.h"
#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>

namespace cw {

QString sizeText(qint64 bytes)
{
    return textLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

QString durationText(qint64 seconds)
{
    return seconds < 90 ? Tr::tr("%1 s").arg(seconds) : Tr::tr("%1 min").arg((seconds + 30) / 60);
}

QString errorText(const Error& error)
{
    QStringList lines{error.summary, error.details, error.nextStep};
    lines.removeAll(QString());
    return lines.join('\n');
}

Error busyError()
{
    return {Tr::tr("Another instance of the wizard is running."),
            {},
            Tr::tr("Wait for it to end, then try again."),
            Outcome::Busy};
}

QString captured(const QString& pattern, const QString& text)
{
    return QRegularExpression(pattern, QRegularExpression::MultilineOption).match(text).captured(1);
}

QString normalisedPackageName(const QString& name)
{
    static const QRegularExpression separators("[-_.]+");
    return name.toLower().replace(separators, "-");
}

QStringList wordsOf(const QString& text)
{
    return text.simplified().split(' ', Qt::SkipEmptyParts);
}

Result<> checkEncoding(const QString& text)
{
    if (!text.contains(QChar::ReplacementCharacter))
        return {};
    return usageError(Tr::tr("\"%1\" is not valid UTF-8.").arg(text), {},
                      Tr::tr("Rename that file or folder, or choose another."));
}

bool hasControlCharacters(const QString& text)
{
    return std::ranges::any_of(text, [](QChar letter) { return letter.category() == QChar::Other_Control; });
}

namespace {

/// A slip is a letter that is added, left out or changed, or two that have swapped places.
bool isWithin(qsizetype slips, QStringView typed, QStringView word)
{
    const qsizetype same = std::ranges::mismatch(typed, word).in1 - typed.begin();
    typed = typed.sliced(same);
    word = word.sliced(same);
    if (slips == 0 || typed.isEmpty() || word.isEmpty())
        return std::max(typed.size(), word.size()) <= slips;
    const auto rest = [&](int ofTyped, int ofWord) {
        return isWithin(slips - 1, typed.sliced(ofTyped), word.sliced(ofWord));
    };
    const bool isSwap = typed.size() > 1 && word.size() > 1 && typed[0] == word[1] && typed[1] == word[0];
    return rest(1, 1) || rest(1, 0) || rest(0, 1) || (isSwap && rest(2, 2));
}

} // namespace

QString suggestionFor(const QString& typed, const QStringList& words)
{
    const QString small = typed.toLower();
    const qsizetype letters = std::ranges::count_if(small, [](QChar any) { return any.isLetterOrNumber(); });
    for (qsizetype slips = 1; slips <= (letters > 4 ? 2 : 1); ++slips) {
        for (const QString& word : words) {
            if (letters > 1 && (isWithin(slips, small, word) || (letters > 2 && word.startsWith(small))))
                return Tr::tr("Did you mean %1?").arg(word);
        }
    }
    return {};
}

QString shortDigestOf(const QString& text)
{
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).first(5).toHex());
}

} // namespace cw
