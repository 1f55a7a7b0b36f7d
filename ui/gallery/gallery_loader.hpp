#pragma once

#include "ui/gallery/gallery_entry.hpp"
#include "ui/theme/theme.hpp"

#include <QImage>
#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace chaoslab::ui {

/// Does the gallery's slow work on other threads: reading a folder, and drawing thumbnails.
class GalleryLoader : public QObject {
    Q_OBJECT

public:
    explicit GalleryLoader(QObject* parent = nullptr);
    ~GalleryLoader() override;

    /// Nothing more is reported of an earlier folder.
    void read(const QString& folder);

    /// One at a time. A run that is slow to compute is shown as far as it gets in a second or two.
    void draw(const QString& source, const Theme& theme, double pixelRatio);
    [[nodiscard]] bool isDrawing() const { return drawing_; }

    static constexpr QSize thumbnailSize{320, 190};

signals:
    void found(const chaoslab::ui::GalleryEntry& entry);

    /// The picture is null if the source can no longer be read.
    void drawn(const QString& source, const chaoslab::ui::Theme& theme, const QImage& picture);

private:
    QTimer patience_;
    bool drawing_ = false;
    std::atomic<bool> hurry_ = false;
    std::atomic<int> reading_ = 0; ///< counts the folders asked for
    QThreadPool pool_;             ///< last, so that it is waited for first
};

} // namespace chaoslab::ui
