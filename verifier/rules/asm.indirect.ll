define void @f(ptr %p) {
  call void asm "", "*m"(ptr %p) ; error: asm.indirect, fix: ptr => ptr elementtype(i8)
  call void asm "", "*m"(i32 0) ; error: asm.indirect, fix: *m => r
  call void asm "", "r"(ptr elementtype(i8) %p) ; error: asm.indirect, fix: "r" => "*m"
  ret void
}
