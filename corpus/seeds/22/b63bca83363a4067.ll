; minimized, reaches 3308078b
@g0 = internal addrspace(200) global bfloat poison
define target("riscv.vector.tuple", <vscale x 32 x i8>, 1) @f1(i32 %arg2, i1 noext %arg3) local_unnamed_addr {
entry:
  %v4 = call i32 asm "nop", "=r|r,0|r,r|0"(i32 %arg2, i32 %arg2)
  %v5 = call <6 x double> @llvm.matrix.transpose.v6f64(<6 x double> zeroinitializer, i32 2, i32 3)
  call void @llvm.matrix.column.major.store.v6f64.i64(<6 x double> %v5, ptr null, i64 3, i1 true, i32 3, i32 2)
  ret target("riscv.vector.tuple", <vscale x 32 x i8>, 1) poison
}
declare <6 x double> @llvm.matrix.transpose.v6f64(<6 x double>, i32, i32)
declare void @llvm.matrix.column.major.store.v6f64.i64(<6 x double>, ptr, i64, i1, i32, i32)
^0 = module: (path: "a.o", hash: (1, 2, 3, 4, 5))
^1 = gv: 7
