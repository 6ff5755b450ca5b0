define void @f(i1 %again) {
entry:
  br label %body
body:
  br i1 %again, label %body, label %done, !irr_loop !0 ; error: metadata.irr-loop, fix: i64 100 => !"loop_header_weight", i64 100
done:
  ret void
}

!0 = !{i64 100}
