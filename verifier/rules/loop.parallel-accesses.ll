define void @f(i1 %again) {
entry:
  br label %body
body:
  br i1 %again, label %body, label %done, !llvm.loop !0
done:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.parallel_accesses", !2} ; error: loop.parallel-accesses, fix: !2 = !{} => !2 = distinct !{}
!2 = !{}
