; reaches 618c9134 701109d9
@llvm.compiler.used = appending global [1 x ptr] [ptr @g1], section "llvm.metadata"
define private dso_local void @f2([0 x ptr] %arg3, i32 range(i32 0, 1) %arg4) unnamed_addr uwtable {
entry:
  %v5 = call float @llvm.vector.reduce.and.v3f32(<3 x float> insertelement (<3 x float> undef, float undef, i32 0))
  %v6 = urem <8 x i32> poison, splat (i32 0)
  %v7 = call i32 @llvm.aarch64.stlxr.p0(i64 0, ptr elementtype(i32) null)
  ret void
}
@g1 = global i32 zeroinitializer
declare float @llvm.vector.reduce.and.v3f32(<3 x float>)
declare i32 @llvm.aarch64.stlxr.p0(i64, ptr)
