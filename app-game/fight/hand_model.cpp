#include "fight/hand_model.hpp"

#include <utility>

namespace es::game {
namespace {

using namespace spire;
using Kind = Event::Kind;

QString destinationOf(const Content& content, Card card, std::span<const Event> events, bool played) {
    const auto moved = std::ranges::find_if(events, [&](const Event& event) {
        return event.kind == Kind::CardMoved && std::cmp_equal(event.id, card.def);
    });
    if (moved != events.end() && moved->detail != ordinal(Pile::Hand)) {
        return qt(kTerms<Pile>[moved->detail].id);
    }
    if (played && content.cards[card.def].type == CardType::Power) {
        return "hero";
    }
    return content.has(card, Keyword::Echo) ||
                   content.has(card, played ? Keyword::Exhaust : Keyword::Ethereal)
               ? "exhaust"
               : "discard";
}

} // namespace

void HandModel::clear() {
    held_.clear();
    cards_.clear();
}

void HandModel::remove(int index, const Fight& fight, std::span<const Event> events, bool played) {
    Q_EMIT leaving(index, destinationOf(*fight.content, held_[index].card, events, played), played);
    held_.erase(held_.begin() + index);
    cards_.remove(index, 1);
}

void HandModel::follow(const Fight& fight, std::span<const Event> events) {
    const Content& content = *fight.content;
    if (const auto play = std::ranges::find(events, Kind::CardPlayed, &Event::kind);
        play != events.end() && play->detail < std::ssize(held_)) {
        remove(play->detail, fight, events, true);
    }
    const bool newTurn = std::ranges::contains(events, Kind::TurnStarted, &Event::kind);
    for (int i = static_cast<int>(held_.size()) - 1; newTurn && i >= 0; --i) {
        if (!content.has(held_[i].card, Keyword::Retain)) {
            remove(i, fight, events, false);
        }
    }
    // The longest run of cards that both hands share, in order, keeps its rows.
    const std::vector<Held> old = held_;
    const auto& now = fight.piles.hand;
    const auto same = [&](int was, int is) {
        return old[was].card.def == now[is].def || content.cards[old[was].card.def].anomaly == now[is].def;
    };
    std::array<std::array<int, kMaxHand + 1>, kMaxHand + 1> shared{};
    for (int was = static_cast<int>(old.size()) - 1; was >= 0; --was) {
        for (int is = now.size() - 1; is >= 0; --is) {
            shared[was][is] = same(was, is) ? shared[was + 1][is + 1] + 1
                                            : std::max(shared[was + 1][is], shared[was][is + 1]);
        }
    }
    for (int was = 0, is = 0, fresh = 0; was < std::ssize(old) || is < now.size();) {
        if (was < std::ssize(old) && is < now.size() && same(was, is)) {
            held_[is].card = now[is];
            ++was;
            ++is;
        } else if (is == now.size() ||
                   (was < std::ssize(old) && shared[was + 1][is] >= shared[was][is + 1])) {
            remove(is, fight, events, false);
            ++was;
        } else {
            held_.insert(held_.begin() + is, {now[is], fresh});
            cards_.insert(is++, CardView{.place = fresh++});
        }
    }
    aim(fight, std::nullopt);
}

void HandModel::aim(const Fight& fight, std::optional<Seat> target) {
    QList<CardView> views;
    for (const Held& held : held_) {
        views.append(cardViewOf(*fight.content, held.card, &fight, target, fight.affordable(held.card)));
        views.back().place = held.order;
    }
    cards_.assign(views);
}

} // namespace es::game
