#pragma once

#include "core/text/text.hpp"

#include <QString>

#include <cstdint>
#include <functional>

namespace chaoslab {

class Invocation;

struct Flag {
    std::string id;        ///< without the dashes
    std::string valueName; ///< "SECONDS"; empty if it takes no value
    Text help;
    std::string standard;    ///< the value when the flag is not given, if there is one
    std::string letter;      ///< its short form, if it has one
    bool repeatable = false; ///< whether each use adds to those before it, rather than replacing them
    bool ofFigure = false;   ///< the help lists these apart
};

enum class SourceUse : std::uint8_t {
    None,
    Optional,
    Required,
    Saved, ///< a file that is taken as it is, without `--set`
};
enum class DataUse : std::uint8_t { None, Optional, Required };

/// One thing that the program can be asked to do. Parsing, `--help` and suggestions all follow from this.
struct Verb {
    std::string id; ///< empty for the window
    Text summary;
    SourceUse source = SourceUse::Required;
    DataUse data = DataUse::None; ///< a measured file, as its last argument
    std::vector<Flag> flags;
    std::vector<std::string> examples; ///< what follows the verb

    /// Returns the exit status, or throws Error or Cancelled.
    std::function<int(const Invocation& invocation)> perform;

    [[nodiscard]] bool takesSettings() const {
        return source == SourceUse::Optional || source == SourceUse::Required;
    }

    /// Its own flags, after `--set` where that applies.
    [[nodiscard]] std::vector<Flag> allFlags() const;
};

/// The named verbs, in the order in which the help lists them.
std::vector<Verb> allVerbs();

/// One for each kind of study.
std::vector<Verb> studyVerbs();

/// What happens with no verb.
Verb windowVerb();

Flag repeatable(Flag flag);

// Flags that several verbs share.
Flag durationFlag(const Text& help);
Flag anglesFlag(const char* standard);
Flag dialectFlag();
Flag outputFlag(const Text& help);

/// Whether a file's ending suits a table.
bool namesATable(const QString& path);

/// Real names for examples, from the first system of the registry.
struct ExampleNames {
    std::string system, preset, setting, firstChannel, secondChannel;
};
ExampleNames exampleNames();

} // namespace chaoslab
