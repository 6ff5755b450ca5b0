target triple = "thumbv2147483649em-none-eabi"
define void @f9() {
  %1 = call ptr @llvm.ptrmask.p0.i32(ptr null, i32 poison)
  unreachable
}
declare ptr @llvm.ptrmask.p0.i32(ptr, i32)
