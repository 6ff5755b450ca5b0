; reaches 2c2e7767
declare amdgpu_gfx_whole_wave i32 @wave1(i1, i1)
define void @f2(target("riscv.vector.tuple", <vscale x 8 x i8>, 8) %arg3) unnamed_addr optsize {
entry:
  %v9 = call <2 x i64> @llvm.mips.maddv.d(<2 x i64> zeroinitializer, <2 x i64> zeroinitializer, <2 x i64> zeroinitializer)
  %v4 = call float @external5(float 1000.0) "vector-function-abi-variant"
  br label %live6
orphan7:
  %nothing8 = phi float
  unreachable
live6:
  %v10 = call <2 x ptr addrspace(1)> @llvm.vector.splice.v2p1(<2 x ptr addrspace(1)> zeroinitializer, <2 x ptr addrspace(1)> poison, i32 1)
  ret void
}
!0 = !{!"compiler"}
declare float @external5(float)
declare <2 x i64> @llvm.mips.maddv.d(<2 x i64>, <2 x i64>, <2 x i64>)
declare <2 x ptr addrspace(1)> @llvm.vector.splice.v2p1(<2 x ptr addrspace(1)>, <2 x ptr addrspace(1)>, i32)
!llvm.ident = !{!0}
