declare void @kernel()

!nvvm.annotations = !{!0}
!0 = !{ptr @kernel, !"maxnreg", float 8.0} ; error: metadata.nvvm-annotation, fix: float 8.0 => i32 8
