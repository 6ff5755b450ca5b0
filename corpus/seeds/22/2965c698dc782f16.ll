; minimized, reaches 2f7c7d0d
target datalayout = "e-p:64:64:64:32"
declare void @kernel3(ptr)
!0 = !{ptr @kernel3, !"texture", !{}, !"text", i32 0, !"align", i32 65544}
@g5 = global i8 0, section "__DATA, __objc_nlcatlist,"
define available_externally hidden void @f6([2 x fp128] %arg7, i32 %arg8, ...) nounwind sanitize_thread gc "custom" {
entry:
  call void @llvm.aarch64.prefetch(ptr null, i32 1, i32 3, i32 0, i32 0)
  br label %twice10
twice10:
  br i1 true, label %join11, label %join11
join11:
  %v12 = phi fp128 [ zeroinitializer, %twice10 ], [ zeroinitializer, %twice10 ]
  %v13 = call ptr @llvm.preserve.array.access.index.p0.p0(ptr elementtype(i8) null, i32 1, i32 65535)
  %v14 = icmp sle i8 2, 2
  %v16 = call ptr @llvm.threadlocal.address.p0(ptr @local15)
  ret void
}
!1 = !{!"root"}
!2 = !{!"char", !1}
!3 = !{!2, !2, i64 0}
declare void @llvm.aarch64.prefetch(ptr, i32, i32, i32, i32)
declare ptr @llvm.preserve.array.access.index.p0.p0(ptr, i32, i32)
@local15 = thread_local global i32 0
declare ptr @llvm.threadlocal.address.p0(ptr)
!llvm.errno.tbaa = !{!3}
!nvvm.annotations = !{!0}
