!llvm.errno.tbaa = !{} ; error: tbaa.errno, fix: {} => {!1}
!0 = !{!"int", !{!"root"}}
!1 = !{!0, !0, i64 0}
