#pragma once

#include "ui/widgets/markdown.hpp"

#include <QFont>
#include <QRectF>

#include <functional>

class QPainter;

namespace chaoslab::ui {

/// Blocks that follow each other down numbered pages.
class PageFlow {
public:
    /// Paints a block into its place.
    using Paint = std::function<void(QPainter& painter, const QRectF& place)>;

    /// The size is in points. `foot` stands before each page's number.
    PageFlow(QSizeF page, QString foot);

    [[nodiscard]] double width() const { return body_.width(); }

    // Blocks that are added between two calls of `endGroup` stay on one page, if one can hold them.
    void add(double height, Paint paint);
    void addText(const QList<MarkdownSection>& sections);
    void endGroup();

    [[nodiscard]] QByteArray pdf(const QString& title) const;

private:
    struct Block {
        double height;
        Paint paint;
        std::size_t page = 0;
        double top = 0;
    };

    QSizeF page_;
    QRectF body_;
    QString foot_;
    QFont font_;
    std::vector<Block> blocks_;
    std::size_t placed_ = 0, lastPage_ = 0;
    double filled_ = 0; ///< of the last page
};

} // namespace chaoslab::ui
