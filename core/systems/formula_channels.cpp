#include "core/systems/formula_channels.hpp"

#include "core/formula/lexer.hpp"
#include "core/math/thread_owned.hpp"
#include "core/solvers/kernels/kernels.hpp"
#include "core/systems/channel_formulas.hpp"
#include "core/systems/registry.hpp"
#include "core/systems/typed/typed_system.hpp"

namespace chaoslab {
namespace {

/// Fills the plain system's channels, or else their rates.
using Observer = std::function<void(std::span<double>)>;

/// The formulas among the channels that a system has with one set of Structure keys.
class BoundFormulas {
public:
    BoundFormulas(std::shared_ptr<const ChannelFormulas> parsed, const Description& own)
        : parsed_(std::move(parsed)), constants_(parsed_->tape.constantsFor({})),
          ownCount_(own.channels.size()) {
        std::vector<std::string> absent;
        for (const FormulaInput& input : parsed_->inputs) {
            places_.push_back(own.findChannel(input.id));
            if (input.kind != Kind::Key && !places_.back()) {
                absent.push_back(input.id);
            }
        }
        for (std::size_t i = 0; i < parsed_->formulas.size(); ++i) {
            const std::vector<std::string>& needs = parsed_->formulas[i].needs;
            if (std::ranges::find_first_of(needs, absent) == needs.end()) {
                present_.push_back(i);
            }
        }
    }

    [[nodiscard]] std::size_t inputCount() const { return places_.size(); }
    [[nodiscard]] std::size_t ownCount() const { return ownCount_; }

    void appendChannels(Description& description) const {
        for (const std::size_t formula : present_) {
            description.channels.push_back(parsed_->formulas[formula].channel);
        }
    }

    /// Renews the inputs that hold between edits: the keys, and at time 0 the starts.
    void hold(std::span<double> inputs, double time, const Values& values, const Observer& channels,
              const Observer& rates) const {
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            if (const FormulaInput& input = parsed_->inputs[i];
                input.kind == Kind::Key && (time == 0 || !input.atStart)) {
                inputs[i] = values.find(input.id).value_or(missing);
            }
        }
        if (time == 0) {
            read(inputs, Kind::Channel, true, channels);
            read(inputs, Kind::Rate, true, rates);
        }
    }

    /// `channels` begins with those of the plain system, which are filled in already.
    void append(std::span<const double> held, double time, const Observer& rates,
                std::span<double> channels) const {
        thread_local auto& inputs = threadOwned<std::vector<double>>();
        thread_local auto& results = threadOwned<std::vector<double>>();
        inputs.assign(held.begin(), held.end());
        copy(inputs, Kind::Channel, false, channels);
        read(inputs, Kind::Rate, false, rates);
        results.resize(parsed_->formulas.size());
        parsed_->tape.run({constants_.data(), inputs.data(), &time, nullptr, results.data()});
        for (std::size_t i = 0; i < present_.size(); ++i) {
            const double value = results[present_[i]];
            channels[ownCount_ + i] = std::isfinite(value) ? value : missing;
        }
    }

private:
    using Kind = FormulaInput::Kind;

    void copy(std::span<double> inputs, Kind kind, bool atStart, std::span<const double> row) const {
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            if (const FormulaInput& input = parsed_->inputs[i];
                input.kind == kind && input.atStart == atStart) {
                inputs[i] = places_[i] ? row[*places_[i]] : missing;
            }
        }
    }

    /// It observes only if a formula needs that.
    void read(std::span<double> inputs, Kind kind, bool atStart, const Observer& observe) const {
        const auto needsIt = [&](const FormulaInput& each) {
            return each.kind == kind && each.atStart == atStart;
        };
        if (std::ranges::any_of(parsed_->inputs, needsIt)) {
            thread_local auto& row = threadOwned<std::vector<double>>();
            row.assign(ownCount_, missing);
            observe(row);
            copy(inputs, kind, atStart, row);
        }
    }

    std::shared_ptr<const ChannelFormulas> parsed_;
    std::vector<double> constants_;
    std::size_t ownCount_;
    std::vector<std::optional<std::size_t>> places_; ///< of each input, among the plain system's channels
    std::vector<std::size_t> present_;               ///< the formulas whose inputs are all there
};

class TrajectoryWithFormulas final : public Trajectory {
public:
    /// `plain` is still at its start.
    TrajectoryWithFormulas(std::unique_ptr<Trajectory> plain, std::shared_ptr<const BoundFormulas> formulas,
                           const Values& values)
        : plain_(std::move(plain)), formulas_(std::move(formulas)), held_(formulas_->inputCount()) {
        hold(values);
    }

    TrajectoryWithFormulas(const TrajectoryWithFormulas& other)
        : plain_(other.plain_->clone()), formulas_(other.formulas_), held_(other.held_), now_(other.now_) {}

    [[nodiscard]] std::unique_ptr<Trajectory> clone() const override {
        return std::make_unique<TrajectoryWithFormulas>(*this);
    }

    void advanceTo(double time, Cancellation cancellation) override {
        plain_->advanceTo(time, cancellation);
        now_ = time;
    }

    void observe(std::span<double> channels) const override {
        plain_->observe(channels.first(formulas_->ownCount()));
        formulas_->append(
            held_, now_, [this](std::span<double> row) { observeRates(row); }, channels);
    }

    void observeRates(std::span<double> rates) const override { plain_->observeRates(rates); }
    [[nodiscard]] std::optional<double> stiffSince() const override { return plain_->stiffSince(); }

    void change(const Conditions& conditions, const Values& state) override {
        plain_->change(conditions, state);
        hold(conditions.values);
    }

    [[nodiscard]] std::size_t bytes() const override {
        return sizeof(*this) + held_.size() * sizeof(double) + plain_->bytes();
    }

private:
    void hold(const Values& values) {
        formulas_->hold(
            held_, now_, values, [this](std::span<double> row) { plain_->observe(row); },
            [this](std::span<double> row) { plain_->observeRates(row); });
    }

    std::unique_ptr<Trajectory> plain_;
    std::shared_ptr<const BoundFormulas> formulas_;
    std::vector<double> held_;
    double now_ = 0;
};

class EnsembleWithFormulas final : public Ensemble {
public:
    EnsembleWithFormulas(std::unique_ptr<Ensemble> plain, std::shared_ptr<const BoundFormulas> formulas,
                         const Values& values, Spread spread)
        : plain_(std::move(plain)), formulas_(std::move(formulas)), spread_(std::move(spread)),
          held_(spread_.copies * formulas_->inputCount()) {
        hold(values);
    }

    EnsembleWithFormulas(const EnsembleWithFormulas& other)
        : plain_(other.plain_->clone()), formulas_(other.formulas_), spread_(other.spread_),
          held_(other.held_), now_(other.now_) {}

    [[nodiscard]] std::unique_ptr<Ensemble> clone() const override {
        return std::make_unique<EnsembleWithFormulas>(*this);
    }

    void advanceTo(double time, Cancellation cancellation) override {
        plain_->advanceTo(time, cancellation);
        now_ = time;
    }

    [[nodiscard]] std::span<const double> states() const override { return plain_->states(); }

    void observe(std::size_t copy, std::span<double> channels) const override {
        const std::size_t count = formulas_->inputCount();
        plain_->observe(copy, channels.first(formulas_->ownCount()));
        formulas_->append(std::span(held_).subspan(copy * count, count), now_, ratesOf(copy), channels);
    }

    void observeRates(std::size_t copy, std::span<double> rates) const override {
        plain_->observeRates(copy, rates);
    }

    void change(const Conditions& conditions, const Values& state) override {
        plain_->change(conditions, state);
        hold(conditions.values);
    }

    [[nodiscard]] std::size_t bytes() const override {
        return sizeof(*this) + held_.size() * sizeof(double) + plain_->bytes();
    }

private:
    [[nodiscard]] Observer ratesOf(std::size_t copy) const {
        return [this, copy](std::span<double> row) { plain_->observeRates(copy, row); };
    }

    void hold(const Values& first) {
        const std::size_t count = formulas_->inputCount();
        Values own = first;
        for (std::size_t copy = 0; copy < spread_.copies; ++copy) {
            spread_.apply(copy, first, own);
            formulas_->hold(
                std::span(held_).subspan(copy * count, count), now_, own,
                [this, copy](std::span<double> row) { plain_->observe(copy, row); }, ratesOf(copy));
        }
    }

    std::unique_ptr<Ensemble> plain_;
    std::shared_ptr<const BoundFormulas> formulas_;
    Spread spread_;
    std::vector<double> held_; ///< copy by copy
    double now_ = 0;
};

/// Gives the formulas for any values. Describing a system costs far more than starting it, so it does that
/// only where a Structure key is not at its default.
class FormulaBinder {
public:
    FormulaBinder(SystemPointer plain, std::span<const std::string> definitions)
        : plain_(std::move(plain)),
          parsed_(std::make_shared<ChannelFormulas>(parseDefinitions(*plain_, definitions))) {
        const Description own = plain_->describeOwn({});
        usual_ = std::make_shared<BoundFormulas>(parsed_, own);
        for (const Key* key : own.keys()) {
            if (key->role == KeyRole::Structure && key->standard) {
                usualStructure_.set(key->id, *key->standard);
            }
        }
    }

    [[nodiscard]] std::shared_ptr<const BoundFormulas> formulasFor(const Values& values) const {
        const bool usual = std::ranges::all_of(usualStructure_, [&](const Values::Entry& entry) {
            return values.find(entry.first).value_or(entry.second) == entry.second;
        });
        return usual ? usual_ : std::make_shared<const BoundFormulas>(parsed_, plain_->describeOwn(values));
    }

    [[nodiscard]] std::unique_ptr<Trajectory> wrap(std::unique_ptr<Trajectory> plain,
                                                   const Values& values) const {
        return plain ? std::make_unique<TrajectoryWithFormulas>(std::move(plain), formulasFor(values), values)
                     : nullptr;
    }

private:
    SystemPointer plain_;
    std::shared_ptr<const ChannelFormulas> parsed_;
    std::shared_ptr<const BoundFormulas> usual_;
    Values usualStructure_;
};

/// The other kernels see only the state. A mirror lists no formula as unchanged, so none is mirrored.
StudyAids aidsWithFormulas(StudyAids aids, const std::shared_ptr<const FormulaBinder>& binder) {
    if (aids.kernels && aids.kernels->lanes) {
        Kernels kernels = *aids.kernels;
        kernels.lanes->record = [binder, record = kernels.lanes->record](
                                    std::span<const Values> cases, Range time, Cancellation cancellation) {
            std::vector<std::unique_ptr<Trajectory>> trajectories = record(cases, time, cancellation);
            for (std::size_t i = 0; i < cases.size(); ++i) {
                trajectories[i] = binder->wrap(std::move(trajectories[i]), cases[i]);
            }
            return trajectories;
        };
        aids.kernels = share(std::move(kernels));
    }
    return aids;
}

System systemWithFormulas(const SystemPointer& plain, std::span<const std::string> definitions) {
    const auto binder = std::make_shared<const FormulaBinder>(plain, definitions);
    System system = *plain;
    system.describeOwn = [plain, binder](const Values& values) {
        Description description = plain->describeOwn(values);
        binder->formulasFor(values)->appendChannels(description);
        return description;
    };
    system.start = [plain, binder](const Values& values) {
        return binder->wrap(plain->start(values), values);
    };
    if (plain->startEnsemble) {
        system.startEnsemble = [plain, binder](const Values& values, const Spread& spread) {
            return std::make_unique<EnsembleWithFormulas>(plain->startEnsemble(values, spread),
                                                          binder->formulasFor(values), values, spread);
        };
    }
    StudyAids aids = aidsWithFormulas(*plain->studyAids, binder);
    if (aids.quickForm) {
        aids.quickForm = share(systemWithFormulas(aids.quickForm.get(), definitions));
    }
    system.studyAids = share(std::move(aids));
    return system;
}

SystemPointer plainSystemOf(const System& system) {
    if (system.definitions.empty()) {
        return &system;
    }
    if (system.equations.empty()) {
        return &systemNamed(system.id);
    }
    return sharedSystem(system.id, system.equations, {}, [&] { return *typedSystem(system.equations); });
}

} // namespace

SystemPointer withDefinitions(const System& system, const std::vector<std::string>& definitions) {
    SystemPointer plain = plainSystemOf(system);
    if (definitions.empty()) {
        return plain;
    }
    return sharedSystem(plain->id, plain->equations, definitions,
                        [&] { return systemWithFormulas(plain, definitions); });
}

std::string definedName(std::string_view definition) {
    const std::vector<Token> tokens = tokenised(definition).front().tokens;
    return !tokens.empty() && tokens.front().isName() ? tokens.front().text : "";
}

void checkFormulaApplies(const Description& description, std::string_view definition) {
    if (const std::string name = definedName(definition); !description.findChannel(name)) {
        throw InputError(Text::tr("%1 uses a channel that does not exist with these values").arg(name));
    }
}

} // namespace chaoslab
