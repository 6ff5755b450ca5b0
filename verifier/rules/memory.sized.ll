define void @f(ptr %p) {
  load target("unknown"), ptr %p, align 1 ; error: memory.sized, mend: target("unknown") => i8
  store token none, ptr %p, align 1 ; error: memory.sized, mend: token none => i8 0
  ret void
}
