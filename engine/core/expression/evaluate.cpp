#include <algorithm>
#include <cmath>
#include <limits>

#include "engine/core/expression/expression.h"

namespace borough {
namespace {

constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();

/// Every node's values in the last evaluation, one node after another.
std::vector<double>& node_values() {
    thread_local std::vector<double> values;
    return values;
}

double unless_unknown(double one, double other, double value) {
    return std::isunordered(one, other) ? kUnknown : value;
}

double truth(double one, double other, bool holds) {
    return unless_unknown(one, other, holds ? 1 : 0);
}

bool is_true(double value) {
    return value < 0 || value > 0;
}

double both(double one, double other) {
    return one == 0 || other == 0 ? 0 : unless_unknown(one, other, 1);
}

double either(double one, double other) {
    return is_true(one) || is_true(other) ? 1 : unless_unknown(one, other, 0);
}

void pick(const double* tests, const double* thens, const double* elses, std::span<double> out) {
    for (std::size_t at = 0; at < out.size(); ++at)
        out[at] = unless_unknown(tests[at], tests[at], tests[at] != 0 ? thens[at] : elses[at]);
}

}  // namespace

bool Expression::names(int name) const {
    return std::ranges::count(inputs_, name, &Input::name) > 0;
}

std::span<const double> Expression::evaluate(std::span<const double> values,
                                             std::size_t cases) const {
    std::vector<double>& all = node_values();
    all.resize(nodes_.size() * cases);
    double* out = all.data();
    for (const Node& node : nodes_) {
        const auto operand = [&](int which) { return &all[node.operands[which] * cases]; };
        const auto each = [&](auto work) {
            const double* const ones = operand(0);
            const double* const others = operand(1);
            for (std::size_t at = 0; at < cases; ++at) out[at] = work(ones[at], others[at]);
        };
        using D = double;
        switch (node.op) {
            case Op::Number: std::fill_n(out, cases, node.number); break;
            case Op::Input: std::copy_n(&values[node.operands[0] * cases], cases, out); break;
            case Op::Negate: each([](D x, D) { return -x; }); break;
            case Op::Not: each([](D x, D) { return truth(x, x, x == 0); }); break;
            case Op::Abs: each([](D x, D) { return std::abs(x); }); break;
            case Op::Floor: each([](D x, D) { return std::floor(x); }); break;
            case Op::Ceil: each([](D x, D) { return std::ceil(x); }); break;
            case Op::Round: each([](D x, D) { return std::round(x); }); break;
            case Op::Sqrt: each([](D x, D) { return x < 0 ? kUnknown : std::sqrt(x); }); break;
            case Op::Add: each([](D x, D y) { return x + y; }); break;
            case Op::Subtract: each([](D x, D y) { return x - y; }); break;
            case Op::Multiply: each([](D x, D y) { return x * y; }); break;
            case Op::Divide: each([](D x, D y) { return y == 0 ? kUnknown : x / y; }); break;
            case Op::Min:
                each([](D x, D y) { return unless_unknown(x, y, std::min(x, y)); });
                break;
            case Op::Max:
                each([](D x, D y) { return unless_unknown(x, y, std::max(x, y)); });
                break;
            case Op::Equal: each([](D x, D y) { return truth(x, y, x == y); }); break;
            case Op::Unequal: each([](D x, D y) { return truth(x, y, x != y); }); break;
            case Op::Less: each([](D x, D y) { return truth(x, y, x < y); }); break;
            case Op::AtMost: each([](D x, D y) { return truth(x, y, x <= y); }); break;
            case Op::More: each([](D x, D y) { return truth(x, y, x > y); }); break;
            case Op::AtLeast: each([](D x, D y) { return truth(x, y, x >= y); }); break;
            case Op::And: each(both); break;
            case Op::Or: each(either); break;
            case Op::If: pick(operand(0), operand(1), operand(2), {out, cases}); break;
        }
        out += cases;
    }
    return std::span(all).last(cases);
}

Expression::Fault Expression::fault(std::span<const double> values) const {
    evaluate(values);
    const std::vector<double>& all = node_values();
    const Node* node = &nodes_.back();
    while (node->op > Op::Input) {
        const auto [first, second, third] = node->operands;
        int next = node->op == Op::If && all[first] == 0 ? third : second;
        if (std::isnan(all[first])) next = first;
        if (!std::isnan(all[next])) break;
        node = &nodes_[next];
    }
    if (node->op == Op::Sqrt) return {"takes the square root of a negative number", node->range};
    const bool by_zero = node->op == Op::Divide && all[node->operands[1]] == 0;
    return {by_zero ? "divides by zero" : "is too large to work out", node->range};
}

}  // namespace borough
