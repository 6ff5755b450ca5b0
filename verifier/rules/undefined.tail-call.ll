define void @f() {
  %slot = alloca i32
  tail call void @g(ptr %slot) ; error: undefined.tail-call, fix: tail call => call
  ret void
}

declare void @g(ptr)
