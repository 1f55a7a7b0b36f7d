#pragma once

#include "ui/lab/player.hpp"

#include <QDialog>

namespace chaoslab::ui {

/// A run that is playing pauses now, and goes on when the dialog is next closed.
inline void pauseUntilFinished(Player& player, const QDialog& dialog) {
    if (player.isPlaying()) {
        player.setPlaying(false);
        const auto resume = [&player] { player.setPlaying(true); };
        QObject::connect(&dialog, &QDialog::finished, &player, resume, Qt::SingleShotConnection);
    }
}

} // namespace chaoslab::ui
