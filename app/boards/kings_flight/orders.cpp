#include "app/boards/kings_flight/orders.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/boards/kings_flight/art.h"
#include "app/ui/widgets.h"
#include "engine/core/text.h"
#include "engine/games/kings_flight/game.h"

namespace borough::ui::kings_flight_board {
namespace {

using namespace flight;

/// A seat's summons, and last its way to pass.
std::vector<Verb> verbs_of(Seat seat) {
    if (seat == kKing) return {Verb::Builder, Verb::Miner, Verb::Ranger, Verb::Rest};
    return {Verb::Flood, Verb::Rockfall, Verb::Wildfire, Verb::Wolves, Verb::Wait};
}

int cost_of(const Rules& rules, Verb verb) {
    return unit_of(verb) != Unit::None ? rules.cost(unit_of(verb)) : rules.cost(disaster_of(verb));
}

std::string title_of(Verb verb) {
    return capitalised(split(KingsFlight::words(make_move(verb)).text)[0]);
}

}  // namespace

void Orders::follow(const BoardContext<KingsFlight>& context) {
    const Scene& scene = context.scene;
    context_ = &context;
    moves_ = context.legal_moves();
    if (moves_.empty()) return;
    if (std::exchange(asked_at_, context.position()) != asked_at_) begin_decision();
    const Move hint = scene.hint.empty() ? kNoMove : scene.hint[0];
    if (std::exchange(hint_, hint) != hint && hint != kNoMove && has_place(verb_of(hint))) {
        cursor_ = place_of(hint);
        if (actor() == kMonster) disaster_ = verb_of(hint);
    }
    read_keys(scene.playing);
}

void Orders::begin_decision() {
    cursor_ = kNowhere;
    if (actor() == kMonster && targets(disaster_).empty() && moves_.size() > 1)
        disaster_ = verb_of(moves_[0]);
}

bool Orders::is_legal(Move move) const {
    return std::ranges::count(moves_, move) > 0;
}

Move Orders::move_at(Place place) const {
    if (actor() == kMonster) return make_move(disaster_, place);
    const Unit unit = state().map[place].answer();
    return make_move(unit == Unit::None ? Verb::March : verb_for(unit), place);
}

std::vector<Place> Orders::targets(Verb verb) const {
    std::vector<Place> places;
    for (const Move move : moves_) {
        if (verb_of(move) == verb) places.push_back(place_of(move));
    }
    return places;
}

void Orders::pick(Verb verb) {
    if (!has_place(verb)) {
        context_->play({make_move(verb)});
        return;
    }
    const std::vector<Place> places = targets(verb);
    if (places.empty()) return;
    if (actor() == kMonster) disaster_ = verb;
    const auto next = std::ranges::upper_bound(places, cursor_);
    cursor_ = next == places.end() ? places[0] : *next;
}

void Orders::read_keys(bool arrows) {
    const auto pressed = [&](ImGuiKey letter, ImGuiKey arrow) {
        const bool by_arrow = arrows && board_key(arrow, true);
        return hotkey(letter, true) || by_arrow ? 1 : 0;
    };
    const int across =
        pressed(ImGuiKey_L, ImGuiKey_RightArrow) - pressed(ImGuiKey_J, ImGuiKey_LeftArrow);
    const int down =
        pressed(ImGuiKey_K, ImGuiKey_DownArrow) - pressed(ImGuiKey_I, ImGuiKey_UpArrow);
    const Place from = cursor_ == kNowhere ? state().king : cursor_;
    if ((across != 0 || down != 0) &&
        context_->game.rules().holds(column_of(from) + across, row_of(from) + down))
        cursor_ = place_at(column_of(from) + across, row_of(from) + down);

    const std::vector<Verb> verbs = verbs_of(actor());
    for (int at = 0; at + 1 < std::ssize(verbs); ++at) {
        if (number_key(at)) pick(verbs[at]);
    }
    if (hotkey(ImGuiKey_W)) {
        pick(verbs.back());
    } else if (enter_key() && cursor_ != kNowhere && is_legal(move_at(cursor_))) {
        context_->play({move_at(cursor_)});
    }
}

std::string Orders::effect(Move move) const {
    const Verb verb = verb_of(move);
    const std::string place = place_name(place_of(move));
    if (const char* reason = context_->game.refusal(state(), move)) return capitalised(reason);
    if (verb != Verb::March) {
        return fmt::format("{} at {}, for {} {}", title_of(verb), place,
                           cost_of(context_->game.rules(), verb),
                           actor() == kKing ? "gold" : "power");
    }
    std::string words = "March to " + place;
    if (state().map[place_of(move)].land == Land::Chest)
        words += fmt::format(", and take {} gold", context_->game.rules().chest_gold);
    if (const int wounds = context_->game.wounds(state(), move); wounds > 0)
        words += fmt::format(": {} would take {}", context_->game.wounded_by(state(), move),
                             counted(wounds, "heart"));
    return words;
}

std::string Orders::prompt() const {
    if (cursor_ != kNowhere && cursor_ != state().king) return effect(move_at(cursor_));
    if (actor() == kMonster)
        return moves_.size() > 1 ? "Summon a disaster, or wait"
                                 : "Nothing can be summoned yet: wait";
    if (state().phase == Phase::March) return "Now march";
    const bool can_summon =
        std::ranges::any_of(moves_, [](Move move) { return unit_of(verb_of(move)) != Unit::None; });
    return can_summon ? "March, or first summon a unit" : "March towards the haven";
}

std::string Orders::story(Place place) const {
    const Tile& tile = state().map[place];
    std::string words = place_name(place) + ": " + tile_words(tile) + ".";
    if (place == context_->game.rules().haven()) words += " The haven, where the king is safe.";
    if (tile.unit != Unit::None)
        words += fmt::format(" A {} stands here, so no disaster can be summoned on it.",
                             name_of(tile.unit));
    if (!tile.open()) words += fmt::format(" A {} clears it.", name_of(tile.answer()));
    if (tile.open() && tile.steps() > 1) words += " It takes two steps.";
    if (!tile.seen) words += " The king has not uncovered it.";
    return words;
}

void Orders::paint_target(const Grid& grid, Move move) const {
    const Box box = grid.box(place_of(move));
    const Sketch sketch(box.Min, grid.side());
    const Box edge = inset(box, 0.06F * grid.side(), 0.06F * grid.side());
    const float rounding = 0.1F * grid.side();
    if (verb_of(move) == Verb::March) {
        const bool wounds = context_->game.wounds(state(), move) > 0;
        fill(edge, faded(wounds ? kHeart : kText, 0.25F), rounding);
        outline(edge, wounds ? kHeart : kText, rounding);
        if (wounds) paint_life({sketch.at({0.28F, 0.28F}), 0.44F * grid.side()}, kHeart);
    } else if (actor() == kKing) {
        // A price with a minus sign, since a bare coin looks like loot.
        outline(edge, faded(kGold, 0.8F), rounding, px(1));
        if (grid.side() >= px(28)) {
            const Box tag = around(sketch.at({0.5F, 0.78F}), {px(26), px(14)});
            fill(tag, kNight, px(4));
            paint_text(tag, fmt::format("−{}", cost_of(context_->game.rules(), verb_of(move))),
                       {kGold, {Face::Bold, 12}, Align::Centre});
        }
    } else {
        outline(edge, kMagic, rounding);
    }
}

void Orders::paint_cursor(const Grid& grid) const {
    const Move move = move_at(cursor_);
    const Verb verb = verb_of(move);
    const Box box = grid.box(cursor_);
    if (is_legal(move) && actor() == kMonster) {
        for (const Place place : context_->game.struck(state(), disaster_of(verb), cursor_)) {
            fill(grid.box(place), faded(kMagic, 0.5F), 0.1F * grid.side());
            paint_disaster(square_in(inset(grid.box(place), 0.15F * grid.side(), 0)),
                           disaster_of(verb));
        }
    } else if (is_legal(move)) {
        paint_unit(square_in(box), unit_of(verb));
    }
    outline(box, is_legal(move) ? kGold : kDim, 0.1F * grid.side(), px(2.5F));
}

void Orders::draw_on_map(const Grid& grid) {
    const Place hovered =
        ImGui::IsWindowHovered() ? grid.place_under(ImGui::GetMousePos()) : kNowhere;
    if (hovered != kNowhere && mouse_is_live()) tooltip(grid.box(hovered), story(hovered));
    if (!active()) return;
    const ImVec2 moved = ImGui::GetIO().MouseDelta;
    const bool left_map = grid.place_under(ImGui::GetMousePos() - moved) != kNowhere;
    if (ImLengthSqr(moved) > 0 && (hovered != kNowhere || left_map)) cursor_ = hovered;
    for (const Move move : moves_) {
        const Place place = place_of(move);
        if (!has_place(verb_of(move)) || move_at(place) != move) continue;
        paint_target(grid, move);
        if (hot_spot(place_name(place), grid.box(place))) context_->play({move});
    }
    if (cursor_ != kNowhere) paint_cursor(grid);
    if (hint_ != kNoMove && has_place(verb_of(hint_))) {
        const Box box = grid.box(place_of(hint_));
        outline(box, kGood, 0.1F * grid.side(), px(3));
        paint_tag({box.GetCenter().x, box.Min.y - px(11)}, "Hint", kGood, kBackdrop);
    }
}

std::string Orders::why_not(Verb verb) const {
    if (!active()) return "It is not your move.";
    if (!has_place(verb) || !targets(verb).empty()) return "";
    if (state().phase == Phase::March) return "The king summons only one unit a turn.";
    const bool kings = actor() == kKing;
    if (cost_of(context_->game.rules(), verb) > (kings ? state().gold : state().power))
        return kings ? "The king has too little gold." : "The monster has too little power.";
    return "There is no place for it within range.";
}

void Orders::draw_card(Verb verb, int number, const Box& box) {
    const std::string refusal = why_not(verb);
    const bool usable = refusal.empty();
    const std::string key = has_place(verb) ? std::to_string(number) : "W";
    {
        const Disabled disabled(!usable);
        if (hot_spot(title_of(verb), box)) pick(verb);
        tooltip(fmt::format("{} {}", verb_help(context_->game.rules(), verb),
                            usable ? "Key " + key + "." : refusal));
    }
    fill(box, usable && ImGui::IsItemHovered() ? kHovered : faded(kRaised, usable ? 1 : 0.5F));
    if (usable && verb == disaster_) outline(box, kMagic);
    if (usable && hint_ != kNoMove && verb == verb_of(hint_)) outline(box, kGood);

    Box rest = inset(box, px(5), px(3));
    const bool tall = box.GetHeight() >= px(40);
    const Colour ink = usable ? kText : kDim;
    if (has_place(verb)) {
        const Sketch picture =
            square_in(inset(cut_left(rest, rest.GetHeight()), px(tall ? 3 : 1), 0));
        paint_unit(picture, unit_of(verb));
        paint_disaster(picture, disaster_of(verb));
        Box price = cut_right(rest, px(tall ? 34 : 26));
        if (tall) price = cut_top(price, price.GetHeight() * 0.55F);
        (unit_of(verb) != Unit::None ? paint_coin
                                     : paint_spark)(square_in(cut_right(price, px(14), px(2))));
        paint_text(price, std::to_string(cost_of(context_->game.rules(), verb)),
                   {ink, {Face::Bold, 14}, Align::Right});
    }
    cut_left(rest, px(5));
    if (tall) {
        Box lower = cut_bottom(rest, rest.GetHeight() * 0.45F);
        lower.Max.x = box.Max.x - px(6);
        if (lower.GetWidth() >= px(120)) paint_key(cut_right(lower, px(36)), key);
        paint_text(lower, verb_gist(verb), {kDim, {Face::Regular, 13}});
    }
    paint_text(rest, title_of(verb), {ink, {Face::Bold, tall ? 16.0F : 14.0F}});
}

void Orders::draw_cards(Seat seat, Box box) {
    const std::vector<Verb> verbs = verbs_of(seat);
    const auto count = static_cast<float>(verbs.size());
    const float gap = px(6);
    const bool in_column = box.GetWidth() < px(200);
    // In a row the card for passing, which has no picture, is narrower.
    const float shares = in_column ? count : count - 0.45F;
    const float pitch = in_column ? std::min(px(36), (box.GetHeight() + gap) / shares)
                                  : std::min(px(200), (box.GetWidth() + gap) / shares);
    const float length = pitch * shares - gap;
    box =
        centred(box, in_column ? ImVec2{box.GetWidth(), length} : ImVec2{length, box.GetHeight()});
    const auto cut = in_column ? cut_top : cut_left;
    for (int at = 0; at < std::ssize(verbs); ++at) {
        draw_card(verbs[at], at + 1, cut(box, std::floor(pitch - gap), gap));
    }
}

KeyHelp Orders::keys() {
    return {{"Click a tile", "March there, summon the unit that clears it, or aim a disaster"},
            {"I J K L", "Move the cursor; in Play, so do the arrows"},
            {"Enter", "Do as a click at the cursor"},
            {"1 to 4", "Pick a unit or disaster, and go to its next target"},
            {"W", "Rest or wait"},
            {"M", "Open or close the map editor, in Sandbox"}};
}

}  // namespace borough::ui::kings_flight_board
