define void @f(ptr %p) {
  br label %next
next:
  %a = load i8, ptr blockaddress(@f, %next) ; error: undefined.block-address, fix: blockaddress(@f, %next) => %p
  ret void
}
