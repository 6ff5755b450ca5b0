; minimized, reaches 3307b911
!llvm.dbg.cu = !1
