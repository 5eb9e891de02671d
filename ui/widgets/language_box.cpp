#include "ui/widgets/language_box.h"

#include "core/base/language.h"

#include <QSettings>

namespace cw {
namespace {

const QString languageKey = "language";

QSettings windowSettings()
{
    return QSettings(QSettings::IniFormat, QSettings::UserScope, "cuda-wizard", "window");
}

} // namespace

LanguageBox::LanguageBox()
{
    for (const Language& language : languages())
        addItem(language.name, language.code);
    setCurrentIndex(findData(currentLanguage()));
    connect(this, &QComboBox::activated, this, [this] {
        const QString code = currentData().toString();
        if (code == currentLanguage())
            return;
        windowSettings().setValue(languageKey, code);
        useLanguage(code);
        emit languageChanged();
    });
}

QString LanguageBox::remembered()
{
    const QString code = windowSettings().value(languageKey).toString();
    return code.isEmpty() ? languageFor() : languageFor({code});
}

} // namespace cw
