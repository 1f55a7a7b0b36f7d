#pragma once

#include <QString>

#include <functional>

namespace chaoslab::bench {

/// The processor time of all this process's threads during `work`, ms.
double cpuMilliseconds(const std::function<void()>& work);

/// The least of several tries: anything more is the doing of other programs.
double bestOf(int tries, const std::function<double()>& measure);

/// The most memory that a process has held so far, MB; 0 where the system does not tell.
double peakMegabytes(qint64 processId);

/// One line of the report.
void report(const QString& what, const QString& figure, const QString& remark = {});

QString number(double value, const char* unit);

void benchSolver();
void benchStart();
void benchFrames();
void benchCopies();
void benchSweeps();
void benchTyped();
void benchStructure();
void benchThreads();
void benchMap();
void benchLongRun(const QString& source);
void benchTable();
void benchImport();
void benchAnimation();

/// What `benchStart` runs as processes of their own, with the flags that ask for them.
int showFirstFrame();
int showEmptyWindow();
inline constexpr const char* firstFrameFlag = "--first-frame";
inline constexpr const char* emptyWindowFlag = "--empty-window";

} // namespace chaoslab::bench
