#pragma once

#include <QColor>

class QLabel;

namespace cw {

/// A state, told by shape as well as by colour.
enum class Mark { Note, Waiting, Running, Passed, Warning, Failed, Skipped, Undone };

QString titleOf(Mark mark);
QColor colourOf(Mark mark);
/// As high as a line of text. It is drawn, because a bare system has no icon theme and few glyphs.
void showMark(QLabel& label, Mark mark);
QLabel* markLabel(Mark mark);

} // namespace cw
