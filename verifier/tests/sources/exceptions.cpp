// Classes, templates, lambdas and nested exception handling.
struct Guard { Guard(); Guard(const Guard &); ~Guard(); int held; };
struct Shape { virtual ~Shape() = default; virtual int area() const = 0; };
struct Named { virtual const char *name() { return "named"; } };
template <int Side> struct Square : Shape, virtual Named { int area() const override { return Side * Side; } };
void risky(Guard);
thread_local Guard per_thread;

int measure(Shape *shape, int (Shape::*method)() const) {
    static Guard once;
    Guard outer;
    try {
        Guard inner[2];
        risky(per_thread);
        if (!dynamic_cast<Named *>(shape)) throw 7;
    } catch (int code) {
        try { risky(outer); } catch (...) { throw; }
        return code;
    } catch (const Shape &other) {
        return other.area();
    }
    return [&]() noexcept { risky(once); return (shape->*method)(); }();
}

Shape *make() { return new Square<3>; }
