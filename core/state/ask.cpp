#include "core/state/ask.h"

#include "core/plan/functions.h"

namespace cw {

ProcessResult ask(const QStringList& words, const QStringList& input, std::optional<Family> family,
                  const std::stop_token& stop)
{
    return runProcess({QStringList{"sh", "-c", functionsFor(family), "sh"} + words, input}, std::chrono::minutes(10),
                      QProcessEnvironment::systemEnvironment(), stop);
}

QStringList programsDisplacedBy(const Plan& plan)
{
    if (!plan.displaces)
        return {};
    return ask(QStringList{"users_of"} + plan.displaces.arguments()).output.split('\n', Qt::SkipEmptyParts);
}

} // namespace cw
