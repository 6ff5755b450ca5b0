// Loops with hints, aggregates, atomics, variadics, computed gotos, vectors and inline assembly.
typedef float float4 __attribute__((vector_size(16)));
struct packet { unsigned kind : 3, size : 13; char tag; double weight; union { int id; float ratio; }; };
extern int unprototyped();
extern void sink(const void *);
static _Atomic int counter;
const char greeting[] = "h\xc3\xa9llo";
__attribute__((constructor)) static void start(void) { counter = unprototyped(1, 2.0); }
struct packet copy(struct packet *from) { struct packet to = *from; to.size++; sink(&to); return to; }
int bump(int expected) { return __c11_atomic_compare_exchange_weak(&counter, &expected, 1, 5, 2) + counter++; }
float4 mix(float4 a, float4 b) { return __builtin_shufflevector(a * b, a, 0, 5, 2, 7); }
_Complex double square(_Complex double z) { return z * z; }

void scale(float *restrict to, const float *from, int count) {
#pragma clang loop vectorize(assume_safety) vectorize_width(4) interleave_count(2) distribute(enable)
    for (int i = 0; i < count; i++) to[i] = from[i] * 2;
#pragma unroll 4
    for (int i = 0; i < count; i++) __builtin_nontemporal_store(from[i], to + i);
}

int sum(int count, ...) {
    __builtin_va_list list;
    int total = 0, scratch[count];
    __builtin_va_start(list, count);
    while (__builtin_expect_with_probability(count--, 1, 0.9)) total += scratch[count] = __builtin_va_arg(list, int);
    __builtin_va_end(list);
    sink(scratch);
    return total;
}

int dispatch(int code) {
    static void *targets[] = {&&even, &&odd};
    __asm__ volatile("" : "+r"(code) : : "memory");
    if (__builtin_unpredictable(code > 9)) goto *targets[code & 1];
    switch (code) { case 1: return 7; case 2 ... 5: return 9; }
even: return 0;
odd: return 1;
}
