; reaches 602cd962 602e1873
source_filename = "a b\C3\A9.c"
%struct4 = type { ptr }
define ptr @f1() {
  ret ptr addrspacecast (ptr addrspace(4) extractelement (<2 x ptr addrspace(4)> splat (ptr addrspace(4) inttoptr (i64 1 to ptr addrspace(4))), i1 true) to ptr)
}
define %struct4 @f3(i32 signext %arg5, i32 %arg6, i1 %arg7) !kcfi_type !1 {
entry:
  call x86_64_sysvcc void null(), !memprof !4, !callsite !5, i32 %arg6
  %v13 = call { i32, i64 } asm sideeffect alignstack inteldialect "", "=r,=r"()
  %v14 = atomicrmw fadd ptr getelementptr nusw (i8, ptr @g15, i8 1), <4 x half> zeroinitializer acquire, align 16
  call void @external16() [ "deopt"(<4 x half> %v14, ptr null, { i32, i64 } %v13) ]
  ret %struct4 splat (%struct4 zeroinitializer)
}
!0 = !{i32 1, !"PIC Level", i32 2}
!1 = !{i32 7}
!2 = !{i64 4, i64 9}
!3 = !{!2, !"notcold"}
!4 = !{!3}
!5 = !{i64 5, i64 5}
@g15 = global i32 0
declare void @external16()
!llvm.module.flags = !{!0}
^0 = module: (path: "a.o", hash: (1, 2, 3, 4, 5))
^1 = blockcount: 3
