// `N.bc` is this from `clang-N -O1 -g -S -emit-llvm`, without its target and its attribute groups, through `llvm-as-N`.
struct point { int x; float y[2]; };
struct point origin = { 1, { 2, 3 } };
int puts(const char *);
static int twice(int n) { return n + n; }
int walk(struct point *p, int n) {
  static void *next = &&out;
  for (int i = 0; i < n; i++) p->x += twice(i) ?: puts("none");
  goto *next;
out:
  return origin.y[1];
}
