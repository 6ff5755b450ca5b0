; minimized, reaches 330995cd
!33 = !DIGenericSubrange( stride: stride: !DIExpression(DW_OP_breg13))
!36 = !DISubprogram( linkageName:
