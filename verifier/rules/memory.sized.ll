define void @f(ptr %p) {
  load target("unknown"), ptr %p, align 1 ; error: memory.sized, fix: target("unknown") => i8
  store token none, ptr %p, align 1 ; error: memory.sized, fix: token none => i8 0
  ret void
}
