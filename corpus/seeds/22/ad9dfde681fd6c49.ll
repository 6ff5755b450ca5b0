; reaches b9b2b4e0
target datalayout = "e-v128:16:128"
%struct2 = type <{ i8, bfloat }>
%struct3 = type { i1, ptr }
@g0 = private unnamed_addr addrspace(3) global float 0x7FF8000000000000, align( 16
define x86_intrcc void @handler1(ptr %frame, i64 %code) {
  ret void
}
define nonnull ptr @f4([2 x float] inreg %arg5) local_unnamed_addr "aarch64_new_za" {
entry:
  %v6 = extractelement <2 x ptr> zeroinitializer, i64 65535
  %v7 = ptrtoaddr ptr %v6 to i64
  %v8 = fneg float undef
  %v9 = atomicrmw xor ptr %v6, i64 %v7 syncscope("agent") acq_rel, !pcsections !0
  %v11 = call ptr @llvm.protected.field.ptr.p0(ptr %v6, i64 %v9, i1 true)
  ret ptr %v6
}
!0 = !{}
declare ptr @llvm.protected.field.ptr.p0(ptr, i64, i1)
