; minimized, reaches 330a4cb7
@target0 = global i8 0
@inner1 = internal alias i8, ptr @target0
@outer2 = internal alias i8, ptr @inner1
@sum3 = alias i8, ptr getelementptr (i8, ptr @outer2, i64 ptrtoint (ptr @target0 to i64))
define void @f4(<32 x i16> %arg5, <32 x i16> %arg6, <32 x i16> %arg7, i32 %arg8) {
  %v9 = call <32 x i16> @llvm.x86.avx512.mask.pmulh.w.512(<32 x i16> %arg6, <32 x i16> %arg5, <32 x i16> %arg7, i32 -1)
  ret void
}
declare void @f10() "use-sample-profile"="false"
define internal dso_local void @f11(ptr readnone %arg12, target("custom", i8, 2) %arg13, ptr dereferenceable(1) %arg14) unnamed_addr uwtable(async) {
entry:
  br label %b15
b15:
  call void @llvm.experimental.noalias.scope.decl(metadata !23)
  br i1 poison, label %b16, label %b19
b16:
  %p24 = phi ptr [ %arg14, %b15 ], [ %p28, %b17 ]
  %p25 = phi i32 [ zeroinitializer, %b15 ], [ %p25, %b17 ]
  call void @external26(ptr %p24)
  switch i32 %p25, label %b17 [ i32 1, label %b18 i32 2, label %b20 ], !prof !27
b17:
  %p28 = phi ptr [ poison, %b16 ]
  %v29 = fmul afn float 0x7FF0000000000000, 0.0
  indirectbr ptr addrspace(1) poison, [label %b16]
b18:
  %v30 = uitofp nneg i32 %p25 to ppc_fp128
  indirectbr ptr %arg14, [label %b19, label %b18]
b19:
  %v31 = tail call i32 @llvm.experimental.vector.reduce.add.i32.v4i32(<4 x i32> zeroinitializer)
  br label %b20, !llvm.loop !32
b20:
  %v33 = fadd nsz <3 x double> zeroinitializer, zeroinitializer
  %v34 = call ptr @llvm.preserve.struct.access.index.p0.p0(ptr elementtype(i8) %arg14, i32 3, i32 1)
  %v35 = ptrtoaddr ptr %v34 to i64
  %v36 = extractvalue { i8, [2 x <4 uwtable double>] } { i8 -1, [2 x <4 x double>] undef }, 1, 0
  %v37 = call i32 (ptr, ...) @external38(ptr %arg12)
  %v39 = call <4 x double> @external40(<4 x double> %v36)
  ret void
}
declare <32 x i16> @llvm.x86.avx512.mask.pmulh.w.512(<32 x i16>, <32 x i16>, <32 x i16>, i32)
declare void @llvm.experimental.noalias.scope.decl(metadata)
!21 = !{!"domain"}
!22 = distinct !{!22, !21, !"name"}
!23 = !{!22}
declare void @external26(fp128)
!27 = !{!"branch_weights", !"expected", i32 3, i32 8, i32 4}
declare i32 @llvm.experimental.vector.reduce.add.i32.v4i32(<4 x i32>)
!32 = distinct !{!32, !{!"llvm.loop.unroll.count", i32 4}}
declare ptr @llvm.preserve.struct.access.index.p0.p0(ptr, i32, i32)
declare i32 @external38(ptr, ...)
declare <4 x double> @external40(<4 x double>)
