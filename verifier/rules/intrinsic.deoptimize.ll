declare i32 @llvm.experimental.deoptimize.i32(...)
declare ghccc i8 @llvm.experimental.deoptimize.i8(...) ; error: intrinsic.deoptimize, fix: ghccc =>
define i32 @f() {
  %a = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ] ; error: intrinsic.deoptimize, fix: ret i32 0 => ret i32 %a
  ret i32 0
trapping:
  %b = call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ] ; error: intrinsic.deoptimize, fix: unreachable => ret i32 %b
  unreachable
}
define void @g() {
  call i32 (...) @llvm.experimental.deoptimize.i32() [ "deopt"() ] ; error: intrinsic.deoptimize, fix: i32 (...) @llvm.experimental.deoptimize.i32 => void (...) @llvm.experimental.deoptimize.isVoid
  ret void
}
