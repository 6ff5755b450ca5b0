define void @f(ptr %p) {
  %nothing = store i32 0, ptr %p ; error: name.misused, fix: %nothing = =>
  ret void
}
