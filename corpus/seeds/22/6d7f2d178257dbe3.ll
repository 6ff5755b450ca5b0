; minimized, reaches 3309e223
define void @f6(ptr %0) {
  indirectbr ptr %0, [label %b23, ptr null]
b23:
}
