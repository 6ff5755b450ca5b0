define void @f(i32 %i, float %x) {
  add i32 %i, 1, !fpmath !{float 1.0} ; error: metadata.fpmath, fix: add i32 %i, 1 => fneg float %x
  fneg float %x, !fpmath !{} ; error: metadata.fpmath, fix: {} => {float 1.0}
  fneg float %x, !fpmath !{double 1.0} ; error: metadata.fpmath, fix: double => float
  fneg float %x, !fpmath !{float 0.0} ; error: metadata.fpmath, fix: 0.0 => 2.5
  fneg float %x, !fpmath !{i32 1} ; error: metadata.fpmath, fix: i32 1 => float 1.0
  ret void
}
