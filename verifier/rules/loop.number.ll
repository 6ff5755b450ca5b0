define void @f(i1 %again) {
entry:
  br label %body
body:
  br i1 %again, label %body, label %done, !llvm.loop !0
done:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.vectorize.width", float 4.0} ; error: loop.number, fix: float 4.0 => i32 4
