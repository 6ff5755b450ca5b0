; reaches 60b4d13a
target triple = "amdgcn-amd-amdhsa"
define inreg <8 x i16> @f1(float %0) local_unnamed_addr vscale_range(4, 4) personality ptr @rust_eh_personality {
  store target("riscv.vector.tuple", <vscale x 8 x i8>, 0) undef, ptr null, !pcsections !1
  invoke void @external7() to label %4 unwind label %2, !prof !2
2:
  %3 = landingpad { ptr, i32 } cleanup
  call void @llvm.assume(i1 true) [ "align"(ptr zeroinitializer, i64 97, i32 1) ]
  unreachable
4:
  invoke void null(i32 0) to label %8 unwind label %5, !prof !3
5:
  %6 = landingpad { ptr, i32 } cleanup
  %7 = inttoptr i64 2 to ptr
  resume { ptr, i32 } %6
8:
  ret <8 x i16> splat (i16 0)
}
define available_externally hidden [1 x float] @f14({ [1 x float], half, { ptr addrspace(1) } } %0, <1 x float> nofpclass(norm) %1) nounwind null_pointer_is_valid personality ptr @__gxx_wasm_personality_v0 {
  call anyregcc void (i64, i32, ptr, i32, ...) @llvm.experimental.patchpoint.void(i64 1, i32 16, ptr null, i32 0)
  store { [1 x float], half, { ptr addrspace(1) } } zeroinitializer, ptr addrspace(3) null
  invoke void @external20() to label %9 unwind label %3
3:
  %4 = catchswitch within none [label %5, label %7] unwind to caller
5:
  %6 = catchpad within %4 [ptr zeroinitializer, <1 x float> %1]
  catchret from %6 to label %9
7:
  %8 = catchpad within %4 []
  catchret from %8 to label %9
9:
  ret [1 x float] zeroinitializer, !heapallocsite !3
}
!0 = !{!"compiler"}
declare i32 @rust_eh_personality(...)
!1 = !{}
declare void @external7()
!2 = !{!"branch_weights", i32 7}
declare void @llvm.assume(i1)
!3 = !{!"branch_weights", i32 1}
declare i32 @__gxx_wasm_personality_v0(...)
declare void @llvm.experimental.patchpoint.void(i64, i32, ptr, i32, ...)
declare void @external20()
!llvm.ident = !{!0}
