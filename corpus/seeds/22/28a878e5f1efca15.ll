; minimized, reaches 3309dffa
define void @f6(ptr %0) coro_only_destroy_when_complete {
  indirectbr ptr %0, , [label %b23, ptr null]
b23:
}
