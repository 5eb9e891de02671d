#include "core/base/language.h"

#include "core/base/lists.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

#include <algorithm>
#include <atomic>

namespace cw {
namespace {

std::atomic<qsizetype> chosenLanguage = 0;

class Translator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* comment, int count) const override
    {
        return isThreadInEnglish ? QString() : QTranslator::translate(context, source, comment, count);
    }
};

/// The source has "%n file(s)", so English needs a translation too, of its plural forms alone. It is asked last.
void installEnglish()
{
    auto* plurals = new QTranslator(QCoreApplication::instance());
    if (plurals->load(":/translations/cuda-wizard_en"))
        QCoreApplication::installTranslator(plurals);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installEnglish)

QList<Language> languages()
{
    return {{english, "English"}, {"de", "Deutsch"}, {"es", "Español"}, {"zh_CN", "简体中文"}};
}

QString languageFor(const QStringList& preferred)
{
    for (const QLocale& wanted : mapped(preferred, [](const QString& name) { return QLocale(name); })) {
        for (const Language& language : languages()) {
            const QLocale ours(language.code);
            if (ours.language() == wanted.language() && ours.script() == wanted.script())
                return language.code;
        }
    }
    return english;
}

void useLanguage(const QString& code)
{
    const QString mark = "wizard's translator";
    QCoreApplication* application = QCoreApplication::instance();
    // Other threads may be translating, and only removal waits for them.
    for (QTranslator* old : application->findChildren<QTranslator*>(mark, Qt::FindDirectChildrenOnly)) {
        QCoreApplication::removeTranslator(old);
        delete old;
    }
    chosenLanguage = std::max<qsizetype>(0, mapped(languages(), &Language::code).indexOf(code));
    for (const QString& file :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", QString(":/translations/cuda-wizard_")}) {
        auto* translator = new Translator(application);
        translator->setObjectName(mark);
        if (chosenLanguage > 0 && translator->load(file + code))
            QCoreApplication::installTranslator(translator);
    }
}

QString currentLanguage()
{
    return languages().at(isThreadInEnglish ? 0 : chosenLanguage.load()).code;
}

QLocale textLocale()
{
    return QLocale(currentLanguage());
}

} // namespace cw
