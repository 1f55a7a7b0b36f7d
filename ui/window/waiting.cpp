#include "ui/window/waiting.hpp"

#include "ui/widgets/number_field.hpp"

#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

#include <future>

namespace chaoslab::ui {

void waitFor(const QString& label, QWidget* window, const std::function<void()>& work) {
    using namespace std::chrono_literals;
    std::future<void> outcome = std::async(std::launch::async, work);
    if (outcome.wait_for(400ms) != std::future_status::ready) {
        QProgressDialog note({}, {}, 0, 0, window);
        QLabel* text = plainLabel("");
        text->setText(label);
        note.setLabel(text);
        note.setWindowTitle(QStringLiteral("Chaos Lab"));
        note.setAccessibleName(label);
        note.setMinimumWidth(360);
        note.setWindowModality(Qt::ApplicationModal);

        QEventLoop loop;
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
            if (outcome.wait_for(0s) == std::future_status::ready) {
                loop.quit();
            } else {
                note.show(); // again, if it has been closed
            }
        });
        note.show();
        poll.start(30ms);
        loop.exec();
    }
    outcome.get();
}

} // namespace chaoslab::ui
