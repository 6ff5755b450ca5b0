define void @f() personality ptr null {
  ret void
dispatch:
  %switch = catchswitch within none [label %handler] unwind to caller
handler:
  %pad = catchpad within %switch []
  call i32 @llvm.eh.exceptioncode(token none) ; error: intrinsic.exception-pointer, fix: none => %pad
  unreachable
}
