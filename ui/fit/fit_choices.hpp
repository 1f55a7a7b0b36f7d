#pragma once

#include <QWidget>

class QCheckBox;
class QGridLayout;
class QLabel;

namespace chaoslab::ui {

/// Things to tick, each with values beside it: the keys of a fit, or its channels.
class FitChoices : public QWidget {
    Q_OBJECT

public:
    struct Row {
        std::string id; ///< also the object name of its box
        QString label;
        QString help;
        bool ticked = false; ///< at first; after that, as the user left it
        QStringList values;
    };

    explicit FitChoices(QWidget* parent);

    /// The first heading stands over the boxes, and the last over the values that matter most.
    void setRows(const QStringList& headings, const std::vector<Row>& rows);

    [[nodiscard]] std::vector<std::string> ticked() const;

    /// Brings the ticked rows into view, from the first on, if it stands in a scroll area.
    void scrollToTicked();

signals:
    void changed();

private:
    struct Line {
        std::string id;
        QCheckBox* box;
        QList<QLabel*> values;
    };

    void rebuild(qsizetype columns, const std::vector<Row>& rows);

    QGridLayout* grid_;
    QList<QLabel*> headings_;
    std::vector<Line> lines_;
};

} // namespace chaoslab::ui
