// Ordinary C++ for the benchmarks to compile. COPIES sets how many times the templates are instantiated.
#include <algorithm>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

template <int N> struct Order {
  long price;
  std::string owner;
  bool operator<(const Order &other) const { return price < other.price; }
};

template <int N> long settle(int count) {
  std::vector<Order<N>> orders;
  for (int i = 0; i < count; ++i)
    orders.push_back({i * 7919L % (count + N), "someone"});
  std::sort(orders.begin(), orders.end());
  std::map<Order<N>, std::shared_ptr<Order<N>>> book;
  for (const auto &order : orders)
    book[order] = std::make_shared<Order<N>>(order);
  return book.begin()->second->price / count;
}

template <int... N> long settle_all(int count, std::integer_sequence<int, N...>) { return (settle<N>(count) + ...); }

long run(int count) { return settle_all(count, std::make_integer_sequence<int, COPIES>()); }
