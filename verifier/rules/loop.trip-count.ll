define void @f(i1 %again) {
entry:
  br label %body
body:
  br i1 %again, label %body, label %body, !llvm.loop !0
}

!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.estimated_trip_count", i64 8} ; error: loop.trip-count, fix: i64 => i32
!2 = !{!"llvm.loop.estimated_trip_count"} ; error: loop.trip-count, fix: } => , i32 0}
