; reaches b625da00 b625da12 b625da1c b625f371 b6260c37
define void @f0(double %arg1) {
  %v2 = call double @llvm.nvvm.fabs.d(double %arg1)
  ret void
}
module asm "nop"
declare void @kernel3(ptr)
!4 = !{ptr @kernel3, !"maxclusterrank", i32 256}
!nvvm.annotations = !{!4}
define <4 x i32> @f5(ptr writeonly %arg6, target("custom", i8, 2) %arg7, i32 range(i32 0, 1) %arg8) memory(read, inaccessiblemem: write) gc "statepoint-example" personality ptr @__gxx_personality_v0 {
entry:
  %v9 = fptrunc nnan <8 x x86_fp80> zeroinitializer to <8 x bfloat>
  %v10 = call { i32, i64 } asm alignstack "mov $0, $1", "=r,=r"()
  %token11 = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 7, i32 0, ptr elementtype(void ()) @external13, i32 0, i32 3, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) null) ]
  %v14 = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %token11, i32 0, i32 0)
  ret <4 x i32> zeroinitializer
}
declare double @llvm.nvvm.fabs.d(double)
declare i32 @__gxx_personality_v0(...)
declare void @external13()
declare token @llvm.experimental.gc.statepoint.p0(i64, i32, ptr, i32, i32, ...)
declare ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token, i32, i32)
