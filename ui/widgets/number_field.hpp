#pragma once

#include "core/model/key.hpp"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace chaoslab::ui {

/// A field that reads numbers as flags and files do, and explains a bad entry below itself.
class NumberField : public QWidget {
    Q_OBJECT

public:
    /// The key gives the name, the unit, the limits and the first value. `suffix` stands in for a unit.
    explicit NumberField(Key key, const QString& suffix = {});

    [[nodiscard]] const Key& key() const { return key_; }

    /// Nothing while the entry is bad.
    [[nodiscard]] std::optional<double> value() const { return value_; }
    void setValue(double value);
    void setSuffix(const QString& suffix);

signals:
    /// By the user, not by setValue.
    void edited();

private:
    void read();

    Key key_;
    std::optional<double> value_;
    QLineEdit* edit_;
    QLabel* unit_;
    QLabel* problem_;
};

/// A label that wraps and never reads its text as markup.
QLabel* plainLabel(const char* role, const QString& text = {});

/// Sets a property on which the style sheet depends.
void restyle(QWidget& widget, const char* property, const QVariant& value);

} // namespace chaoslab::ui
