#include "ui/lessons/worksheet.hpp"

#include "app/interruption.hpp"
#include "app/invocation.hpp"
#include "app/terminal.hpp"
#include "core/io/files.hpp"
#include "core/io/sources.hpp"
#include "ui/theme/text_size.hpp"

namespace chaoslab {
namespace {

int performWorksheet(const Invocation& invocation) {
    Warnings warnings;
    const Scenario lesson = loadSource(invocation.source(), &warnings);
    printWarnings(warnings);
    const QString path = invocation.outputFile().value_or("");
    if (!path.endsWith(".pdf", Qt::CaseInsensitive)) {
        throw InputError(Text::tr("worksheet needs a PDF file to write, such as -o worksheet.pdf"));
    }
    const auto paper = invocation.choice("paper", {"a4", "letter"}) == 0 ? QPageSize::A4 : QPageSize::Letter;
    checkWritable(path);
    ProgressBar bar;
    const ui::Worksheet worksheet(lesson,
                                  invocation.given("answers") ? ui::Worksheet::Kind::AnswerKey
                                                              : ui::Worksheet::Kind::ForStudents,
                                  {{}, [&](double share) { bar.show(share); }});
    bar.clear();
    invocation.application().useOffscreen();
    ui::applyAppearance({});
    writeUnlessInterrupted(path, worksheet.pdf(paper));
    return 0;
}

} // namespace

Verb worksheetVerb() {
    return {.id = "worksheet",
            .summary = Text::tr("Prints a lesson as a worksheet, or as its answer key."),
            .source = SourceUse::Saved,
            .flags = {{"answers", "", Text::tr("Print the answer key, with the teacher's note")},
                      {"paper", "a4|letter", Text::tr("The size of the pages"), "a4"},
                      outputFlag(Text::tr("The PDF file to write"))},
            .examples = {"lesson.chaoslab -o worksheet.pdf",
                         "lesson.chaoslab --answers --paper letter -o key.pdf"},
            .perform = performWorksheet};
}

} // namespace chaoslab
