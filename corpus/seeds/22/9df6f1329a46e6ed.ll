; minimized, reaches 330974dd 330976cb
!llvm.module.flags = !{!1}
!0 = !DIObjCProperty(type: !DISubprogram())
!1 = !{!2, !3}
!2 = !{}
!3 = !DISubprogram()
