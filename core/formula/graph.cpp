#include "core/formula/graph.hpp"

#include "core/text/errors.hpp"
#include "core/text/lists.hpp"

#include <bit>
#include <queue>

namespace chaoslab {
namespace {

std::uint8_t bitOf(Source source) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(source));
}

InputError tooManyOperations() {
    return InputError(Text::tr("the equations have more than a million operations, once their functions and "
                               "derivatives are written out"));
}

Graph& graphOf(Expr a, Expr b) {
    return *(a.isNumber() ? b : a).node()->graph;
}

bool isNegation(Expr a) {
    return a.op() == Op::Negate || (a.isNumber() && a.number() < 0);
}

} // namespace

Op Expr::op() const {
    return node_ ? node_->op : Op::Number;
}

std::span<const Expr> Expr::operands() const {
    return node_ ? std::span(node_->operands).first(node_->operandCount) : std::span<const Expr>();
}

Input Expr::input() const {
    return node_->input;
}

const std::string& Expr::name() const {
    return *node_->name;
}

bool Expr::uses(Source source) const {
    return node_ && (node_->sources & bitOf(source)) != 0;
}

bool Expr::isConstant() const {
    return !node_ || (node_->sources & ~bitOf(Source::Parameter)) == 0;
}

bool Expr::operator==(const Expr& other) const {
    // By bits, so that NaN is itself. Adding 0 makes −0 the same as 0.
    return node_ == other.node_ &&
           std::bit_cast<std::uint64_t>(number_ + 0.0) == std::bit_cast<std::uint64_t>(other.number_ + 0.0);
}

std::size_t Expr::Hash::operator()(const Expr& formula) const {
    return formula.isNumber() ? std::hash<double>()(formula.number()) : formula.node()->order;
}

std::size_t Graph::Contents::operator()(const Node* node) const {
    // Boost 1.74's hashes do not compile with libc++.
    std::size_t hash = std::hash<const std::string*>()(node->name);
    const auto mix = [&hash](auto part) { hash = hash * 1'000'003 + static_cast<std::size_t>(part); };
    mix(node->op);
    mix(node->input.source);
    mix(node->input.index);
    for (const Expr& operand : node->operands) {
        mix(Expr::Hash()(operand));
    }
    return hash;
}

bool Graph::Contents::operator()(const Node* a, const Node* b) const {
    return a->op == b->op && a->operands == b->operands && a->input == b->input && a->name == b->name;
}

Expr Graph::add(Node node) {
    if (const auto found = known_.find(&node); found != known_.end()) {
        return Expr(**found);
    }
    if (nodes_.size() == mostNodes) {
        throw tooManyOperations();
    }
    node.graph = this;
    node.order = static_cast<std::uint32_t>(nodes_.size());
    return Expr(**known_.insert(&nodes_.emplace_back(node)).first);
}

Expr Graph::input(Source source, std::size_t index) {
    return add({.op = Op::Input, .sources = bitOf(source), .input = {source, index}});
}

Expr Graph::written(Op op, std::span<const Expr> operands, std::string_view name) {
    Node node{.op = op, .name = name.empty() ? nullptr : &*names_.emplace(name).first};
    for (const Expr operand : operands) {
        node.operands.at(node.operandCount++) = operand;
        node.sources |= operand.isNumber() ? 0 : operand.node()->sources;
    }
    return add(node);
}

Expr Graph::inEitherOrder(Op op, Expr a, Expr b) {
    const Node swapped{.op = op, .operands = {b, a}};
    const auto found = known_.find(&swapped);
    return found == known_.end() ? written(op, {a, b}) : Expr(**found);
}

void Graph::countWork(std::size_t nodes) {
    work_ += nodes;
    if (work_ > 4 * mostNodes) {
        throw tooManyOperations();
    }
}

Expr operator-(Expr a) {
    return a.isNumber() ? -a.number() : a.op() == Op::Negate ? a[0] : graphOf(a, a).written(Op::Negate, {a});
}

Expr operator+(Expr a, Expr b) {
    if (a.isNumber() && b.isNumber()) {
        return a.number() + b.number();
    }
    return a == 0 ? b : b == 0 ? a : isNegation(b) ? a - -b : graphOf(a, b).inEitherOrder(Op::Add, a, b);
}

Expr operator-(Expr a, Expr b) {
    if (a.isNumber() && b.isNumber()) {
        return a.number() - b.number();
    }
    if (a == b) {
        return 0;
    }
    return a == 0 ? -b : b == 0 ? a : isNegation(b) ? a + -b : graphOf(a, b).written(Op::Subtract, {a, b});
}

Expr operator*(Expr a, Expr b) {
    if (b.isNumber()) {
        if (a.isNumber()) {
            return a.number() * b.number();
        }
        std::swap(a, b);
    }
    if (a == 0 || a == 1) {
        return a == 0 ? a : b;
    }
    // A sign in front of the whole product can join a sum, where it costs nothing.
    return isNegation(a)   ? -(-a * b)
           : isNegation(b) ? -(a * -b)
                           : graphOf(a, b).inEitherOrder(Op::Multiply, a, b);
}

Expr operator/(Expr a, Expr b) {
    if (a.isNumber() && b.isNumber()) {
        return a.number() / b.number();
    }
    return a == 0 || b == 1 ? a : isNegation(a) ? -(-a / b) : graphOf(a, b).written(Op::Divide, {a, b});
}

Expr applied(Op op, Expr a, Expr b) {
    if (a.isNumber() && b.isNumber()) {
        return applied(op, a.number(), b.number());
    }
    switch (op) {
    case Op::Negate:
        return -a;
    case Op::Add:
        return a + b;
    case Op::Subtract:
        return a - b;
    case Op::Multiply:
        return a * b;
    case Op::Divide:
        return a / b;
    case Op::Power:
        return b == 0 ? 1 : b == 1 ? a : graphOf(a, b).written(op, {a, b});
    default:
        break;
    }
    return operandCountOf(op) == 1 ? graphOf(a, b).written(op, {a}) : graphOf(a, b).written(op, {a, b});
}

Expr chosen(Expr condition, Expr then, Expr otherwise) {
    if (condition.isNumber() || then == otherwise) {
        return condition == 0 ? otherwise : then;
    }
    return condition.node()->graph->written(Op::If, {condition, then, otherwise});
}

Expr withOperands(Expr node, std::span<const Expr> operands) {
    if (operands.empty()) {
        return node;
    }
    return node.op() == Op::If ? chosen(operands[0], operands[1], operands[2])
                               : applied(node.op(), operands[0], operands.size() > 1 ? operands[1] : 0);
}

std::vector<Expr> argumentsIn(Expr list) {
    std::vector<Expr> arguments;
    for (; list.op() == Op::Arguments; list = list[1]) {
        arguments.push_back(list[0]);
    }
    arguments.push_back(list);
    return arguments;
}

std::vector<Expr> nodesOf(std::span<const Expr> formulas) {
    // The latest comes first, so every use of a node has been met before it is reached.
    std::priority_queue<std::pair<std::uint32_t, const Node*>> waiting;
    const auto meet = [&](std::span<const Expr> parts) {
        for (const Expr part : parts) {
            if (!part.isNumber()) {
                waiting.emplace(part.node()->order, part.node());
            }
        }
    };
    std::vector<Expr> nodes;
    for (meet(formulas); !waiting.empty();) {
        const Expr node(*waiting.top().second);
        waiting.pop();
        if (nodes.empty() || nodes.back() != node) {
            meet(nodes.emplace_back(node).operands());
        }
    }
    std::ranges::reverse(nodes);
    return nodes;
}

std::vector<Expr> substituted(std::span<const Expr> formulas,
                              const std::function<Expr(Expr input)>& replacement) {
    return folded<Expr>(formulas, [&](Expr node, std::span<const Expr> operands) {
        if (node.isNumber()) {
            return node;
        }
        node.node()->graph->countWork(1);
        return node.op() == Op::Input ? replacement(node) : withOperands(node, operands);
    });
}

std::vector<double> evaluated(std::span<const Expr> formulas, const std::function<double(Input)>& valueOf) {
    return folded<double>(formulas, [&](Expr node, std::span<const double> x) {
        switch (node.op()) {
        case Op::Number:
            return node.number();
        case Op::Input:
            return valueOf(node.input());
        case Op::If:
            return chosen(x[0], x[1], x[2]);
        default:
            return applied(node.op(), x[0], x.size() > 1 ? x[1] : 0);
        }
    });
}

} // namespace chaoslab
