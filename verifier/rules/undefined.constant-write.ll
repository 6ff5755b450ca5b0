define void @f() {
  store i32 2, ptr @one ; error: undefined.constant-write, fix: constant => global
  ret void
}

@one = constant i32 1
