// A generator, with as much of <coroutine> as the compiler needs.
namespace std {
template <class Result, class...> struct coroutine_traits { using promise_type = typename Result::promise_type; };
template <class Promise = void> struct coroutine_handle {
    void *frame;
    static coroutine_handle from_address(void *frame) noexcept { return {frame}; }
    operator coroutine_handle<>() const noexcept { return {frame}; }
};
}

struct Pause {
    bool await_ready() noexcept { return false; }
    void await_suspend(std::coroutine_handle<>) noexcept;
    void await_resume() noexcept {}
};

struct Numbers {
    struct promise_type {
        int last;
        Numbers get_return_object() { return {}; }
        Pause initial_suspend() { return {}; }
        Pause final_suspend() noexcept { return {}; }
        Pause yield_value(int value) { last = value; return {}; }
        void return_void() {}
        void unhandled_exception();
    };
};

int next(int);
Numbers count(int limit) { for (int i = 0; i < limit; i = next(i)) co_yield i; }
