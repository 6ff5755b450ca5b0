; minimized, reaches 3309dea7
define ptr @f0(target("spirv.Image", float, 1) %arg1) local_unnamed_addr "target-features"="+avx,-sse4a" partition "part" {
entry:
  %v2 = call <vscale x 8 x i16> @llvm.vector.insert.nxv8i16.v2i16(<vscale x 8 x i16> splat (i16 -1), <2 x i16> zeroinitializer, i64 6)
  br label %b3
b3:
  %v8 = ptrtoaddr ptr undef to i64
  switch i64 %v8, label %b4 [ i64 1, label %b5 i64 -1, label %b5 ]
b4:
  call void @llvm.init.trampoline(ptr poison, ptr @external9, ptr null)
  indirectbr void poison, [label %b5, label %b7]
b5:
  %v10 = or i64 %v8, %v8
  switch i64 %v8, label %b6 [ i64 1, label %b7 i64 -1, label %b7 ]
b6:
  %p11 = phi ppc_fp128 [ 0xM3FF00000000000000000000000000000, %b5 ], [ %p11, %b6 ]
  %v12 = ptrtoaddr <3 x ptr> poison to <3 x i64>
  br i1 true, label %b4, label %b6
b7:
  %p13 = phi <vscale x 8 x i16> [ %v2, %b4 ], [ %v2, %b5 ], [ %v2, %b5 ]
  %p14 = phi i32 [ poison, %b4 ], [ undef, %b5 ], [ undef, %b5 ]
  call void @external15() [ "gc-transition"(ptr zeroinitializer), "custom"(ptr zeroinitializer) ]
  %v16 = load atomic i16, ptr null syncscope("a rather long scope name") acquire, align 4096
  call void @external17() [ "gc-transition"(fp128 undef) ]
  %v18 = call <6 x double> @llvm.matrix.transpose.v6f64(<6 x double> zeroinitializer, i32 2, i32 3)
  ret ptr zeroinitializer
}
define void @f19(ptr %arg20, i32 %arg21, i32 "key"="value" %arg22) unnamed_addr #23 align 8 {
entry:
  %v24 = call <vscale x 4 x i1> @llvm.vp.add.nxv4i1(<vscale x 4 x i1> splat (i1 true), <vscale x 4 x i1> zeroinitializer, <vscale x 4 x i1> zeroinitializer, i32 %arg21)
  %v25 = va_arg ptr %arg20, i1
  %v26 = fneg double 1.0e+300
  br label %before27
before27:
  br label %loop28
loop28:
  %count29 = phi i16 [ zeroinitializer, %before27 ], [ %count29, %loop28 ]
  %next30 = add i16 %count29, 1
  br i1 %v25, label %loop28, label %done31, !llvm.loop !33
done31:
  %v34 = freeze i16 %next30
  %v35 = fpext bfloat 0.0 to x86_fp80, !pcsections !36
  ret void
}
declare <vscale x 8 x i16> @llvm.vector.insert.nxv8i16.v2i16(<vscale x 8 x i16>, <2 x i16>, i64)
declare void @llvm.init.trampoline(ptr, ptr, ptr)
declare void @external9(ptr)
declare void @external15()
declare void @external17()
declare <6 x double> @llvm.matrix.transpose.v6f64(<6 x double>, i32, i32)
attributes #23 = { nounwind "target-features"="+sse2" }
declare <vscale x 4 x i1> @llvm.vp.add.nxv4i1(<vscale x 4 x i1>, <vscale x 4 x i1>, <vscale x 4 x i1>, i32)
!33 = distinct !{!33, !{!"llvm.loop.unroll.count", i32 4}}
!36 = !{}
