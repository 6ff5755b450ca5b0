; minimized, reaches 33083dbf 602dde9f
define ptr @f2() {
  ret ptr ptrauth (ptr null, i32 -1, i64 1, ptr null, i8 0)
}
