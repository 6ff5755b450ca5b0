; minimized, reaches 2f7c8214
declare void @kernel0()
!nvvm.annotations = !{!0}
!0 = !{ptr @kernel0, !"texture", i8 0, !"maxnreg", float 1.0, !"cluster_dim_w", i8 0}
