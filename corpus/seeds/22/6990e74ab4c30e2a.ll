; minimized, reaches 618cb165
define void @f3() {
entry:
  %setup6 = call token @llvm.call.preallocated.setup(i32 1)
  call void @llvm.x86.sse2.mul.sd() [ "preallocated"(token %setup6) ]
  ret void
}
declare token @llvm.call.preallocated.setup(i32)
declare <2 x double> @llvm.x86.sse2.mul.sd()
