define void @f(ptr %p) {
  indirectbr ptr @f, [label %exit] ; error: undefined.indirect-branch, fix: @f, => %p,
exit:
  ret void
}
