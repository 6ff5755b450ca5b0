define void @f(ptr %p) {
  call void @take(ptr %p, i8 signext 1) ; error: call.callee-abi, fix: ptr %p => ptr byval(i64) %p
  call void @take(ptr byval(i32) %p, i8 signext 1) ; error: call.callee-abi, fix: i32 => i64
  call void @take(ptr byval(i64) %p, i8 zeroext 1) ; error: call.callee-abi, fix: zeroext => signext
  ret void
}

declare void @take(ptr byval(i64), i8 signext)
