// Letter Tycoon's master against itself, for tools/forecast.py, which compiles and calls this.
//
// The fit needs millions of turns, and the engine plays hundreds a second. What each handful of
// cards pays comes from the kit's own scoring. `features` mirrors letters/bots/win_model.py.

#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <random>
#include <ranges>
#include <vector>

// The compiler is given the sizes of the layers, FEATURES, WIDE and NARROW, and also SIBLINGS.
constexpr int HAND = 7, POOL = 3, RACK = HAND + POOL, MOST_SEATS = 5, MOST_ROUNDS = 20;
constexpr int PLAYS = 10, PLAYS_A_PATENT = 2, FINALISTS = 2;  // how widely a turn is searched
constexpr float LEAD_UNIT = 20;   // points
constexpr float WIN = 0.95;       // of a result
constexpr float TRACE = 0.6;      // the lambda of TD(lambda)
// A result counts for less each round, so a won game is ended. It shrinks towards 0, since a loser
// whose result tended to a draw would learn to stall.
constexpr float PATIENCE = 0.99;

using Letters = uint32_t;  // a set, with bit 0 for A
constexpr Letters letters(const char* it) { return *it ? 1 << (*it - 'A') | letters(it + 1) : 0; }
constexpr bool has(Letters set, int letter) { return set >> letter & 1; }
constexpr Letters VOWELS = letters("AEIOU"), POWERS = letters("BJKQVXZ");

// ---- What tools/forecast.py hands over

struct Box {
  int64_t copies[26], prices[26], ease[26], goals[MOST_SEATS + 1], incomes[128];
  uint64_t keys[26];  // a handful of cards is known by the sum of their keys
} box;
using Pays = std::array<uint16_t, 32>;  // 256 * pay + money, for each subset of B, J, K, X and Z
struct Handful {
  uint64_t key;
  Pays pays;
} handfuls[1 << 18];           // a hash table of those that spell a word
std::bitset<1 << 21> may_pay;  // by a key's top bits, since most handfuls spell nothing
Handful& handful(uint64_t key) {
  size_t at = key >> 46;
  while (handfuls[at].key && handfuls[at].key != key) at = (at + 1) % std::size(handfuls);
  return handfuls[at];
}
struct Network {  // biases last
  float first[FEATURES + 1][2 * WIDE], second[WIDE + 1][NARROW], last[NARROW + 1][2];
};
thread_local std::mt19937_64 rng;

uint64_t mixed(uint64_t bits) {  // SplitMix64
  bits *= 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

// ---- The table

struct Cards {
  int8_t size = 0, at[RACK] = {};
  const int8_t* begin() const { return at; }
  const int8_t* end() const { return at + size; }
  void add(int card) { at[size++] = card; }
  Cards picked(int mask) const {
    Cards cards;
    for (mask &= (1 << size) - 1; mask; mask &= mask - 1) cards.add(at[__builtin_ctz(mask)]);
    return cards;
  }
  int mask_of(Letters set) const {
    int mask = 0;
    for (int i = 0; i < size; i++) mask |= has(set, at[i]) << i;
    return mask;
  }
  int among(Letters set) const { return __builtin_popcount(mask_of(set)); }
  Letters set() const {
    Letters found = 0;
    for (int card : *this) found |= 1 << card;
    return found;
  }
  int repeats() const {  // a mask of the cards that equal the one before
    int mask = 0;
    for (int i = 1; i < size; i++) mask |= (at[i] == at[i - 1]) << i;
    return mask;
  }
};

// Of masks that pick the same cards, whether this is the one that picks the earliest.
bool earliest(int mask, int repeats) { return !(mask & repeats & ~(mask << 1)); }

struct Holdings {
  int money = 0, score = 0, value = 0;
  Letters patents = 0;
};

// The table as seat 0 leaves it, before any card is drawn.
struct Outcome {
  int seats, to_play, chief_rival, deck;
  std::array<Holdings, MOST_SEATS> holdings;
  std::array<int16_t, 26> unseen;  // in percent
  Cards kept, pool;

  int lead() const {
    int best = 0;
    for (int seat = 1; seat < seats; seat++) best = std::max(best, holdings[seat].score);
    return holdings[0].score - best;
  }
  int needs(int seat) const { return std::max<int>(0, box.goals[seats] - holdings[seat].value); }
  bool last_round() const {
    return std::ranges::any_of(holdings, [&](auto& it) { return it.value >= box.goals[seats]; });
  }
  Cards rack() const {
    Cards all = kept;
    for (int card : pool) all.add(card);
    return all;
  }
  bool is_final() const { return !to_play && last_round(); }
  Letters for_sale() const {
    Letters left = (1 << 26) - 1;
    for (auto& it : holdings) left &= ~it.patents;
    return left;
  }
  void buy(int letter) {
    holdings[0].money -= box.prices[letter];
    holdings[0].value += box.prices[letter];
    holdings[0].patents |= 1 << letter;
  }
};

// ---- What an outcome is worth

using Features = std::array<int16_t, FEATURES>;
std::array<Letters, 12> costing_at_least;
Letters dearer_than(int money) { return costing_at_least[std::min(money + 1, 11)]; }

// What these patents' powers add to a word, in quarters of a point.
int power_income(Letters patents) {
  int powers = 0;
  for (char power : {'Z', 'X', 'V', 'Q', 'K', 'J', 'B'})
    powers = 2 * powers + has(patents, power - 'A');
  return box.incomes[powers];
}

int total(Letters set, const auto& amounts) {
  int sum = 0;
  for (; set; set &= set - 1) sum += amounts[__builtin_ctz(set)];
  return sum;
}

struct Writer {
  int16_t* at;
  void amounts(auto... values) { ((*at++ += values), ...); }
  void capped(int value, auto... caps) { amounts(std::clamp(value, -caps, caps)...); }
  void powers(Letters set) {
    for (char power : {'B', 'J', 'K', 'Q', 'V', 'X', 'Z'}) amounts(has(set, power - 'A'));
  }
};

Features features(const Outcome& it) {
  Letters for_sale = it.for_sale(), unseen = 0;
  int togo = it.needs(0), ease = 0;
  for (int seat = 1; seat < it.seats; seat++) togo = std::min(togo, it.needs(seat));
  for (int card = 0; card < 26; card++)
    unseen |= (it.unseen[card] > 0) << card, ease += it.unseen[card] * box.ease[card];
  auto finishing = [&](int seat) {
    return for_sale & costing_at_least[std::min(it.needs(seat), 11)];
  };
  auto prize = [&](Letters cards, int seat) {
    Letters patents = it.holdings[seat].patents;
    int gain = 0;
    for (cards &= for_sale & POWERS; cards; cards &= cards - 1)
      gain += power_income(patents | (cards & -cards)) - power_income(patents);
    return gain * togo / 16;
  };
  auto projected = [&](int seat) {
    auto& [_, score, value, patents] = it.holdings[seat];
    int royalties = total(patents, box.copies) * (it.seats - 1) / 4;
    return score + (power_income(patents) + royalties) * togo / 16;
  };

  Features found = {};
  Writer write{found.data()};
  Cards kept = togo ? it.kept : Cards{};
  int to_hand = HAND - kept.size, to_pool = POOL - it.pool.size;
  int hidden = it.deck + HAND * (it.seats - 1), prizes = prize(unseen, 0) + prize(unseen, 1);
  write.amounts(it.seats, it.to_play, it.to_play == 0, togo == 0), write.capped(togo, 10, 20, 45);
  write.capped(it.deck - to_hand - to_pool, 8, 25, 100);
  write.amounts(total(VOWELS, it.unseen), total(for_sale, it.unseen), ease);
  write.powers(unseen & for_sale), write.amounts(prize(unseen, 0), prize(unseen, 1));
  write.amounts(4 * prizes * to_hand / hidden, 4 * prizes * to_pool / hidden);
  for (const Cards& cards : {kept, it.pool}) {
    Letters set = cards.set();
    int ease = 0, dearest = 0, vowels = cards.among(VOWELS);
    for (int card : cards) {
      write.at[card]++, ease += box.ease[card];
      if (has(for_sale, card)) dearest = std::max<int>(dearest, box.prices[card]);
    }
    write.at += 26, write.powers(set & for_sale);
    write.amounts(cards.size, cards.size - __builtin_popcount(set), vowels, vowels > 0, vowels > 1);
    write.amounts(ease, dearest, cards.among(for_sale));
    for (int seat : {0, 1})
      write.amounts(prize(set, seat), cards.among(it.holdings[seat].patents),
                    (set & finishing(seat)) != 0);
  }
  constexpr int A_SEAT = 29;
  for (int seat = 0, mine = projected(0); seat < it.seats; seat++) {
    Writer part{write.at + A_SEAT * (seat == 0 ? 0 : seat == it.chief_rival ? 1 : 2)};
    auto& [money, score, _, patents] = it.holdings[seat];
    part.powers(patents), part.capped(money, 4, 10, 25), part.capped(it.needs(seat), 4, 10, 20, 45);
    part.amounts(power_income(patents), total(patents, box.copies));
    part.amounts(total(patents, it.unseen), total(finishing(seat), it.unseen));
    part.amounts(finishing(seat) != 0, seat == 1, 0 < seat && seat <= it.to_play);
    part.capped(it.holdings[0].score - score, 4, 12, 32, 96);
    part.capped(mine - projected(seat), 8, 24, 64, 200);
  }
  return found;
}

struct Value {
  float result, lead;  // from 0 to 1, and in points at the end
};

float logistic(float x) { return 1 / (1 + std::exp(-x)); }

// Mostly the win. The lead counts a little, so that a decided game is still played well.
Value final_value(const Outcome& it) {
  auto rank = [&](int seat) { return std::pair(it.holdings[seat].score, it.holdings[seat].value); };
  int above = 0, level = 0;
  for (int seat = 0; seat < it.seats; seat++)
    above += rank(seat) > rank(0), level += rank(seat) == rank(0);
  float lead = it.lead();
  return {(above ? 0 : WIN / level) + (1 - WIN) * logistic(lead / LEAD_UNIT), lead};
}

// Outcomes of one turn differ in few features, so the first layer is updated, not summed anew.
class Judge {
  static constexpr int LANES = 16;
  using Lanes = float __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
  template <int size>
  struct Row {
    Lanes parts[size / LANES];
    float operator[](int i) const { return ((const float*)parts)[i]; }
    void add(float times, const float* weights) {
#pragma GCC unroll 32
      for (int i = 0; i < size / LANES; i++) parts[i] += times * ((const Lanes*)weights)[i];
    }
  };
  const Network& network;
  Features before = {};
  Row<2 * WIDE> wide = {};

 public:
  Judge(const Network& network) : network(network) { wide.add(1, network.first[FEATURES]); }

  Value operator()(const Outcome& it) {
    if (it.is_final()) return final_value(it);
    Features now = features(it);
    auto first = wide;
    for (int start = 0; start < FEATURES; start += 32) {
      uint32_t changed = 0;
      for (int i = 0; i < std::min(32, FEATURES - start); i++)
        changed |= uint32_t(now[start + i] != before[start + i]) << i;
      for (; changed; changed &= changed - 1) {
        int i = start + __builtin_ctz(changed);
        first.add(now[i] - before[i], network.first[i]);
      }
    }
    before = now, wide = first;

    float gated[WIDE];
    for (int i = 0; i < WIDE; i++) gated[i] = std::max(wide[i], 0.f) * wide[WIDE + i];
    Row<NARROW> even = {}, odd = {};  // two, so that they add in parallel
    for (int i = 0; i < WIDE; i += 2)
      even.add(gated[i], network.second[i]), odd.add(gated[i + 1], network.second[i + 1]);
    float odds = network.last[NARROW][0], gain = network.last[NARROW][1];
    for (int i = 0; i < NARROW; i++) {
      float narrow = std::max(even[i] + odd[i] + network.second[WIDE][i], 0.f);
      odds += narrow * network.last[i][0], gain += narrow * network.last[i][1];
    }
    return {logistic(odds), it.lead() + LEAD_UNIT * gain};
  }
};

// ---- A turn

struct Masks {
  int size = 0, at[1 << RACK];
  int* begin() { return at; }
  int* end() { return at + size; }
  void add_if(bool wanted, int mask) { at[size] = mask, size += wanted; }  // with no branch
};

// Each handful of the rack is a mask, with the hand in its low bits. `add` takes in one more card.
auto by_mask(const Cards& rack, auto add) {
  std::array<decltype(add(0, 0)), 1 << RACK> found;
  found[0] = 0;
  for (int i = 0; i < rack.size; i++)
    for (int mask = 0, card = rack.at[i]; mask < 1 << i; mask++)
      found[mask + (1 << i)] = add(found[mask], card);
  return found;
}

// The best pay from each handful.
std::array<int, 1 << RACK> pay_by_mask(const Cards& rack, Letters patents) {
  int powers = 0;
  for (char power : {'Z', 'X', 'K', 'J', 'B'}) powers = 2 * powers + has(patents, power - 'A');
  std::array<int, 1 << RACK> best = {};
  auto keys = by_mask(rack, [](uint64_t key, int card) { return key + box.keys[card]; });
  Masks likely;
  std::vector<std::pair<int, const Pays*>> words;
  words.reserve(256);
  for (int mask = 1; mask < 1 << rack.size; mask++)
    likely.add_if(may_pay[keys[mask] >> 43] & (mask % (1 << HAND) > 0), mask);
  for (int mask : likely) __builtin_prefetch(&handfuls[keys[mask] >> 46]);
  for (int mask : likely) {
    const Pays& pays = handful(keys[mask]).pays;
    if ((best[mask] = pays[powers])) words.push_back({mask, &pays});
  }
  if (!has(patents, 'V' - 'A')) return best;
  for (auto first = words.begin(); first != words.end(); first++)
    for (auto second = words.begin(); second != first; second++) {
      if (first->first & second->first) continue;
      int& both = best[first->first | second->first];
      for (int share = powers, more = true; more; more = share, share = (share - 1) & powers) {
        int one = (*first->second)[share], other = (*second->second)[powers ^ share];
        if (one && other) both = std::max(both, one + other);
      }
    }
  return best;
}

// The handfuls that spell a word, by their pay less the rivals' share of the royalties.
std::vector<int> by_net_pay(const auto& pay, const Cards& rack, Letters theirs, int rivals) {
  Masks plays;
  for (int mask = 1, repeats = rack.repeats() & ~(1 << HAND); mask < 1 << rack.size; mask++)
    plays.add_if((pay[mask] > 0) & earliest(mask, repeats), mask);
  for (int charged = rack.mask_of(theirs); int& play : plays)
    play += (256 * __builtin_popcount(play & charged) / rivals - pay[play]) << RACK;
  std::ranges::sort(plays);
  for (int& play : plays) play &= (1 << RACK) - 1;
  return {plays.begin(), plays.end()};
}

struct Option {
  Outcome outcome;
  Cards used, spare;  // the word's cards, and the rest of the hand
  Value value;
};

bool better(const Option& one, const Option& other) {
  return one.value.result > other.value.result;
}

Option with_best_keep(Option option, Judge& judge) {
  Option best = option;
  best.value.result = -1;
  for (int mask = 0, repeats = option.spare.repeats(); mask < 1 << option.spare.size; mask++) {
    if (!earliest(mask, repeats)) continue;
    option.outcome.kept = option.spare.picked(mask);
    option.value = judge(option.outcome);
    if (better(option, best)) best = option;
  }
  return best;
}

// The likely words with each purchase, best first. `now` keeps the whole hand.
std::vector<Option> options(const Outcome& now, Judge& judge) {
  Cards rack = now.rack();
  Letters for_sale = now.for_sale(), theirs = ~for_sale & ~now.holdings[0].patents;
  auto pay = pay_by_mask(rack, now.holdings[0].patents);
  auto plays = by_net_pay(pay, rack, theirs, now.seats - 1);
  plays.insert(plays.begin() + std::min<int>(plays.size(), PLAYS), 0);  // or no word at all

  // Until the finalists, a card is kept if it is better alone than an empty hand.
  Outcome trial = now;
  trial.kept = {};
  float empty = judge(trial).result;
  int wanted = 0;
  for (int i = 0; i < HAND; i++) {
    trial.kept = rack.picked(1 << i);
    if (judge(trial).result > empty) wanted |= 1 << i;
  }
  wanted &= ~rack.repeats();

  std::vector<Option> found;
  found.reserve(64);
  auto sets = by_mask(rack, [](Letters set, int card) { return set | 1 << card; });
  std::array<int, 26> offered = {};
  Letters seldom_offered = for_sale;
  for (int place = 0; int mask : plays) {
    bool listed = place++ <= PLAYS;
    int money = now.holdings[0].money + pay[mask] % 256;
    Letters offers = (listed ? for_sale : seldom_offered) & ~dearer_than(money) & sets[mask];
    if (!listed && !offers) continue;
    Option option{now, rack.picked(mask), now.kept.picked(~mask)};
    Outcome& after = option.outcome;
    after.holdings[0].money = money, after.holdings[0].score += pay[mask] / 256;
    after.kept = now.kept.picked(~mask & wanted), after.pool = now.pool.picked(~mask >> HAND);
    for (int seat = 1; seat < now.seats; seat++) {
      int royalties = option.used.among(after.holdings[seat].patents);
      after.holdings[seat].money += royalties, after.holdings[seat].score += royalties;
    }
    if (listed) found.push_back(option);
    for (; offers; offers &= offers - 1) {
      int letter = __builtin_ctz(offers);
      found.emplace_back(option).outcome.buy(letter);
      if (++offered[letter] == PLAYS_A_PATENT) seldom_offered &= ~(1 << letter);
    }
  }
  for (auto& option : found) option.value = judge(option.outcome);
  auto finalists = found.begin() + std::min<int>(found.size(), FINALISTS);
  std::partial_sort(found.begin(), finalists, found.end(), better);
  for (auto it = found.begin(); it != finalists; it++)
    if (it->used.size || it == found.begin()) *it = with_best_keep(*it, judge);
  std::sort(found.begin(), finalists, better);
  return found;
}

// Seats are numbered from the first to play. A copy of a game meets the same luck.
struct Game {
  int seats, turns = 0;
  uint64_t luck = rng();
  std::array<int8_t, 26> deck = {}, discards = {};  // how many of each letter
  std::array<Cards, MOST_SEATS> hands;
  std::array<Holdings, MOST_SEATS> holdings;
  Cards pool;

  explicit Game(int seats) : seats(seats) {
    std::ranges::copy(box.copies, deck.begin());
    for (int seat = 0; seat < seats; seat++) fill(hands[seat], HAND, DEAL + seat);
    fill(pool, POOL, DEAL + seats);
  }

  int to_move() const { return turns % seats; }
  int deck_size() const { return std::accumulate(deck.begin(), deck.end(), 0); }
  bool over() const { return !to_move() && seen_by(0).last_round(); }

  // Each occasion to draw has its own order of the cards, so drawing one more shifts no other.
  enum Occasion { SWAP, TO_POOL, TO_HAND, DEAL };
  void fill(Cards& cards, int size, int occasion) {
    while (cards.size < size) {
      if (!deck_size()) std::swap(deck, discards);
      std::vector<std::pair<uint64_t, int>> order;
      for (int card = 0; card < 26; card++)
        for (int copy = 0; copy < deck[card]; copy++)
          order.push_back({mixed(luck + ((turns * 16 + occasion) * 26 + card) * 16 + copy), card});
      auto end = order.begin() + std::min<int>(order.size(), size - cards.size);
      std::partial_sort(order.begin(), end, order.end());
      for (auto it = order.begin(); it != end; it++) cards.add(it->second), deck[it->second]--;
    }
    std::sort(cards.at, cards.at + size);
  }

  void redraw(const Cards& kept, Occasion occasion) {
    Cards& hand = hands[to_move()];
    for (int card : hand) discards[card]++;
    for (int card : kept) discards[card]--;
    fill(hand = kept, HAND, occasion);
  }

  Outcome seen_by(int seat) const {
    Outcome it{seats, seats - 1 - seat, 1, deck_size(), {}, {}, hands[seat], pool};
    std::ranges::copy(deck, it.unseen.begin());
    for (int step = 0; step < seats; step++) it.holdings[step] = holdings[(seat + step) % seats];
    for (int step = 1; step < seats; step++) {
      for (int card : hands[(seat + step) % seats]) it.unseen[card]++;
      if (it.holdings[step].score > it.holdings[it.chief_rival].score) it.chief_rival = step;
    }
    for (auto& share : it.unseen) share = 100 * share / (it.deck + HAND * (seats - 1));
    return it;
  }

  // With the Q patent, swaps the rarest card that is no power for sale nor in the best paid word.
  void swap() {
    Outcome now = seen_by(to_move());
    auto pay = pay_by_mask(now.rack(), now.holdings[0].patents);
    int used = std::ranges::max_element(pay) - pay.begin(), rarest = -1;
    const Cards& hand = now.kept;
    for (int i = 0; i < HAND; i++)
      if (!has(used, i) && !has(POWERS & now.for_sale(), hand.at[i]) &&
          (rarest < 0 || box.copies[hand.at[i]] < box.copies[hand.at[rarest]]))
        rarest = i;
    if (rarest >= 0) redraw(hand.picked(~(1 << rarest)), SWAP);
  }

  std::vector<Option> begin_turn(Judge& judge) {
    if (has(holdings[to_move()].patents, 'Q' - 'A')) swap();
    return options(seen_by(to_move()), judge);
  }

  // Plays the word and the purchase. The outcome that it returns has the refilled pool.
  Outcome spell(const Option& option) {
    for (int step = 0; step < seats; step++)
      holdings[(turns + step) % seats] = option.outcome.holdings[step];
    for (int card : option.used) discards[card]++;
    hands[to_move()] = option.spare;
    fill(pool = option.outcome.pool, POOL, TO_POOL);
    Outcome outcome = seen_by(to_move());
    outcome.kept = option.outcome.kept;
    return outcome;
  }

  void end_turn(const Cards& kept) { redraw(kept, TO_HAND), turns++; }

  void play_turn(Judge& judge) {
    Option best = begin_turn(judge)[0];
    best.outcome = spell(best);
    end_turn(with_best_keep(best, judge).outcome.kept);
  }

  // Plays on to this seat's next options, or to the end, and tells what the best is worth.
  Value play_until(int seat, Judge& judge, std::vector<Option>& listed) {
    while (to_move() != seat && !over()) play_turn(judge);
    if (over()) return final_value(seen_by(seat));
    listed = begin_turn(judge);
    return {PATIENCE * listed[0].value.result, listed[0].value.lead};
  }
};

// ---- Examples to learn from

struct Example {
  Outcome outcome;
  Value estimate, target;
};
using Siblings = std::array<Example, SIBLINGS>;

// Another way to play the turn: mostly a good one, and at times with any cards kept.
Option alternative(std::vector<Option>& listed, Judge& judge) {
  if (rng() % 4 == 0) {
    Option option = listed[0];
    option.outcome.kept = option.spare.picked(rng());
    if (!std::ranges::equal(option.outcome.kept, listed[0].outcome.kept)) return option;
  }
  int others = listed.size() - 1, within = rng() % 2 ? others : std::min(others, 8);
  Option option = listed[others ? 1 + rng() % within : 0];
  if (rng() % 3) return option.used.size ? with_best_keep(option, judge) : option;
  option.outcome.kept = option.spare.picked(rng());
  return option;
}

// At each turn of one seat, several options are played on for a round with the same luck. What
// the luck adds to them all then cancels, and the differences between them are learnt sooner.
std::vector<Siblings> examples_from_a_game(int seats, const Network& network) {
  Judge judge(network);
  Game game(seats);
  int seat = rng() % seats;
  std::vector<Option> listed;
  std::vector<Siblings> turns;
  for (game.play_until(seat, judge, listed); !game.over();) {
    std::sort(listed.begin(), listed.end(), better);
    std::array<Option, SIBLINGS> tried = {listed[0]};
    for (int i = 1; i < SIBLINGS; i++) tried[i] = alternative(listed, judge);
    if (rng() % 10) std::swap(tried.front(), tried.back());  // the game goes on from the last
    bool pool_refilled = rng() % 4 == 0;                     // as it is when cards are discarded
    Siblings& siblings = turns.emplace_back();
    const Game before = game;
    for (int i = 0; i < SIBLINGS; i++) {
      game = before;
      Outcome refilled = game.spell(tried[i]);
      Outcome outcome = pool_refilled ? refilled : tried[i].outcome;
      game.end_turn(outcome.kept);
      siblings[i] = {outcome, judge(tried[i].outcome), game.play_until(seat, judge, listed)};
    }
    float result = siblings.back().target.result;
    bool decided = result < 0.05 || result > 0.9;
    if (turns.size() == MOST_ROUNDS || (decided && rng() % 3 == 0)) break;
  }
  Value surprise = {};  // how much better the later turns went than the network expected
  for (auto& siblings : turns | std::views::reverse) {
    for (auto& [_, estimate, target] : siblings)
      target = {target.result + TRACE * surprise.result, target.lead + TRACE * surprise.lead};
    auto& [_, estimate, target] = siblings.back();
    surprise = {target.result - estimate.result, target.lead - estimate.lead};
  }
  return turns;
}

// ---- What tools/forecast.py calls

extern "C" void set_up(const Box* given, int count, const uint64_t* keys, const Pays* pays) {
  box = *given;
  for (int i = 0; i < count; i++)
    handful(keys[i]) = {keys[i], pays[i]}, may_pay[keys[i] >> 43] = true;
  for (int price = 0; price < 12; price++)
    for (int letter = 0; letter < 26; letter++)
      costing_at_least[price] |= (box.prices[letter] >= price) << letter;
}

// Writes `count` outcomes, siblings together, each with its result and its gain in lead to come.
extern "C" void self_play(const Network* weights, int seats, int seed, int count, Features* rows,
                          Value* targets) {
  alignas(64) const Network network = *weights;
  rng.seed(seed);
  while (count)
    for (auto& siblings : examples_from_a_game(seats, network)) {
      // An outcome that ends the game needs no network, so another takes its place.
      auto open = std::ranges::find_if(siblings, [](auto& it) { return !it.outcome.is_final(); });
      if (!count || open == siblings.end()) continue;
      for (auto& sibling : siblings) {
        auto& [outcome, _, target] = sibling.outcome.is_final() ? *open : sibling;
        *rows++ = features(outcome), count--;
        *targets++ = {target.result, (target.lead - outcome.lead()) / LEAD_UNIT};
      }
    }
}

// For the test that these features are the kit's. `holdings` has four numbers for each seat.
extern "C" void describe(const int* table, const int* holdings, const int16_t* unseen,
                         const char* kept, const char* pool, Features* row) {
  Outcome it{table[0], table[1], table[2], table[3]};
  for (int seat = 0; seat < it.seats; seat++, holdings += 4)
    it.holdings[seat] = {holdings[0], holdings[1], holdings[2], Letters(holdings[3])};
  std::copy_n(unseen, 26, it.unseen.begin());
  while (*kept) it.kept.add(*kept++ - 'A');
  while (*pool) it.pool.add(*pool++ - 'A');
  *row = features(it);
}
