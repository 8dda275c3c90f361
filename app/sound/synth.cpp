#include "app/sound/synth.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>

namespace borough::ui {
namespace {

struct Voice {
    /// In seconds: the rise, and the time in which it falls to a third.
    double attack;
    double decay;
    /// The second and third harmonics, which die sooner than the first.
    double second;
    double third;
};

constexpr Voice kPluck{0.004, 0.35, 0.35, 0.12};
constexpr Voice kKnock{0.002, 0.05, 0.5, 0.3};
constexpr Voice kBrass{0.04, 0.4, 0.6, 0.45};
constexpr Voice kPad{0.5, 1.3, 0.15, 0.03};

struct Note {
    double start;
    /// Semitones above the D over middle C.
    int pitch;
    Voice voice;
    double loudness = 0.22;
};

double length_of(const Voice& voice) {
    return voice.attack + 6 * voice.decay;
}

/// Sound past the end of the samples wraps to their start.
void add(std::vector<float>& samples, const Note& note) {
    constexpr double kD = 293.66;
    const double step = 2 * std::numbers::pi * kD * std::exp2(note.pitch / 12.0) / kSampleRate;
    const std::complex<double> turn = std::polar(1.0, step);
    const double fade = std::exp(-1 / (note.voice.decay * kSampleRate));
    const auto first = static_cast<std::size_t>(note.start * kSampleRate);
    const auto count = static_cast<std::size_t>(length_of(note.voice) * kSampleRate);
    std::complex<double> phase = 1;
    double envelope = 1;
    for (std::size_t at = 0; at < count; ++at, phase *= turn) {
        const double rise = static_cast<double>(at) / (note.voice.attack * kSampleRate);
        if (rise >= 1) envelope *= fade;
        const std::complex<double> doubled = phase * phase;
        const double wave = phase.imag() + envelope * (note.voice.second * doubled.imag() +
                                                       note.voice.third * (doubled * phase).imag());
        samples[(first + at) % samples.size()] +=
            static_cast<float>(note.loudness * std::min(rise, 1.0) * envelope * wave);
    }
}

std::vector<Note> notes_of(Cue cue) {
    switch (cue) {
        case Cue::Place: return {{0, 7, kKnock}, {0.04, 12, kKnock, 0.14}};
        case Cue::Answer: return {{0, -5, kKnock}, {0.05, -8, kKnock, 0.16}};
        case Cue::Flag: return {{0, 0, kPluck, 0.16}, {0.09, 7, kPluck, 0.16}};
        case Cue::Horn: return {{0, -12, kBrass}, {0.28, -5, kBrass}, {0.28, -24, kKnock, 0.3}};
        case Cue::Gain:
            return {{0, -17, kKnock}, {0.03, 7, kPluck, 0.15}, {0.12, 12, kPluck, 0.15}};
        case Cue::Loss:
            return {{0, -17, kKnock}, {0.03, -3, kPluck, 0.15}, {0.12, -8, kPluck, 0.15}};
        case Cue::Neutral: return {{0, -17, kKnock}, {0.03, 2, kPluck, 0.12}};
        case Cue::Victory:
            return {{0, 0, kBrass, 0.14},
                    {0.14, 4, kBrass, 0.14},
                    {0.28, 7, kBrass, 0.14},
                    {0.46, 12, kBrass, 0.16},
                    {0.46, 16, kPluck, 0.12}};
        case Cue::Defeat: break;
    }
    return {{0, 2, kPluck, 0.16},
            {0.24, -3, kPluck, 0.16},
            {0.48, -8, kPluck, 0.16},
            {0.72, -15, kBrass, 0.14}};
}

}  // namespace

std::vector<float> synthesise(Cue cue) {
    const std::vector<Note> notes = notes_of(cue);
    double seconds = 0;
    for (const Note& note : notes) seconds = std::max(seconds, note.start + length_of(note.voice));
    std::vector<float> samples(static_cast<std::size_t>(seconds * kSampleRate) + 2);
    for (const Note& note : notes) add(samples, note);
    return samples;
}

std::vector<float> synthesise_tune() {
    constexpr double kBeat = 0.62;
    constexpr int kBeats = 6;
    constexpr int kRest = 99;
    struct Bar {
        int bass;
        std::array<int, kBeats> melody;
    };
    constexpr std::array<Bar, 8> kBars{{{-12, {4, kRest, 7, 9, kRest, 7}},
                                        {-15, {4, kRest, 2, 0, kRest, kRest}},
                                        {-19, {2, kRest, 4, 9, kRest, 12}},
                                        {-17, {9, kRest, 7, kRest, kRest, kRest}},
                                        {-12, {12, kRest, 9, 7, kRest, 4}},
                                        {-15, {9, kRest, 7, 4, kRest, 0}},
                                        {-19, {2, 4, 2, -3, kRest, 2}},
                                        {-12, {0, kRest, kRest, kRest, kRest, kRest}}}};
    std::vector<float> samples(
        static_cast<std::size_t>(kBars.size() * kBeats * kBeat * kSampleRate));
    double start = 0;
    for (const Bar& bar : kBars) {
        add(samples, {start, bar.bass, kPad, 0.04});
        add(samples, {start + 3 * kBeat, bar.bass + 7, kPad, 0.025});
        for (const int pitch : bar.melody) {
            if (pitch != kRest) add(samples, {start, pitch, kPluck, 0.045});
            start += kBeat;
        }
    }
    return samples;
}

}  // namespace borough::ui
