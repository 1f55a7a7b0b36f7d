#pragma once

// Parsed once for all of ui/. Every file still includes what it uses.

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QPainter>
#include <QTimer>
#include <QToolButton>
#include <QtEvents>

#include <condition_variable>
#include <deque>
#include <span>
#include <thread>
